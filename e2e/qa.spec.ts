import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/browser'
import { gridwright } from './support/cli'
import { GameOnPage, generated, holeValues } from './support/playing'

test('a play-tested draft is played on a phone, and QA sees what the player reported', async ({
  launch,
  web,
  file,
}) => {
  const [entry] = generated('math --size 7 --difficulty normal')
  const values = holeValues(entry)
  writeFileSync(file('draft.json'), JSON.stringify(entry))
  const studio = await launch(file('draft.json'))
  const { page } = studio
  const workspace = (name) =>
    page.getByRole('group', { name: 'Workspaces' }).getByRole('button', { name }).click()
  const inStudio = new GameOnPage(page)
  const evidence = page.getByRole('region', { name: 'Evidence' })
  const counts = page.getByRole('region', { name: 'Solutions' }).getByRole('definition')
  const cells = (game) =>
    game.root.getByRole('gridcell').evaluateAll((all) => all.map((cell) => cell.ariaLabel))

  await test.step('the designer plays the draft, and exports it', async () => {
    await workspace('Play')
    await inStudio.root.getByRole('gridcell', { selected: true }).click()
    await inStudio.typeValues(values)
    await inStudio.is('solved')
    await studio.willPick(file('game.html'))
    await studio.button('Export as a web page').click()
    await expect(page.getByText('Wrote game.html')).toBeVisible()
  })

  const comment = 'The hint makes no sense </script> =1+1'
  const seen = await test.step('a player goes wrong, asks for a hint, and reports it', async () => {
    await web.open(file('game.html'))
    const phone = new GameOnPage(web.page)
    await web.tap(web.button('No, thanks'))
    await web.tap(phone.root.getByRole('gridcell', { selected: true }))
    await phone.typeValues([values[0], values[1] === '1' ? '2' : '1'])
    await web.tap(web.button('Hint'))
    await web.tap(web.button('Tell me more'))
    await expect(phone.hint).toContainText('2/')
    const screen = {
      cells: await cells(phone),
      hint: await phone.hint.getByRole('paragraph').allTextContents(),
    }
    await web.tap(web.button('Menu'))
    await web.tap(web.button('Report a problem'))
    await web.page.getByRole('textbox', { name: 'What went wrong?' }).fill(comment)
    await web.download(file('report.json'), () => web.tap(web.button('Save as a file')))
    await web.tap(web.button('Copy as a code'))
    return { ...screen, code: await web.page.getByRole('textbox', { name: 'Report code' }).inputValue() }
  })
  const text = readFileSync(file('report.json'), 'utf8')
  expect(text).not.toMatch(/file:|game\.html|test-results|Mozilla/)

  await test.step('neither the page nor the report holds the seed, and the bundle gives it back', () => {
    expect(readFileSync(file('game.html'), 'utf8') + text).not.toContain('"seed"')
    const [{ traced, recipe }] = gridwright([
      'replay',
      file('report.json'),
      '--bundle',
      file('draft.json'),
      '--json',
    ]).lines()
    expect([traced, recipe]).toEqual([{ id: entry.id, same: true, recipe: entry.recipe }, { same: true }])
  })

  await test.step('QA drops the file, and goes through the moves', async () => {
    await studio.drop(file('report.json'))
    await expect(evidence.getByRole('status')).toHaveText("Today's engine agrees with what was recorded.")
    expect(await cells(inStudio)).toEqual(seen.cells)
    expect(await inStudio.hint.getByRole('paragraph').allTextContents()).toEqual(seen.hint)
    expect(await inStudio.root.evaluate((root) => [root.clientWidth, root.clientHeight])).toEqual([390, 844])
    await expect(evidence).toContainText(comment)
    await expect(evidence).toContainText('The seed still makes this puzzle.')
    await expect(counts).toHaveText(['Unique', 'No solution'])
    await expectAccessible(page, 'the QA workspace')

    await studio.button('First wrong move').click()
    await expect(evidence).toContainText('Move 2 is wrong.')
    await page.getByRole('listbox', { name: 'Moves' }).press('ArrowUp')
    await expect(counts).toHaveText(['Unique', 'Unique'])
    await expect(inStudio.root.getByRole('gridcell', { name: /your entry/ })).toHaveCount(1)
  })

  await test.step('a damaged report is refused, and changes nothing', async () => {
    const report = JSON.parse(text)
    writeFileSync(
      file('damaged.json'),
      JSON.stringify({ ...report, puzzle: { ...report.puzzle, range: { min: 1, max: 99 } } }),
    )
    await studio.drop(file('damaged.json'))
    await expect(page.getByText(/damaged\.json: puzzle: This is not the puzzle/)).toBeVisible()
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 1 of 4')
    expect(gridwright(['replay', file('damaged.json')]).status).toBe(2)
    await studio.button('Dismiss').last().click()
  })

  await test.step('an old hint is shown beside today’s, and becomes a regression case', async () => {
    const old = JSON.parse(text)
    old.events[2].hint.lines = ['Try harder.']
    old.recipe = { ...entry.recipe, seed: 'another' }
    mkdirSync(file('cases'))
    writeFileSync(file('old.json'), JSON.stringify(old))
    await studio.willPick(file('old.json'))
    await studio.chooseMenu('open-report')
    await expect(evidence.getByRole('status')).toContainText('differs')
    await expect(evidence).toContainText('The seed no longer makes this puzzle')
    await studio.button('Next hint').click()
    const today = JSON.parse(text).events[2].hint.lines.join('')
    await expect(page.getByRole('region', { name: 'The hint, then and now' })).toContainText(
      `RecordedTry harder.Today${today}`,
    )

    await studio.willPick(file('cases/fixed.gridwright-report'))
    await studio.button('Save as a regression case…').click()
    await studio.button("Expect today's").click()
    await expect(page.getByText('Saved fixed.gridwright-report')).toBeVisible()
    expect(gridwright(['replay', file('cases'), seen.code]).status).toBe(0)
    const both = gridwright(['replay', file('cases'), file('old.json'), '--json'])
    expect([both.status, ...both.lines().map(({ same, firstMistake }) => [same, firstMistake])]).toEqual([
      1,
      [true, 2],
      [false, 2],
    ])
    expect(gridwright(['replay', file('old.json')]).stdout).toContain('Recorded: Try harder.')
  })

  await test.step('a pasted code or a bare recipe opens, and its puzzle goes to the editor', async () => {
    await studio.app.evaluate(({ clipboard }, code) => clipboard.writeText(code), seen.code)
    await page.keyboard.press('Control+v')
    await expect(page.getByRole('heading', { name: 'Pasted text' })).toBeVisible()
    await expect(evidence).toContainText(comment)

    const paste = async (fields) => {
      await studio.chooseMenu('paste-report')
      await page
        .getByRole('dialog')
        .getByRole('textbox')
        .fill(JSON.stringify({ kind: 'zebra', settings: {}, seed: 'monday', ...fields }))
      await studio.button('Open').click()
    }
    await paste({ version: 99 })
    await expect(evidence).toContainText('The recipe is for version 99 of the generator')
    await paste(generated('zebra')[0].recipe)
    await expect(evidence).toContainText('The recipe gives this puzzle.')
    await studio.button('Open in the editor').click()
    await expect(studio.verdict).toContainText('Unique')
    await expect(page.getByText('2 puzzles')).toBeVisible()
  })
})

import { readFileSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expectAccessible } from './support/axe'
import { DESKTOP, expect, test, type Browser } from './support/browser'
import { gridwright } from './support/cli'
import { exportPage, GameOnPage, generated, holeValues } from './support/playing'

const LEVELS = { easy: 'Easy', normal: 'Normal', hard: 'Hard', expert: 'Expert' }

/** Saves the game to a file, clears the board, and loads the file. The board must then be as it was. */
async function saveAndRestore(web: Browser, path: string) {
  const game = new GameOnPage(web.page)
  const before = await game.board()
  await web.download(path, () => game.choose('Save to a file'))
  await game.choose('Retry')
  await game.press('Start again')
  await expect(web.button('Undo')).toBeDisabled()
  await web.page.locator('input[type=file]').setInputFiles(path)
  await expect(web.button('Undo')).toBeEnabled()
  expect(await game.board()).toBe(before)
  expect(JSON.parse(readFileSync(path, 'utf8'))).not.toHaveProperty('solution')
}

test('every size and level of math crossword is saved, restored and completed by keyboard', async ({
  web,
  file,
}) => {
  test.slow()
  const settings = [5, 7, 9, 11].flatMap((size) => Object.keys(LEVELS).map((level) => ({ size, level })))
  const entries = settings.flatMap(({ size, level }) =>
    generated(`math --size ${size} --difficulty ${level}`),
  )
  expect(exportPage(file('math.html'), entries).text).not.toContain('"solution":')
  const game = new GameOnPage(web.page)
  await web.open(file('math.html'), DESKTOP)
  await game.press('Play')

  for (const [index, { size, level }] of settings.entries()) {
    await expect(game.root).toContainText(`${size}×${size} · ${LEVELS[level]}`)
    await expect(game.root.getByRole('gridcell')).toHaveCount(size * size)
    const values = holeValues(entries[index])
    await game.typeValues(values.slice(0, 2))
    await saveAndRestore(web, file(`${index}.json`))
    await game.typeValues(values.slice(2))
    await game.is('solved')
    expect(await game.results()).toMatchObject({
      Size: `${size}×${size}`,
      Level: LEVELS[level],
      Hints: '0',
      'Arithmetic mistakes': '0',
      'Logic mistakes': '0',
      'Auto-check': 'Off',
    })
    await game.press('New puzzle')
  }
  await web.page.reload()
  await game.press('All puzzles')
  await expect(web.page.getByText('16 of 16 solved')).toBeVisible()
})

test('a word crossword is saved, restored and completed by keyboard', async ({ web, file }) => {
  const [entry] = generated('crossword --size 5')
  exportPage(file('one.html'), [entry])
  const game = new GameOnPage(web.page)
  await web.open(file('one.html'), DESKTOP)
  await game.is('open')
  await expect(web.button('All puzzles')).toHaveCount(0)

  const words = entry.solution.flatMap((row) => row.join('').split('#')).filter((word) => word.length > 1)
  await web.page.keyboard.type(words[0])
  await saveAndRestore(web, file('save.json'))
  for (const word of words.slice(1)) await web.page.keyboard.type(`\n${word}`)
  await game.is('solved')
  expect(await game.results()).toMatchObject({ Hints: '0', 'Wrong letters': '0' })

  const { notes } = exportPage(file('bare.html'), [{ ...entry, solution: undefined }], {}, '--locale', 'es')
  expect(notes).toContain('One puzzle has no answers')
  await web.open(file('bare.html'), DESKTOP)
  await game.is('open')
  await web.page.keyboard.type(words[0])
  await expect(web.button('Deshacer')).toBeEnabled()
  await web.button('Ayuda').click()
  await expect(game.root.getByRole('group', { name: 'No hay otro paso' })).toBeVisible()
})

test('a riddle is saved, restored and completed by keyboard', async ({ web, file }) => {
  const [entry] = generated('zebra --size 4x3 --difficulty normal')
  const [bare, ...worded] = entry.puzzle.clues
  const puzzle = { ...entry.puzzle, clues: [{ ...bare, text: undefined }, ...worded] }
  expect(exportPage(file('one.html'), [{ ...entry, puzzle }]).text).not.toContain('"solution":')
  const game = new GameOnPage(web.page)
  await web.open(file('one.html'), DESKTOP)
  await expect(game.root.getByRole('button', { name: /^1 \w+ \w+/ })).toBeVisible()
  await web.page.keyboard.press('n')
  await web.page.keyboard.press('Delete')
  await game.followHint()
  await saveAndRestore(web, file('save.json'))

  // In the table, a digit places that item of the slot's category.
  await game.root.locator('.slot[tabindex="0"]').focus()
  for (let row = 1; row < puzzle.categories.length; row++) await web.page.keyboard.press('ArrowUp')
  for (const { name, items } of puzzle.categories) {
    for (let step = 1; step < puzzle.positions; step++) await web.page.keyboard.press('ArrowLeft')
    for (const item of entry.solution[name]) {
      const placed = await web.page.locator(':focus').innerText()
      if (placed !== item) await web.page.keyboard.press(String(items.indexOf(item) + 1))
      await web.page.keyboard.press('ArrowRight')
    }
    await web.page.keyboard.press('ArrowDown')
  }
  await game.is('solved')
  expect(await game.results()).toMatchObject({ Size: '4×3', Hints: '1' })
})

test('a game keeps its place through a lesson, a new language and a reload, and is reported', async ({
  web,
  file,
}) => {
  test.slow()
  const { page } = web
  const entries = generated('math --size 5 --difficulty easy --count 2')
  exportPage(file('two.html'), [...entries, ...generated('crossword --size 5')], {
    title: 'Sunday',
    authors: ['Desk'],
  })
  const game = new GameOnPage(page)
  const values = holeValues(entries[0])
  await web.open(file('two.html'))
  await expect(page.getByRole('region', { name: 'Math crossword' })).toContainText('no guessing')
  await expect(page.getByRole('region', { name: 'Word crossword' })).not.toContainText('solution')
  await expectAccessible(page, 'the index')
  await web.button('Play').first().click()

  await game.press('First lesson')
  await game.press('Next')
  await expect(game.root).toContainText('Step 2 of 5')
  await expectAccessible(page, 'a lesson')
  await page.keyboard.type('4')
  await expect(game.root).toContainText('Step 3 of 5')
  await page.keyboard.press('Tab')
  await game.typeValues(['1', '8'])
  await game.press('To the puzzle')
  await expect(game.root).toContainText('Math crossword 1')
  await expect(web.button('First lesson')).toHaveCount(0)

  await game.typeValues([values[0] === '1' ? '2' : '1', ...values.slice(1)])
  await expect(game.root).toContainText('Full, but not solved')
  await page.keyboard.press('?')
  await expect(game.hint).toContainText('First, a mistake')
  await expectAccessible(page, 'a game with a hint')

  await game.press('Menu')
  await expect(page.getByRole('switch', { name: 'Auto-check' })).not.toBeChecked()
  await expectAccessible(page, 'the menu')
  await game.press('Español')
  await expect(game.root.getByRole('group', { name: /^Un error · 1/ })).not.toContainText('mistake')
  await page.reload()
  await expect(game.root.getByRole('group', { name: /^Un error · 1\// })).toBeVisible()
  await game.is('full')
  await page.keyboard.press('ControlOrMeta+z')
  await game.is('open')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await game.is('full')
  await game.press('Menú')
  await game.press('English')
  await game.press('Rules', page.getByRole('dialog'))
  await expect(page.getByRole('dialog')).toContainText('Glossary')
  await expectAccessible(page, 'the rules')
  await page.keyboard.press('Escape')
  await expect(web.button('Menu')).toBeFocused()

  await game.choose('Report a problem')
  await page.keyboard.type('Why is this wrong?!')
  await game.press('Copy as a code')
  await expectAccessible(page, 'the report')
  const code = await page.getByRole('textbox', { name: 'Report code' }).inputValue()
  expect(await web.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(code)
  await web.download(file('report.json'), () => game.press('Save as a file'))
  const report = readFileSync(file('report.json'), 'utf8')
  expect(JSON.parse(report)).toMatchObject({
    comment: 'Why is this wrong?!',
    viewport: { width: 390, height: 844 },
  })
  expect(report).not.toMatch(/two\.html|Mozilla|Linux|file:/)
  writeFileSync(file('code.txt'), code)
  expect(gridwright(['replay', file('report.json'), file('code.txt')]).status).toBe(0)
  await page.keyboard.press('Escape')

  // The clock stands still while the page is hidden.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
  })
  for (const name of ['1.json', '2.json']) await web.download(file(name), () => game.choose('Save to a file'))
  expect(readFileSync(file('2.json'), 'utf8')).toBe(readFileSync(file('1.json'), 'utf8'))

  writeFileSync(file('cut.json'), report.slice(0, 200))
  await page.locator('input[type=file]').setInputFiles(file('cut.json'))
  await expect(game.root).toContainText('cut.json was not loaded')
  await game.is('full')
  await game.followHint()
  await game.followHint()
  await game.is('solved')
  expect(await game.results()).toMatchObject({ Hints: '3' })
  await game.press('Dismiss')
  await expectAccessible(page, 'the results')
  await page.goBack()
  await expect(web.button(/^Puzzle 1, solved in/)).toBeFocused()
})

test('the page is one small file that keeps text as text, and plays in a sandboxed frame', async ({
  web,
  file,
}) => {
  const [entry] = generated('crossword --size 5')
  const text = '</script><!-- <script>\u2028 $& =1+1'
  entry.puzzle.clues.across[0].text = text
  const page = exportPage(file('odd.html'), [entry], { title: `</title>${text}` }).text
  expect(gzipSync(page).length).toBeLessThan(200_000)
  expect(page).toContain("default-src 'none'; script-src 'sha256-")

  writeFileSync(
    file('host.html'),
    '<iframe sandbox="allow-scripts" width="1000" height="700" src="odd.html"></iframe>',
  )
  await web.open(file('host.html'), DESKTOP)
  const frame = web.page.frameLocator('iframe')
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText(`</title>${text}`)
  await frame.getByRole('option').filter({ hasText: text }).click()
  await web.page.keyboard.type('a')
  await expect(frame.getByRole('group', { name: 'Note' })).toContainText('not keeping your progress')
  await expect(frame.getByRole('button', { name: 'Undo' })).toBeEnabled()
})

test('an index of thousands draws one page of each group', async ({ web, file }) => {
  const [entry] = generated('math --size 5 --difficulty easy')
  const entries = Array.from({ length: 3000 }, (_, index) => ({ ...entry, id: `p${index}` }))
  exportPage(file('many.html'), entries)
  await web.open(file('many.html'))
  await expect(web.button(/^Puzzle \d+$/)).toHaveCount(30)
  await web.page.getByRole('combobox').selectOption({ index: 99 })
  await web.button('Puzzle 3,000').click()
  await expect(web.page).toHaveURL(/#puzzle=p2999$/)
  await new GameOnPage(web.page).is('open')
})

import { readFileSync, writeFileSync } from 'node:fs'
import { expectAccessible } from './support/axe'
import { GameOnPage, generated, holeValues } from './support/playing'
import { expect, test } from './support/studio'

const board = (id, ...rows) => ({
  id,
  puzzle: { kind: 'math', range: { min: 1, max: 9 }, grid: rows.map((row) => row.split(' ')) },
})

test('a draft is play-tested with its own history, saved, restored and exported', async ({
  launch,
  file,
}) => {
  test.slow()
  const [entry] = generated('math --size 5 --difficulty easy')
  const records = [{ ...entry, title: 'First' }, board('Loose', '? + ? = 5')]
  writeFileSync(file('two.jsonl'), records.map((record) => JSON.stringify(record)).join('\n'))
  const studio = await launch(file('two.jsonl'))
  const { page } = studio
  const game = new GameOnPage(page)
  const workspace = (name) =>
    page.getByRole('group', { name: 'Workspaces' }).getByRole('button', { name }).click()
  const entered = game.root.getByRole('gridcell', { name: /your entry/ })
  const firstHole = game.root.getByRole('gridcell', { selected: true })

  await studio.settled()
  await page.getByRole('textbox', { name: 'Puzzle title' }).fill('Renamed')
  await page.keyboard.press('Enter')
  await workspace('Play')
  await expect(game.root).toContainText('5×5 · Easy')
  await firstHole.click()
  await game.typeValues(holeValues(entry).slice(0, 2))
  await studio.chooseMenu('undo')
  await expect(entered).toHaveCount(1)
  await page.keyboard.press('ControlOrMeta+z')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(entered).toHaveCount(0)
  await expect(game.root.getByRole('heading')).toHaveText('Renamed')
  await studio.chooseMenu('redo')
  await workspace('Design')
  await workspace('Play')
  await expect(entered).toHaveCount(1)
  await expectAccessible(page, 'the Play workspace')

  await studio.willPick(file('save.json'))
  await game.choose('Save to a file')
  await game.choose('New puzzle')
  await expect(page.getByText('Your draft is untouched')).toBeVisible()
  await expect(entered).toHaveCount(0)
  await expect(game.root).toContainText('5×5 · Easy')
  await game.choose('Load a save')
  await expect(entered).toHaveCount(1)
  await expect(studio.button('Back to the draft')).toHaveCount(0)

  // A save that is behind the game asks first.
  await firstHole.click()
  await page.keyboard.press('Tab')
  await game.typeValues(['1'])
  await expect(entered).toHaveCount(2)
  await game.choose('Load a save')
  await game.press('Keep my game')
  await expect(entered).toHaveCount(2)
  await game.choose('Load a save')
  await game.press('Replace my game')
  await expect(entered).toHaveCount(1)

  await studio.button('Phone size').click()
  await expect
    .poll(() => game.root.evaluate((root) => [root.clientWidth, root.clientHeight]))
    .toEqual([390, 844])
  await studio.willPick(file('one.html'))
  await studio.button('Export as a web page').click()
  await expect(page.getByText('Wrote one.html, with 1 puzzle.')).toBeVisible()
  expect(readFileSync(file('one.html'), 'utf8')).toContain('<title>Renamed</title>')

  // Any filling that keeps the rules solves an ambiguous draft.
  await page.getByRole('navigation').getByText('Loose').click()
  await expect(page.getByRole('main')).toContainText('It has more than one solution.')
  await firstHole.click()
  await game.typeValues(['1', '4'])
  await game.is('solved')

  await workspace('Design')
  await page.getByRole('gridcell', { name: /^E1/ }).click()
  await page.keyboard.type('6')
  await page.keyboard.press('Enter')
  await workspace('Play')
  await expect(game.root).toContainText('The draft has changed')
  await expect(entered).toHaveCount(0)

  await workspace('Design')
  await page.getByRole('gridcell', { name: /^D1/ }).click()
  await page.keyboard.type('+')
  await workspace('Play')
  await expect(page.getByRole('heading', { name: 'This draft cannot be played yet' })).toBeVisible()
  await expect(page.getByRole('main').getByRole('listitem').first()).toBeVisible()

  await workspace('Publish')
  await studio.button('Web page').click()
  await page.getByRole('combobox', { name: 'Starting language' }).selectOption('es')
  await expect(page.getByRole('img', { name: 'How the page opens' })).toContainText('Fácil')
  await expectAccessible(page, 'the web page target')
  await studio.willPick(file('all.html'))
  await studio.button('Export the web page…').click()
  await expect(page.getByText('Wrote all.html')).toBeVisible()
  expect(readFileSync(file('all.html'), 'utf8')).toContain('"locale":"es"')
})

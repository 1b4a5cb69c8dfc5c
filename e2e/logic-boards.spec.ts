import { expectAccessible } from './support/axe'
import { DESKTOP, expect, PHONE, test } from './support/browser'
import { exportPage, GameOnPage, generated } from './support/playing'

const gridOf = (...rows: string[]) => rows.map((row) => row.split(' '))
const SIGNED = {
  id: 'signed',
  puzzle: {
    kind: 'math',
    range: { min: -20, max: 20 },
    evaluation: 'precedence',
    grid: gridOf('3 - ? = 15', '# # + # #', '# # ? # #', '# # = # #', '? + 1 = 2'),
  },
  solution: gridOf('3 - -12 = 15', '# # + # #', '# # 13 # #', '# # = # #', '1 + 1 = 2'),
}

test('a math board takes signs, long numbers and pencil marks, by finger and in its list', async ({
  web,
  file,
}) => {
  const { page } = web
  const game = new GameOnPage(page)
  const cell = (name: string) => page.getByRole('gridcell', { name })
  exportPage(file('math.html'), [SIGNED])
  await web.open(file('math.html'), PHONE)

  for (const key of ['1', '2']) await web.tap(web.button(key))
  await expect(cell('C1: 12, your entry')).toHaveAttribute(
    'aria-description',
    /A1 across: 3 − 12 = 15, false/,
  )
  for (const key of ['Minus sign', '1', '2']) await web.tap(web.button(key))
  await web.tap(cell('C3: empty hole'))
  await expect(cell('C1: −12, your entry')).toBeVisible()
  await page.keyboard.type('p1 13p')
  await expect(cell('C3: empty hole, pencil marks 1, 13')).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(cell('A5: empty hole')).toBeFocused()
  await expectAccessible(page, 'a math board')

  await web.resize(DESKTOP)
  await game.press('List view')
  await expect(page.getByRole('textbox', { name: /^C3/ })).toHaveValue('1, 13,')
  await expectAccessible(page, 'a list of equations')
  for (const [name, value] of [
    [/^C3/, '13'],
    [/^A5/, '1'],
  ] as const) {
    await page.getByRole('textbox', { name }).fill(value)
    await page.keyboard.press('Enter')
  }
  await game.is('solved')
  expect(await game.results()).toMatchObject({ 'Arithmetic mistakes': '1', 'Logic mistakes': '0' })
})

test('a riddle is solved in its matrix, its table and its list, which stay in step', async ({
  web,
  file,
}) => {
  const { page } = web
  const game = new GameOnPage(page)
  const [entry] = generated('zebra --size 3x3 --difficulty easy')
  const [people, second, third] = entry.puzzle.categories
  const slot = (position: number, { name }) => web.button(new RegExp(`^House ${position + 1}, ${name}:`))
  exportPage(file('riddle.html'), [entry])
  await web.open(file('riddle.html'), PHONE)
  await expect(game.root).toContainText(/Who .*\?/)

  // The cursor's cell lies over the drawing, so a finger on it marks the matrix.
  const home = entry.solution[people.name].indexOf(people.items[0])
  for (let step = 0; step < home; step++) await page.keyboard.press('ArrowRight')
  const cursor = page.getByRole('gridcell')
  await web.tap(cursor)
  await expect(cursor).toHaveAccessibleName(`${people.items[0]} and position ${home + 1}: yes.`)
  await page.keyboard.press('ArrowDown')
  await expect(cursor).toHaveAccessibleName(/no, as a consequence/)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(cursor).toHaveAccessibleName(/unknown/)
  await page.keyboard.press('ControlOrMeta+y')
  await web.tap(web.button('Strike out clue 1'))
  await expectAccessible(page, 'a block of the matrix')

  await web.tap(web.button('Table'))
  await expect(slot(home, people)).toHaveText(people.items[0])
  for (const [position, item] of entry.solution[second.name].entries()) {
    await web.tap(slot(position, second))
    await web.tap(web.button(new RegExp(`^${item} and position ${position + 1}:`)))
    await expect(slot(position, second)).toHaveText(item)
  }

  await web.resize(DESKTOP)
  for (const [position, item] of entry.solution[people.name].entries()) {
    if (position === home) continue
    await slot(position, people).press('Enter')
    await page.keyboard.type(String(people.items.indexOf(item) + 1))
  }
  await expectAccessible(page, 'the matrix and the table')

  await game.press('List view')
  await expectAccessible(page, 'a list of marks')
  for (const [position, item] of entry.solution[third.name].entries()) {
    await page.getByRole('combobox', { name: 'Item', exact: true }).selectOption(item)
    await page
      .getByRole('combobox', { name: 'Position or other item' })
      .selectOption(entry.solution[people.name][position])
    await game.press('Together')
  }
  await game.is('solved')
  expect(await game.results()).toMatchObject({ Hints: '0', 'Logic mistakes': '0' })
  await expect(page.locator('.questions strong')).toBeVisible()
})

import type { Locator } from '@playwright/test'
import { expect, PHONE, test, type Browser } from './support/browser'
import { exportPage, GameOnPage, generated } from './support/playing'

/** How many of these elements a finger would miss at their middle, because they are covered or out of view. */
function countHidden(elements: Locator) {
  return elements.evaluateAll((all) => {
    if (all.length === 0) throw new Error('There is nothing to look at')
    return all.filter((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      const top = document.elementFromPoint(x + width / 2, y + height / 2)
      return !top || !element.closest('[role="grid"], .play-game button')?.contains(top)
    }).length
  })
}

async function expectComfortable({ page }: Browser, keypad: Locator, keyWidth: number) {
  const boxes = (elements: Locator) =>
    elements.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()))
  const tools = page.locator('.play-bar, .play-notes').getByRole('button')
  const keys = keypad.getByRole('button')
  for (const { width, height } of await boxes(tools))
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44)
  for (const { width, height } of await boxes(keys)) {
    expect(width).toBeGreaterThanOrEqual(keyWidth)
    expect(height).toBeGreaterThanOrEqual(44)
  }
  expect(await countHidden(tools.or(keys))).toBe(0)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width)
}

test('on a phone, an 11×11 is played by touch with both its equations clear of the keypad', async ({
  web,
  file,
}) => {
  const [entry] = generated('math --size 11 --difficulty hard')
  exportPage(file('math.html'), [entry])
  await web.open(file('math.html'))
  const game = new GameOnPage(web.page)
  const rows = game.root.getByRole('row')
  const keypad = game.root.getByRole('group', { name: 'Keypad' })
  const holes = entry.puzzle.grid.flatMap((line, row) =>
    line.flatMap((cell, column) => (cell === '?' ? [[row, column]] : [])),
  )

  for (const [row, column] of [holes.at(-1), holes[0]]) {
    const hole = rows.nth(row).getByRole('gridcell').nth(column)
    await web.tap(hole)
    await expect(hole).toHaveAttribute('aria-selected', 'true')
    for (const key of [...entry.solution[row][column], /^Enter/]) {
      await web.tap(keypad.getByRole('button', { name: key }))
    }
    await expect(hole).toHaveAccessibleName(new RegExp(`: ${entry.solution[row][column]}, your entry`))
    await web.tap(web.button('Hint'))
    await web.tap(hole)
    await expect(hole).toHaveAttribute('aria-selected', 'true')
    const crossing = rows
      .nth(row)
      .getByRole('gridcell')
      .or(rows.locator(`> :nth-child(${column + 1})`))
    await expect.poll(() => countHidden(crossing)).toBe(0)
    expect((await hole.boundingBox())!.width).toBeGreaterThanOrEqual(32)
    await expectComfortable(web, keypad, 44)
  }
})

test('on a phone, a 15×15 is played by touch with its entry and crossing clear of the keypad', async ({
  web,
  file,
}) => {
  const [entry] = generated('crossword --size 15')
  exportPage(file('words.html'), [entry])
  await web.open(file('words.html'))
  const game = new GameOnPage(web.page)
  const keypad = game.root.getByRole('group', { name: 'On-screen keyboard' })
  const column = entry.solution[14].findLastIndex((letter) => letter !== '#')
  const corner = game.root.getByRole('gridcell').nth(14 * 15 + column)
  const letter = entry.solution[14][column]

  await web.tap(corner)
  await web.tap(keypad.getByRole('button', { name: letter, exact: true }))
  await expect(corner).toHaveAccessibleName(new RegExp(`^Row 15, column ${column + 1}: ${letter}`))
  await web.tap(web.button('Hint'))
  await expect(game.hint).toBeVisible()
  await web.tap(corner)
  for (const name of (await corner.getAttribute('aria-label'))!.match(/ \d+ (Across|Down):/g)!) {
    await expect
      .poll(() => countHidden(game.root.locator(`[role="gridcell"][aria-label*="${name}"]`)))
      .toBe(0)
  }
  expect((await corner.boundingBox())!.width).toBeGreaterThanOrEqual(24)
  await expectComfortable(web, keypad, 36)
})

test('on a phone, the clue that a riddle’s hint points at stays in view as the list loses room', async ({
  web,
  file,
}) => {
  exportPage(file('riddle.html'), generated('zebra --size 6x5 --difficulty hard'))
  await web.open(file('riddle.html'))
  const clue = new GameOnPage(web.page).root.locator('li.pointed').first()
  await web.tap(web.button('Hint'))
  await expect(clue).toBeInViewport({ ratio: 0.9 })
  await clue.evaluate((item) => item.scrollIntoView({ block: 'end' }))
  await web.resize({ ...PHONE, height: 700 })
  await expect(clue).toBeInViewport({ ratio: 0.9 })
})

import { writeFileSync } from 'node:fs'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/studio'

const SIDE = 255

test('the largest crossword draws only what shows, and all of it can be reached, edited and played', async ({
  launch,
  file,
}) => {
  const grid = Array.from({ length: SIDE }, () =>
    Array.from({ length: SIDE }, (_cell, column) => (column === 3 || column === 7 ? '#' : '.')),
  )
  const puzzle = {
    id: 'large',
    kind: 'crossword',
    title: '',
    draft: { grid, style: 'free' },
    params: {},
    seed: '1',
  }
  writeFileSync(
    file('large.gridwright'),
    JSON.stringify({ format: 'gridwright-project', formatVersion: 1, puzzles: [puzzle] }),
  )
  const studio = await launch(file('large.gridwright'))
  const { page } = studio
  const cell = (row: number, column: number) => page.locator(`[aria-label^="Row ${row}, column ${column}:"]`)

  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', String(SIDE))
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', String(SIDE))
  await cell(1, 1).click()
  expect(await page.locator('[role=gridcell]').count()).toBeLessThan(2500)

  await test.step('the far corner is drawn once it is scrolled to, and takes letters', async () => {
    await page.mouse.wheel(1e5, 1e5)
    await cell(SIDE, SIDE).click()
    await page.keyboard.type('q')
    await expect(cell(SIDE, SIDE)).toHaveAttribute('aria-label', /: Q/)
    await expect(cell(SIDE, SIDE)).toHaveAttribute('aria-colindex', String(SIDE))
    await expect(cell(SIDE, SIDE).locator('..')).toHaveAttribute('aria-rowindex', String(SIDE))
    await expect(cell(1, 1)).toHaveCount(0)
  })

  await test.step('the list of clues follows the cursor, and can be scrolled to rows that were not drawn', async () => {
    const across = page.locator('.clues ul').first()
    await expect(across.locator('[aria-current]')).toHaveAttribute('aria-posinset', '765')
    await expect(across.locator('[aria-current]')).toBeInViewport()
    await expect(across.locator('[aria-posinset="260"]')).toHaveCount(0)
    await across.locator('[data-index="250"]').evaluate((gap) => gap.scrollIntoView())
    await expect(across.locator('[aria-posinset="260"]')).toHaveAttribute('aria-setsize', '765')
  })

  await test.step('in play the keys take the view along', async () => {
    await studio.chooseMenu('show-play')
    await cell(1, 1).click()
    await page.keyboard.type('a')
    await expect(cell(1, 1)).toHaveAttribute('aria-label', /: A/)
    await page.keyboard.press('Shift+Tab')
    await page.keyboard.press('Shift+Tab')
    await expect(page.locator('[role=gridcell].current')).toBeInViewport()
    await expect(cell(1, 1)).toHaveCount(0)
    await expect(page.getByRole('option', { selected: true })).toBeInViewport()
    await expectAccessible(page, 'a large crossword in play')
  })
})

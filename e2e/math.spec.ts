import { readFileSync } from 'node:fs'
import { expect, test, type Studio } from './support/studio'

const holeMap = ({ page }: Studio) => page.getByRole('grid', { name: 'Hole map' })
const cell = (studio: Studio, name: string) =>
  holeMap(studio).getByRole('gridcell', { name: new RegExp(`^${name}:`) })
const holes = (studio: Studio) => holeMap(studio).getByRole('gridcell', { name: /: hole/ })
const choose = ({ page }: Studio, name: string) => page.getByRole('radio', { name, exact: true }).check()
const field = ({ page }: Studio, name: string) => page.getByRole('textbox', { name, exact: true })
const labelsOf = (cells) => cells.evaluateAll((all) => all.map((each) => each.ariaLabel))

async function enter(studio: Studio, name: string, value: string) {
  await field(studio, name).fill(value)
  await field(studio, name).press('Enter')
}

async function begin(studio: Studio, how: 'Generate' | 'Write your own') {
  await studio.page.getByRole('region', { name: 'Math crossword' }).getByRole('button', { name: how }).click()
}

async function generate(studio: Studio) {
  await begin(studio, 'Generate')
  await expect(holeMap(studio).getByRole('row')).toHaveCount(7)
  await expect(studio.verdict).toContainText('Unique')
}

test('dig until ambiguous, see both solutions, undo and export', async ({ studio, file }) => {
  const { page } = studio
  await studio.openSample('First steps')
  // The panels that the lab replaces must come back alive.
  await choose(studio, 'Lab')
  await choose(studio, 'Edit')
  await choose(studio, 'What if I dig?')
  await expect(cell(studio, 'C1')).toHaveAccessibleDescription(/^Restore it: still unique/)

  // The map's word is tested at each dig: all that it calls harmless first, then one that it calls ambiguous.
  const forecast = (text: string) => holeMap(studio).locator(`[aria-description^="Dig it: ${text}"]`)
  while ((await forecast('still unique').count()) > 0) {
    const before = await holes(studio).count()
    await forecast('still unique').first().click()
    await expect(holes(studio)).toHaveCount(before + 1)
    await expect(holeMap(studio).locator('xpath=ancestor::*[@aria-busy]')).toHaveAttribute(
      'aria-busy',
      'false',
    )
    await expect(studio.verdict).toContainText('Unique')
  }
  const unique = await labelsOf(holes(studio))
  await forecast('more than one').first().click()
  await expect(studio.verdict).toContainText(/\d+ solutions/)

  await choose(studio, 'Order')
  await studio.button(/^Two solutions differ/).click()
  const [first, second] = await Promise.all(
    [1, 2].map(async (number) => {
      const cells = page.getByRole('region', { name: `Solution ${number}` }).getByRole('cell')
      await expect(cells).toHaveCount(25)
      return labelsOf(cells)
    }),
  )
  const differing = first
    .filter((label, index) => label !== second[index])
    .map((label) => label.split(':')[0])
  expect(differing.length).toBeGreaterThan(0)
  const marked = await labelsOf(holeMap(studio).locator('[aria-description*="in one solution"]'))
  expect(marked.map((label) => label.split(':')[0])).toEqual(differing)

  await studio.chooseMenu('undo')
  await expect(studio.verdict).toContainText('Unique')
  expect(await labelsOf(holes(studio))).toEqual(unique)
  await studio.exportTo(file('board.json'), 1)
  const [{ puzzle, solution }] = JSON.parse(readFileSync(file('board.json'), 'utf8')).puzzles
  expect(puzzle.grid.flat().filter((text) => text === '?')).toHaveLength(unique.length)
  expect(solution[0]).toEqual(['3', '*', '4', '=', '12'])
})

test('a size change during generation never shows the old board', async ({ studio }) => {
  const { page } = studio
  await generate(studio)
  for (const [shown, abandoned, wanted] of [
    [7, 5, 11],
    [11, 9, 5],
  ]) {
    // No engine can answer between the two clicks, as the window never returns to its event loop.
    const watched = await page.evaluateHandle(
      async (sizes) => {
        const rows = () => document.querySelectorAll('[role=grid] [role=row]').length
        const seen = new Set([rows()])
        new MutationObserver(() => seen.add(rows())).observe(document.body, {
          subtree: true,
          childList: true,
        })
        const busy: boolean[] = []
        for (const size of sizes) {
          document.querySelector<HTMLElement>(`[aria-label=Size] [value="${size}"]`)!.click()
          for (let turn = 0; turn < 10; turn++) await Promise.resolve()
          busy.push(document.body.textContent.includes('Generating…'))
        }
        return { seen, busy }
      },
      [abandoned, wanted],
    )
    await expect(holeMap(studio).getByRole('row')).toHaveCount(wanted)
    await expect(studio.button('Generate')).toBeVisible()
    await studio.settled()
    expect(await watched.evaluate(({ seen, busy }) => [[...seen], busy])).toEqual([
      [shown, wanted],
      [true, true],
    ])
  }
})

test('a board is edited by keyboard alone, and its faults are marked in place', async ({ studio }) => {
  const { keyboard } = studio.page
  await begin(studio, 'Write your own')
  await enter(studio, 'Rows', '1')
  await cell(studio, 'A1').focus()
  await keyboard.type('12+3*2=30')
  await expect(cell(studio, 'G1')).toBeFocused()
  await expect(cell(studio, 'F1')).toHaveText('≠')
  await expect(cell(studio, 'F1')).toHaveAccessibleDescription(/is false: the left side comes to 18/)

  await studio.page
    .getByRole('radiogroup', { name: 'Evaluation' })
    .getByRole('radio')
    .first()
    .press('ArrowRight')
  await expect(cell(studio, 'F1')).toHaveText('=')
  await cell(studio, 'G1').press('Home')
  await keyboard.press('Space')
  await keyboard.press('l')
  await expect(cell(studio, 'A1')).toHaveAccessibleName('A1: hole over 12, locked')
  await expect(studio.verdict).toContainText('Unique')
  await expect(studio.line('[12]!')).toBeVisible()

  await keyboard.press('ArrowRight')
  await keyboard.type('7')
  await expect(cell(studio, 'B1')).toHaveAccessibleDescription(/B1 should be \+, −, × or ÷/)
  await keyboard.press('ControlOrMeta+z')
  await expect(cell(studio, 'B1')).toHaveAccessibleName('B1: +')

  await enter(studio, 'Range of the holes, to', 'many')
  await expect(studio.page.getByText(/takes a whole number from/)).toBeVisible()
  await expect(field(studio, 'Range of the holes, to')).toHaveValue('20')
})

test('a board typed as text is proved, and its stall and order follow the scrubber', async ({ studio }) => {
  const { page } = studio
  await begin(studio, 'Write your own')
  await studio.line('range').click()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText('range: 1..9\n? + ? = 5\n+ . + . .\n? - ? = 1\n= . = . .\n7 . 7 . .')
  await expect(field(studio, 'Range of the holes, to')).toHaveValue('9')
  await expect(studio.verdict).toContainText('Unique')
  await expect(cell(studio, 'A3')).toHaveAccessibleDescription(/^Order \d, depth \d/)

  await choose(studio, 'Stalls')
  await expect(page.getByText('Stalls at the start, with 4 holes left')).toBeVisible()
  await expect(cell(studio, 'A1')).toHaveAccessibleDescription(/^4 candidates: 1…4/)

  await choose(studio, 'Order')
  const solved = holeMap(studio).locator('[aria-description^="Order"]')
  await expect(solved).toHaveCount(4)
  await studio.button('Previous step').click()
  await expect(solved).toHaveCount(3)
  await studio.button('Go to the start').click()
  await expect(solved).toHaveCount(0)

  await studio.button('Put it under the holes').click()
  await expect(studio.line(/\[2\]\s\+\s\[3\]\s=\s5/)).toBeVisible()
  await page.getByRole('checkbox', { name: 'Bank' }).check()
  await expect(field(studio, 'Tiles')).toHaveValue('2 3 4 5')
  await cell(studio, 'A3').click()
  await expect(cell(studio, 'A3')).toHaveAccessibleName('A3: given 5')
  await expect(page.getByRole('list', { name: 'Bank' }).getByRole('listitem')).toHaveText(['2', '3', '4'])
})

test('digging again keeps the numbers and the locked cells', async ({ studio }) => {
  await studio.openSample('First steps')
  const labels = () => labelsOf(holeMap(studio).getByRole('gridcell'))
  const numbers = async () => (await labels()).map((label) => label.replace(/given|hole over/, ''))
  await choose(studio, 'Lock')
  await cell(studio, 'A1').click()
  await cell(studio, 'C3').click()
  const before = { labels: await labels(), numbers: await numbers() }

  await studio.button('Dig again: Normal').click()
  await expect.poll(labels).not.toEqual(before.labels)
  expect(await numbers()).toEqual(before.numbers)
  await expect(cell(studio, 'A1')).toHaveAccessibleName('A1: given 3, locked')
  await expect(cell(studio, 'C3')).toHaveAccessibleName('C3: hole over 2, locked')
  await studio.settled()
  await expect(studio.verdict).toContainText(/Unique.*Normal/)

  await studio.chooseMenu('undo')
  await expect.poll(labels).toEqual(before.labels)
})

test('a generated board follows its profile and a teacher’s limits', async ({ studio }) => {
  const { page } = studio
  await generate(studio)
  await choose(studio, 'Sparse')
  await page.getByRole('checkbox', { name: 'Multiplication' }).uncheck()
  await page.getByRole('checkbox', { name: 'Division' }).uncheck()
  await enter(studio, 'Values, to', '50')
  await expect(field(studio, 'Range of the holes, to')).toHaveValue('50')
  await expect(page.getByRole('list', { name: 'Bank' })).toBeVisible()
  await expect(holeMap(studio).getByRole('gridcell', { name: /[×÷]/ })).toHaveCount(0)

  await enter(studio, 'Stalls, to', '2')
  await enter(studio, 'Stalls, from', '1')
  await expect(page.getByRole('alert').filter({ hasText: 'never stall' })).toBeVisible()
  await studio.button('Reset').click()
  await expect(field(studio, 'Range of the holes, to')).not.toHaveValue('50')
})

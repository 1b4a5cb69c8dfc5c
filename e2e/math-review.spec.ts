import { writeFileSync } from 'node:fs'
import { expect, test, type Studio } from './support/studio'

const holeMap = ({ page }: Studio) => page.getByRole('grid', { name: 'Hole map' })
const cell = (studio: Studio, name: string) =>
  holeMap(studio).getByRole('gridcell', { name: new RegExp(`^${name}:`) })
const repairs = ({ page }: Studio) => page.getByRole('list', { name: 'Repairs' }).getByRole('button')
/** Each cell's number or sign, whether it is given or lies under a hole. */
const contents = (studio: Studio) =>
  holeMap(studio)
    .getByRole('gridcell')
    .evaluateAll((all) => all.map((each) => each.ariaLabel?.replace(/given|hole over/, '')))

function boardFile(path: string, rows: string[]) {
  const grid = rows.map((row) => row.split(' '))
  writeFileSync(path, JSON.stringify({ kind: 'math', range: { min: 1, max: 9 }, grid }))
  return path
}

test('take an Easy board to Hard, with the same solution', async ({ studio }) => {
  const { page } = studio
  await page.getByRole('region', { name: 'Math crossword' }).getByRole('button', { name: 'Generate' }).click()
  await expect(studio.verdict).toContainText('Unique')
  await studio.showTab('Tune')
  await page.getByRole('radio', { name: 'Easy', exact: true }).check()
  await expect(studio.verdict).toContainText('Easy')
  const before = await contents(studio)

  await studio.showTab('Grade')
  await studio.button('Harder').click()
  await expect(page.getByRole('list', { name: 'Harder' }).getByRole('button').first()).toContainText(
    'Dig the',
  )
  await studio.button('Make it Hard').click()
  await expect(studio.verdict).toContainText('Hard')
  await expect(studio.verdict).toContainText('Unique')
  expect(await contents(studio)).toEqual(before)
})

test('repair an ambiguous board in one click, and undo', async ({ launch, file }) => {
  const rows = ['? + ? = 5', '+ # + # #', '? + ? = 9', '= # = # #', '6 # 8 # #', '# # # # #', '2 * ? = 6']
  const studio = await launch(boardFile(file('ring.json'), rows))
  await expect(studio.verdict).toContainText('4 solutions')
  await studio.showTab('Solutions')
  await expect(studio.page.getByText('Certain in all: 1 of 5 holes')).toBeVisible()

  await expect(repairs(studio).first()).toContainText('Reveal the')
  await repairs(studio).first().click()
  await expect(studio.verdict).toContainText('Unique')
  const required = studio.page
    .getByRole('group', { name: 'What each given is worth' })
    .getByRole('list', { name: 'Required' })
  await expect(required.getByRole('button', { name: /^\d in [AC][13]/ })).toHaveAttribute(
    'title',
    '4 solutions without it.',
  )

  await studio.chooseMenu('undo')
  await expect(studio.verdict).toContainText('4 solutions')
})

test('see a conflict on the board, with its steps, and correct it', async ({ launch, file }) => {
  const rows = ['2 + ? = 5', '# # + # #', '1 + 4 = ?', '# # = # #', '# # 9 # #']
  const studio = await launch(boardFile(file('broken.json'), rows))
  await studio.button('2 equations conflict').click()
  const conflict = studio.page.getByRole('region', { name: 'The conflict' })
  await expect(conflict.getByRole('button')).toHaveText(['A1 across: 2 + ? = 5', 'C1 down: ? + 4 = 9'])
  await expect(conflict).toContainText('is false')
  await expect(cell(studio, 'C5')).toHaveAccessibleDescription(/In conflict \(C1 down/)
  await expect(cell(studio, 'A3')).not.toHaveAccessibleDescription(/conflict/)

  await repairs(studio).filter({ hasText: 'Change C5 from 9 to 7' }).click()
  await expect(studio.verdict).toContainText('Unique')
  await expect(cell(studio, 'C5')).not.toHaveAccessibleDescription(/conflict/)
})

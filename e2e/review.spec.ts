import { readFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

test('an Easy riddle is taken to Hard with its solution and its locked clue kept', async ({
  launch,
  file,
}) => {
  gridwright(['generate', 'zebra', '--difficulty', 'easy', '--seed', 'climb', '-o', file('easy.json')])
  const [easy] = JSON.parse(readFileSync(file('easy.json'), 'utf8')).puzzles
  const studio = await launch(file('easy.json'))
  const { page, verdict } = studio
  await page.getByRole('radio', { name: 'Clue forms' }).check()
  await page.getByRole('button', { name: easy.puzzle.clues[0].text }).click()
  await studio.button('Lock this clue against suggested edits').click()

  await studio.button('Easy').click()
  await studio.button('Harder').click()
  await expect(page.getByRole('list', { name: 'Harder' }).getByRole('button').first()).toContainText('Unique')
  await studio.button('Make it Hard').click()
  await expect(verdict).toHaveText('Unique · no guessing · Hard')
  await expect(page.getByText('Previous version').first()).toBeVisible()

  await studio.exportTo(file('hard.json'), 1)
  const [hard] = JSON.parse(readFileSync(file('hard.json'), 'utf8')).puzzles
  expect([hard.solution, hard.puzzle.clues[0], hard.recipe]).toEqual([
    easy.solution,
    easy.puzzle.clues[0],
    { authored: true },
  ])
  await studio.chooseMenu('undo')
  await expect(verdict).toHaveText('Unique · no guessing · Easy')
})

test('a clue’s worth is shown, a conflict is named, and one click repairs it', async ({ studio }) => {
  const { page, verdict } = studio
  await studio.openSample('The zebra puzzle')
  await studio.line('Spaniard = dog').click()
  await expect(page.getByRole('region', { name: 'The selected clue' })).toContainText(
    'Required: 10 solutions without it.',
  )

  await page.keyboard.press('End')
  await page.keyboard.insertText('\nSpaniard = fox')
  await studio.button('No solution').click()
  await expect(page.getByRole('region', { name: 'The conflict' }).getByRole('button')).toHaveCount(2)
  await expect(page.locator('.code-badges').getByTitle('Part of the conflict.')).toHaveCount(2)
  await page.getByRole('list', { name: 'Repairs' }).getByRole('button').first().click()
  await expect(verdict).toContainText('Unique')
})

test('a status falls back when the puzzle changes, and snapshots are compared', async ({ studio }) => {
  const { page } = studio
  await studio.openSample('The zebra puzzle')
  await studio.button('Draft').click()
  await page.getByRole('radio', { name: 'Approved' }).check()
  await page.getByLabel('Name this version to keep it…').fill('As printed')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Escape')

  await studio.line('Spaniard = dog').click()
  await page.keyboard.press('End')
  await page.keyboard.insertText(' # only a note')
  await expect(studio.line('only a note')).toBeVisible()
  await expect(studio.button('Approved')).toBeVisible()
  await page.keyboard.insertText('\nzebra at 5')
  await studio.button('Draft').click()
  await expect(page.getByText('It was “Approved”, but the puzzle has changed since.')).toBeVisible()

  await studio.button('Compare with “As printed”').click()
  const comparison = page.getByRole('dialog', { name: 'Compare two versions' })
  await expect(comparison).toContainText(/Only in “As printed”\s*Nothing\.\s*Only in “Now”.*zebra/)
  await expect(comparison.getByRole('row', { name: /^Grade/ })).toContainText(/Hard\s*(Easy|Normal)/)
})

test('the lab compares two settings on the same seeds, and a bar opens one of its puzzles', async ({
  studio,
}) => {
  const { page } = studio
  await studio.openSample('A first riddle')
  await page.getByRole('radio', { name: 'Lab' }).check()
  await page.getByRole('radio', { name: '20', exact: true }).check()
  for (const [run, level] of [
    ['Run A', 'Easy'],
    ['Run B', 'Hard'],
  ]) {
    await page.getByRole('radio', { name: level }).check()
    await page.getByRole('region', { name: run }).getByRole('button').click()
    await expect(page.getByRole('region', { name: run })).toContainText(/20 of 20 made · p50 \d+ ms/)
  }
  await expect(page.getByRole('table', { name: 'Grades' }).getByRole('row')).toHaveText([
    /Run A/,
    /Easy\s*20\s*0/,
    /Normal\s*0\s*0/,
    /Hard\s*0\s*20/,
    /Expert/,
  ])

  // The third of four levels, and the second of its two bars.
  const chart = page.getByRole('img', { name: 'Grades' })
  const { width, height } = await chart.boundingBox()
  await chart.click({ position: { x: 28 + (width - 28) * 0.67, y: height / 2 } })
  await expect(studio.verdict).toHaveText('Unique · no guessing · Hard')
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('lab-1')

  await studio.chooseMenu('duplicate-puzzle')
  await expect(page.getByText('3 puzzles')).toBeVisible()
  await expect(page.getByLabel('Puzzle title'), 'an untitled copy prints no title').toHaveValue('')

  await page.getByRole('radio', { name: 'Lab' }).check()
  await studio.button('Add a puzzle').click()
  await page.getByRole('menuitem', { name: 'Zebra riddle' }).click()
  await expect(studio.button('Paste a riddle'), 'a new puzzle is not hidden by the lab').toBeVisible()
})

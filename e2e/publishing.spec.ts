import { existsSync, readdirSync, readFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { expectAccessible } from './support/axe'
import { gridwright } from './support/cli'
import { expect, test, type Studio } from './support/studio'

const jsonAt = (path: string) => JSON.parse(readFileSync(path, 'utf8'))
const outcomeOf = ({ page }: Studio) => page.getByRole('status', { name: 'Outcome' })
const tableOf = ({ page }: Studio) => page.getByRole('grid', { name: 'Puzzles' })

async function type({ page }: Studio, label: string | RegExp, text: string) {
  await page.getByRole('textbox', { name: label, exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

async function addQuota(studio: Studio, kind: string, toggles: string[], count: number) {
  const { page } = studio
  await studio.button('Add a quota').click()
  await page.getByRole('menuitem', { name: kind }).click()
  for (const name of toggles) await page.getByRole('checkbox', { name, exact: true }).click()
  await type(studio, /^Puzzles( for each.*)?$/, String(count))
}

test('a plan becomes a batch, which is reviewed and published as a PDF, a bundle and a feed', async ({
  studio,
  file,
}) => {
  const { page } = studio
  const table = tableOf(studio)
  test.slow()

  await test.step('plan', async () => {
    await studio.button('Batch').click()
    await expect(studio.button('Run…')).toBeDisabled()
    await type(studio, 'Title', 'A Fortnight')
    await type(studio, 'Seed', 'fortnight')
    await addQuota(studio, 'Word crossword', ['15×15', '5×5'], 2)
    await addQuota(studio, 'Math crossword', ['Easy', 'Hard', 'Expert'], 2)
    await addQuota(studio, 'Zebra riddle', ['Hard'], 2)
    await type(studio, 'Other settings, as JSON', '"footholdz": 1')
    await expect(page.getByRole('alert')).toHaveText(/^quotas\[2\]\.footholdz: This is not a setting/)
    await type(studio, 'Other settings, as JSON', '')
    await expect(page.getByText('14 puzzles')).toBeVisible()
    await expectAccessible(page, 'the plan')
    await studio.willPick(file('plan.json'))
    await studio.button('Save the plan…').click()
    await expect(page.getByText('Saved the plan as plan.json.')).toBeVisible()
  })

  await test.step('batch, the same as from the command line', async () => {
    await studio.willPick(file('made.json'))
    await studio.button('Run…').click()
    await expect(outcomeOf(studio)).toHaveText('14 verified puzzles in made.json', { timeout: 60_000 })
    expect(gridwright(['batch', file('plan.json'), '-o', file('cli.json'), '--jobs', '1']).status).toBe(0)
    expect(readFileSync(file('made.json'), 'utf8')).toBe(readFileSync(file('cli.json'), 'utf8'))
  })
  const { puzzles } = jsonAt(file('made.json'))

  await test.step('review', async () => {
    await table.press('Home')
    const answer = /[A-Z]+/.exec(puzzles[0].solution[0].join(''))![0]
    await expect(page.getByRole('region', { name: 'Selected puzzle' })).toContainText(
      `${puzzles[0].puzzle.clues.across[0].text} → ${answer}`,
    )
    await page.getByRole('combobox', { name: 'Kind' }).selectOption('math')
    await expect(table).toHaveAttribute('aria-rowcount', '9')
    await studio.button('Score').click()
    await studio.button('Score').click()
    const [hardest] = puzzles.slice(2, 10).sort((a, b) => b.evidence.score - a.evidence.score)
    await table.press('Home')
    await expect(table.getByRole('row', { selected: true })).toContainText(hardest.id)
    await expect(page.getByRole('region', { name: 'Selected puzzle' })).toContainText(hardest.recipe.seed)
    await expectAccessible(page, 'the table')
    await table.press('Enter')
    await expect(studio.verdict).toContainText(/Unique.*Expert/)

    await studio.button('Batch').click()
    await studio.showTab('Histograms')
    await expect(page.getByRole('table', { name: 'Level' }).getByRole('cell')).toHaveText(
      ['Easy', 'Normal', 'Hard', 'Expert'].flatMap((level) => [level, '2']),
    )
    await expectAccessible(page, 'the histograms')
  })

  await test.step('publish', async () => {
    await page.getByRole('main').getByRole('button', { name: 'Publish' }).click()
    await studio.button('PDF').click()
    await studio.willPick(file('book.pdf'))
    await studio.button('Export PDF…').click()
    await expect.poll(() => existsSync(file('book.pdf'))).toBe(true)
    const pdf = readFileSync(file('book.pdf'), 'latin1')
    expect(pdf).toMatch(/^%PDF-[^]*%%EOF\s*$/)
    expect(pdf.match(/\/Type \/Page\b/g)!.length).toBeGreaterThan(puzzles.length / 4)

    await studio.button('Bundle').click()
    await studio.willPick(file('published.json'))
    await studio.button('Save the bundle…').click()
    await expect.poll(() => existsSync(file('published.json'))).toBe(true)
    expect(jsonAt(file('published.json'))).toEqual(jsonAt(file('made.json')))
    expect(gridwright(['verify', file('published.json')]).status).toBe(0)

    await studio.button('Daily feed').click()
    await type(studio, 'First date', '2028-02-21')
    mkdirSync(file('feed'))
    await studio.willPick(file('feed'))
    await studio.button('Save the feed…').click()
    await expect(page.getByText('Saved a feed of 14 days')).toBeVisible()
    expect(readdirSync(file('feed'), { recursive: true }).join()).toContain('2028-02-29')
    const ids = (items: { id: string }[]) => items.map(({ id }) => id).sort()
    expect(ids(jsonAt(file('feed/index.json')).days)).toEqual(ids(puzzles))
  })
})

test('a batch is paused, cancelled and resumed; its rejections open; a bundle of 10,000 is reviewed', async ({
  studio,
  file,
}) => {
  const { page } = studio
  const table = tableOf(studio)
  test.slow()
  const quotas = [
    { kind: 'math', size: 5, level: 'easy', count: 400 },
    { kind: 'zebra', size: '2x1', level: 'easy', count: 5 },
  ]
  writeFileSync(file('plan.json'), JSON.stringify({ seed: 1, quotas }))
  await studio.button('Batch').click()
  await studio.willPick(file('plan.json'))
  await studio.button('Open a plan…').click()
  await expect(page.getByText('405 puzzles')).toBeVisible()

  await studio.willPick(file('made.json'))
  await studio.button('Run…').click()
  await studio.button('Pause').click()
  await expect(page.getByText(/^Paused at \d+ of 405$/)).toBeVisible()
  await studio.button('Cancel').click()
  await expect(outcomeOf(studio)).toHaveText(/^Stopped after/)
  expect(existsSync(file('made.json'))).toBe(false)
  await studio.button('Resume').click()
  await expect(outcomeOf(studio)).toHaveText(/^40\d made, and 1 quota not met$/, { timeout: 60_000 })

  await studio.showTab('Rejections')
  await expect(page.getByText('these settings allow too few different ones')).toBeVisible()
  await page.locator('summary', { hasText: 'Duplicate' }).first().click()
  await expectAccessible(page, 'the rejections')
  for (const place of [0, 1, 2]) {
    await page
      .getByRole('button', { name: /, attempt \d+$/ })
      .nth(place)
      .click()
    await expect(studio.verdict).toContainText('Unique')
    await studio.button('Batch').click()
    await page.locator('summary', { hasText: 'Duplicate' }).first().click()
  }
  await expect(
    page.getByRole('img', { name: 'The same puzzle as “Rejected: Duplicate”' }).first(),
  ).toBeVisible()

  const bundle = jsonAt(file('made.json'))
  const puzzles = Array.from({ length: 10_000 }, (_, index) => ({
    ...bundle.puzzles[index % 400],
    id: `p${index}`,
  }))
  writeFileSync(file('large.json'), JSON.stringify({ ...bundle, puzzles }))
  await studio.willPick(file('large.json'))
  await studio.button('Review a bundle…').click()
  await studio.showTab('Puzzles')
  await expect(table).toHaveAttribute('aria-rowcount', '10001')
  await table.press('End')
  await expect(table.getByRole('row', { selected: true })).toContainText('p9999')
  expect(await table.getByRole('row').count()).toBeLessThan(40)

  const unchosen = { type: 'review', path: file('made.report.json') }
  await expect(page.evaluate((order) => window.gridwright.startBatch(order), unchosen)).rejects.toThrow(
    'file-not-chosen',
  )
})

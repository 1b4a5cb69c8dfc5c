import { readFileSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'))

test('a designer writes a theme, generates from it here and on the command line, and reopens the bundle', async ({
  launch,
  file,
}) => {
  const studio = await launch()
  const { page, verdict } = studio
  const dialog = page.getByRole('dialog', { name: 'Your own theme' })
  const adjacent = dialog.getByRole('textbox', { name: 'Next to', exact: true })
  await studio.openSample('The zebra puzzle')
  await page.getByRole('radio', { name: 'Items' }).check()
  await studio.button('Make your own theme…').click()
  await studio.button('Start from a copy').click()

  await test.step('a missing phrase is named and blocks export, but not the analysis', async () => {
    await studio.button('Order').click()
    await expect(adjacent).toHaveValue('lives next to [other person]')
    await adjacent.fill('')
    await studio.button('Done').click()
    await expect(verdict).toHaveText(/^1 error · Unique/)
    await studio.showTab('Problems')
    await expect(page.getByRole('tabpanel')).toContainText('The theme’s phrase “Next to” is missing.')
    await studio.button('Export').click()
    await expect(studio.button('Export…')).toBeDisabled()
    await page.keyboard.press('Escape')
  })

  await test.step('the preview follows the typing', async () => {
    await studio.button('Edit the theme…').click()
    await studio.button(/^Order\s*1 to do/).click()
    await adjacent.fill('shares a hedge with ')
    await studio.button('Insert: other person').click()
    await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText(
      'The Brazilian shares a hedge with the dog owner.',
    )
    await dialog.getByRole('textbox', { name: 'Theme’s name' }).fill('Hedges')
    await studio.willPick(file('hedges.json'))
    await studio.button('Save as a file…').click()
    await expect(dialog.getByRole('alert')).toHaveText('Saved as hedges.json.')
    await studio.button('Done').click()
    await expect(verdict).toHaveText(/^Unique/)
  })

  await test.step('the studio and the command line generate the same riddle from it', async () => {
    await studio.showTab('Tune')
    await page.getByRole('combobox', { name: 'Theme', exact: true }).selectOption({ label: 'Hedges' })
    await studio.button('Generate').click()
    await expect(page.getByText('Normal, 5×4').first()).toBeVisible()
    await studio.exportTo(file('bundle.json'), 2)
    const [classic, generated] = read(file('bundle.json')).puzzles
    expect(classic.puzzle.clues[9].text).toBe('The cellist shares a hedge with the fox owner.')
    const flags = ['--theme', file('hedges.json'), '--seed', generated.recipe.seed]
    const { id, ...fromNode } = JSON.parse(gridwright(['generate', 'zebra', ...flags]).stdout).puzzles[0]
    expect(generated).toMatchObject(fromNode)
  })

  await test.step('the bundle reopens with its sentences', async () => {
    await studio.willAnswer('Don’t save')
    await studio.willPick(file('bundle.json'))
    await studio.chooseMenu('open')
    await expect.poll(() => studio.title()).toContain('bundle')
    await page.getByRole('radio', { name: 'Clue forms' }).check()
    await expect(page.getByText('The cellist shares a hedge with the fox owner.').first()).toBeAttached()
  })
})

test('a theme made from a riddle is saved with the project, and words another riddle', async ({
  launch,
  file,
}) => {
  const first = await launch()
  const field = (name: string) => first.page.getByRole('dialog').getByRole('textbox', { name, exact: true })
  await first.chooseMenu('new-zebra')
  await first.page.getByRole('radio', { name: 'Items' }).check()
  await first.button('Make your own theme…').click()
  await first.button('Start from this riddle’s categories').click()
  await first.page.getByRole('dialog').getByRole('button', { name: 'pet', exact: true }).click()
  await field('Having the item').fill('spoils the [item]')
  await field('Item 1').fill('dog')
  await field('Item 1').press('Enter')
  await expect(first.page.getByRole('dialog').getByRole('alert')).toHaveText('“dog” is already in “pet”.')
  await first.button('Done').click()
  await first.willPick(file('mine.gridwright'))
  await first.chooseMenu('save-as')
  await expect.poll(() => first.title()).toContain('mine')
  await first.quit()

  const second = await launch(file('mine.gridwright'))
  await second.settled()
  await second.chooseMenu('new-zebra')
  await expect(second.page.getByText('2 puzzles')).toBeVisible()
  await second.page.getByRole('radio', { name: 'Items' }).check()
  await second.page.getByRole('combobox', { name: 'Worded as' }).selectOption({ label: 'My theme' })
  await second.button('Edit the theme…').click()
  await expect(second.page.getByRole('region', { name: 'Preview' })).toBeVisible()
  await second.page.getByRole('dialog').getByRole('button', { name: 'pet', exact: true }).click()
  await expect(second.page.getByRole('region', { name: 'Preview' })).toContainText('The Dane spoils the dog.')
})

test('the command line says what is wrong with a theme file', ({ file }) => {
  writeFileSync(file('bad.json'), '{"format": "gridwright-theme", "formatVersion": 1, "name": "Bad"}')
  expect(gridwright(['generate', 'zebra', '--theme', file('bad.json')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bad\.json: en: /),
  })
})

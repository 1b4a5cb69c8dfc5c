import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { spawnSync } from 'node:child_process'
import { expectAccessible } from './support/axe'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

// Its grid has unchecked cells, which a standard one may not, and numbers of its own.
const RING = {
  version: 'http://ipuz.org/v2',
  kind: ['http://ipuz.org/crossword#1'],
  title: 'Ring',
  editor: 'Unknown',
  dimensions: { width: 3, height: 3 },
  puzzle: [
    [{ cell: 10, style: { color: 'FFCC00' } }, 0, 20],
    [0, null, 0],
    [30, 0, 0],
  ],
  solution: [
    ['BOBC', 'A', 'T'],
    ['A', null, 'O'],
    ['R', 'O', 'W'],
  ],
  clues: {
    Across: [
      [10, 'A <i>wild</i> purrer'],
      [30, 'Use oars'],
    ],
    Down: [[20, 'Haul — π']],
    'Zones:Corners': [
      {
        label: 'Z',
        clue: 'All four',
        cells: [
          [1, 1],
          [3, 1],
          [3, 3],
          [1, 3],
        ],
      },
    ],
  },
}

test('the command line converts through a pipe, and warns of what is lost', ({ file }) => {
  writeFileSync(file('ring.ipuz'), JSON.stringify(RING))
  const args = ['bin/gridwright.js', 'convert', file('ring.ipuz'), '--to', 'puz']
  const written = spawnSync(process.execPath, args, { env: { ...process.env, GRIDWRIGHT_LANG: 'en' } })
  expect(written.status).toBe(0)
  expect(String(written.stderr)).toMatch(
    /not kept: editor[^]*omitted cell becomes a block[^]*numbered afresh/,
  )

  const { puzzle, solution } = JSON.parse(
    gridwright(['convert', '-', '--to', 'json'], { input: written.stdout }).stdout,
  )
  expect(puzzle.clues.down).toContainEqual({ number: 2, text: 'Haul — π' })
  expect(solution[0]).toEqual(['BOBC', 'A', 'T'])

  writeFileSync(file('huge.jpz'), '')
  truncateSync(file('huge.jpz'), 33 * 2 ** 20)
  const refused = gridwright(['convert', file('huge.jpz')])
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('32 MiB')])
})

test('a file that breaks our rules is opened, edited, saved and exported with its numbers', async ({
  file,
  launch,
}) => {
  writeFileSync(file('ring.ipuz'), JSON.stringify(RING))
  const studio = await launch(file('ring.ipuz'))
  const { page } = studio
  await expect(page.getByRole('dialog', { name: 'Opened ring.ipuz' })).toContainText('not kept: editor')
  await studio.button('Continue').click()

  await page.getByRole('textbox', { name: 'Clue for 10 Across' }).fill('A wild prowler')
  await page.getByRole('textbox', { name: 'Clue for Z Corners' }).fill('Every corner')
  await studio.willPick(file('ring.gridwright'))
  await studio.chooseMenu('save')
  await expect.poll(() => existsSync(file('ring.gridwright'))).toBe(true)

  await studio.chooseMenu('export-puzzle')
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('list')).toContainText('A shaded cell loses its colour.')
  await expectAccessible(page)
  await dialog.getByRole('radio', { name: /\.jpz/ }).check()
  await expect(dialog.getByRole('status')).toHaveText('A .jpz file holds all of this puzzle.')
  await studio.willPick(file('ring.jpz'))
  await studio.button('Save as .jpz…').click()
  await expect(page.getByText('Exported ring.jpz.')).toBeVisible()

  const [exported, saved] = ['ring.jpz', 'ring.gridwright'].map(
    (name) => JSON.parse(gridwright(['convert', file(name)]).stdout).puzzle,
  )
  expect(exported).toEqual(saved)
  expect(exported.labels.map(({ text }) => text)).toEqual(['10', '20', '30'])
  expect(exported.clues.across).toMatchObject([
    { number: 10, spans: [{ text: 'A ' }, { text: 'wild', styles: ['italic'] }, { text: ' prowler' }] },
    { number: 30 },
    { label: 'Z', heading: 'Corners', text: 'Every corner' },
  ])
  expect(JSON.parse(readFileSync(file('ring.ipuz'), 'utf8'))).toEqual(RING)
})

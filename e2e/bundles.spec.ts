import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const json = (path: string) => JSON.parse(readFileSync(path, 'utf8'))
const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
const changedSince = (before: Record<string, string>, folder: string) =>
  Object.entries(filesIn(folder)).flatMap(([name, text]) => (text === before[name] ? [] : [name]))
const boards = (count: number, path: string) =>
  gridwright(['generate', 'math', '--size', '5', '--seed', 'a', '--count', `${count}`, '-o', path])

test('verify names each fault of a bundle that was tampered with, and export refuses it', ({ file }) => {
  boards(4, file('sound.json'))
  expect(gridwright(['verify', file('sound.json'), '--recipes']).status).toBe(0)

  const bundle = json(file('sound.json'))
  const [first, second, third] = bundle.puzzles
  first.evidence.grade = 'expert'
  second.solution = third.solution
  bundle.puzzles.push(third)
  writeFileSync(file('forged.json'), JSON.stringify(bundle))
  const forged = gridwright(['verify', file('forged.json'), '--json', '--jobs', '2'])
  expect([forged.status, forged.lines()[0].contentHash]).toEqual([1, 'differs'])
  const checks = forged.lines().map(({ failures }) => failures.map(({ check }) => check))
  expect(checks).toEqual([['grade'], ['solution'], [], [], ['id', 'repeat']])

  expect(gridwright(['export', file('forged.json'), '--to', 'csv', '-o', file('no.csv')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${first.id}: [Grade] It is stored as Expert, but it grades as Normal.`),
  })
  expect(existsSync(file('no.csv'))).toBe(false)
  expect(gridwright(['compare', file('sound.json'), file('forged.json')])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('2 changed, 1 added, 0 removed, 2 unchanged.'),
  })
  expect(gridwright(['verify', '-'], { input: '{"format": "gridwright-bundle"' }).status).toBe(2)
})

test('a word crossword whose answers are kept apart verifies once they are given back', ({ file }) => {
  const { stdout: input } = gridwright(['generate', 'crossword', '--size', '5', '--seed', 'a'])
  const flags = [
    '--to',
    'bundle',
    '-o',
    file('bare.json'),
    '--answers-to',
    file('answers.json'),
    '--title',
    'Minis',
  ]
  expect(gridwright(['export', '-', ...flags], { input }).status).toBe(0)
  expect(json(file('bare.json')).title).toBe('Minis')
  expect(gridwright(['verify', file('bare.json')]).status).toBe(1)
  expect(gridwright(['verify', file('bare.json'), '--answers-from', file('answers.json')]).status).toBe(0)
})

test('a feed for 2028 is the same at UTC+14 and UTC−11, and withdrawing day 40 moves no other', ({
  file,
}) => {
  boards(370, file('year.json'))
  const feed = (folder: string, TZ: string, ...flags: string[]) =>
    gridwright(['export', file('year.json'), '--to', 'feed', '-o', file(folder), ...flags], { env: { TZ } })
  expect(feed('east', 'Pacific/Kiritimati', '--year', '2028')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Too few at the level Expert: the curve needs 53'),
  })
  feed('west', 'Pacific/Pago_Pago', '--year', '2028')
  const east = filesIn(file('east'))
  expect(Object.keys(east)).toHaveLength(366 + 1)
  expect(filesIn(file('west'))).toEqual(east)

  expect(feed('west', 'Pacific/Pago_Pago', '--withdraw', '2028-02-09').status).toBe(0)
  expect(changedSince(east, file('west'))).toEqual(['2028-02-09.json', 'index.json'])
  expect(json(file('west/index.json')).days.toSpliced(39, 1)).toEqual(
    JSON.parse(east['index.json']).days.toSpliced(39, 1),
  )
})

test('selftest reports each level of a size, and why one is not offered', () => {
  const result = gridwright(['selftest', '--kind', 'zebra', '--size', '2x3', '--json'])
  expect(result.status).toBe(0)
  expect(result.lines()).toHaveLength(4)
  expect(result.lines()[0]).toMatchObject({
    size: '2x3',
    level: 'easy',
    status: 'available',
    noGuessing: true,
  })
  expect(result.lines()[3]).toMatchObject({
    level: 'expert',
    status: 'refused',
    reason: expect.stringMatching(/two/i),
  })
})

test('a bundle is opened, edited, compared and published again as a bundle, a CSV and a feed', async ({
  launch,
  file,
}) => {
  boards(10, file('made.json'))
  gridwright([
    'export',
    file('made.json'),
    '--to',
    'bundle',
    '-o',
    file('first.json'),
    '--title',
    'Sums',
    '--edition',
    '1',
  ])
  const first = json(file('first.json'))
  writeFileSync(
    file('first.json'),
    JSON.stringify({
      ...first,
      isbn: '978',
      puzzles: first.puzzles.map((entry, slot) => ({ ...entry, slot })),
    }),
  )
  const ids = json(file('first.json')).puzzles.map(({ id }) => id)
  const studio = await launch(file('first.json'))
  const { page } = studio
  const enter = async (label: string, text: string) => {
    await page.getByRole('textbox', { name: label, exact: true }).fill(text)
    await page.keyboard.press('Enter')
  }
  await enter('Puzzle title', '=1+1')
  await studio.exportTo(file('quick.json'), 10)
  expect(json(file('quick.json'))).toMatchObject({
    title: 'Sums',
    version: '1',
    isbn: '978',
    puzzles: ids.map((id, slot) => ({ id, slot })),
  })

  await studio.button('Publish').click()
  await studio.button('Bundle').click()
  await studio.willPick(file('first.json'))
  await studio.button('Compare with an earlier bundle…').click()
  await expect(page.getByText('1 changed, 0 added, 0 removed, 9 unchanged.')).toBeVisible()
  await expect(page.getByText('Both are called version 1')).toBeVisible()
  await expectAccessible(page, 'the bundle')
  await enter('Version', '2')
  await page.getByRole('radio', { name: 'Left out' }).check()
  await studio.willPick(file('second.json'))
  await studio.button('Save the bundle…').click()
  await expect(page.getByText('to second.json')).toBeVisible()
  const second = json(file('second.json'))
  expect([second.version, second.puzzles[0].solution]).toEqual(['2', undefined])
  await expect(page.getByText(second.contentHash)).toBeVisible()

  await studio.button('CSV').click()
  await studio.willPick(file('evidence.csv'))
  await studio.button('Save the CSV…').click()
  await expect(page.getByText('to evidence.csv')).toBeVisible()
  expect(readFileSync(file('evidence.csv'), 'utf8')).toContain(`${ids[0]},'=1+1,math`)
  await expectAccessible(page, 'the CSV')

  await studio.button('Daily feed').click()
  await enter('First date', '2028-02-25')
  await enter('Days', '7')
  await expect(page.getByText('Too few at the level Expert')).toBeVisible()
  mkdirSync(file('feed'))
  const pick = await studio.willPickLater(file('feed'))
  await studio.button('Save the feed…').click()

  // A day that is replaced during a save waits for the next.
  await studio.button(/February 28, 2028/).click()
  await page.keyboard.press('ArrowRight')
  await expect(studio.button(/February 29, 2028/)).toBeFocused()
  await studio.button('Replace').click()
  await pick()
  await expect(page.getByText('Saved a feed of 7 days')).toBeVisible()
  const saved = filesIn(file('feed'))
  await expectAccessible(page, 'the feed')
  await studio.willAnswer('Replace')
  await studio.button('Save the feed…').click()
  await expect
    .poll(() => changedSince(saved, file('feed')).filter((name) => name.endsWith('.json')))
    .toEqual(['2028-02-29.json', 'index.json'])
})

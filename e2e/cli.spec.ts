import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const riddle = (clues) => ({
  kind: 'zebra',
  positions: 3,
  categories: [{ name: 'pet', items: ['cat', 'dog', 'fox'] }],
  clues,
})
const before = (a, b) => ({ type: 'before', a: `pet:${a}`, b: `pet:${b}` })
const unique = { id: 'unique', puzzle: riddle([before('fox', 'cat'), before('cat', 'dog')]) }
const open = { id: 'open', puzzle: riddle([]) }
const impossible = { id: 'impossible', puzzle: riddle([before('fox', 'cat'), before('cat', 'fox')]) }
const jsonLines = (...records) => ({ input: records.map((record) => JSON.stringify(record)).join('\n') })

test('it tells its version, and gives help in either language', () => {
  expect(gridwright(['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  )
  expect(gridwright(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/studio[^]*generate[^]*check[^]*explain/),
  })
  expect(gridwright(['generate', 'zebra', '--help'], { env: { GRIDWRIGHT_LANG: 'es' } }).stdout).toMatch(
    /^Uso:[^]*--mix[^]*semilla/,
  )
})

test('check counts, and its exit status says whether all are unique', () => {
  const sound = gridwright(['check', '-', '--json'], jsonLines(unique))
  expect([sound.status, sound.lines()]).toEqual([
    0,
    [{ id: 'unique', solutions: 1, exact: true, solution: { pet: ['fox', 'cat', 'dog'] } }],
  ])
  const unsound = gridwright(['check', '-', '--json'], jsonLines(open, impossible))
  expect([unsound.status, unsound.lines()]).toEqual([
    1,
    [
      { id: 'open', solutions: 2, exact: false },
      { id: 'impossible', solutions: 0, exact: true },
    ],
  ])
  expect(gridwright(['check', '-', '--json', '--limit', '100'], jsonLines(open)).lines()).toEqual([
    { id: 'open', solutions: 6, exact: true },
  ])
})

test('a bad record or file is reported in its place, and the rest are answered', () => {
  const result = gridwright(
    ['check', 'absent.json', '-', '--json'],
    jsonLines({ id: 'bad', puzzle: riddle([before('cat', 'emu')]) }, unique),
  )
  expect(result.status).toBe(2)
  expect(result.lines()).toMatchObject([
    { id: 'absent.json', error: 'absent.json: There is no such file or folder.' },
    { id: 'bad', error: expect.stringMatching(/line 1: puzzle\.clues\[0\]\.b: .*pet:emu/) },
    { id: 'unique', solutions: 1 },
  ])
})

test('explain grades what it can deduce, and says how the rest ends', () => {
  const result = gridwright(['explain', '-', '--json'], jsonLines(unique, open, impossible))
  expect(result.status).toBe(1)
  expect(result.lines()).toMatchObject([
    { end: 'solved', grade: expect.stringMatching(/easy|normal/), score: expect.any(Number) },
    { end: 'stalled', grade: null, steps: [] },
    { end: 'contradiction', grade: null },
  ])
  expect(gridwright(['explain', '-'], jsonLines(unique)).stdout).toMatch(
    /^unique: no guessing[^]*fox +│ cat +│ dog[^]*1\. \[/,
  )
})

for (const kind of ['zebra', 'math', 'crossword']) {
  test(`one worker and two give the same bytes for ${kind}`, () => {
    const [one, two] = ['1', '2'].map((jobs) =>
      gridwright(['generate', kind, '--seed', 'bytes', '--count', '40', '--jobs', jobs]),
    )
    expect([one.status, two.status]).toEqual([0, 0])
    expect(new Set(JSON.parse(one.stdout).puzzles.map(({ id }) => id)).size).toBe(40)
    expect(two.stdout).toBe(one.stdout)
  })
}

test('a generated bundle has the size, level and relations that were asked for', ({ file }) => {
  const flags = [
    '--size',
    '5x4',
    '--difficulty',
    'hard',
    '--mix',
    'same=2,adjacent=3,before=1',
    '--count',
    '3',
    '--seed',
    'asked',
  ]
  expect(gridwright(['generate', 'zebra', ...flags, '-o', file('out.json')])).toMatchObject({
    status: 0,
    stdout: '',
  })
  const { puzzles } = JSON.parse(readFileSync(file('out.json'), 'utf8'))
  expect(puzzles.map(({ puzzle }) => [puzzle.positions, puzzle.categories.length])).toEqual(
    Array(3).fill([5, 4]),
  )
  expect(new Set(puzzles.flatMap(({ puzzle }) => puzzle.clues.map(({ type }) => type)))).toEqual(
    new Set(['same', 'adjacent', 'before']),
  )
  expect(
    gridwright(['check', file('out.json'), '--json'])
      .lines()
      .map(({ solution }) => solution),
  ).toEqual(puzzles.map(({ solution }) => solution))
  expect(
    gridwright(['explain', file('out.json'), '--json'])
      .lines()
      .map(({ grade }) => grade),
  ).toEqual(['hard', 'hard', 'hard'])
})

test('an unreachable setting writes nothing, and suggests a command that works', ({ file }) => {
  const refused = gridwright([
    'generate',
    'zebra',
    '--size',
    '2x2',
    '--difficulty',
    'expert',
    '--seed',
    'a',
    '-o',
    file('out.json'),
  ])
  expect([refused.status, existsSync(file('out.json'))]).toEqual([1, false])
  const suggested = /^ +gridwright (.*)$/m.exec(refused.stderr)![1].split(' ')
  expect(gridwright([...suggested, '--seed', 'a']).status).toBe(0)
})

test('bad usage exits with 2 and a sentence, never a stack trace', ({ file }) => {
  writeFileSync(file('cut.json'), '{\n  "kind": "zebra",\n')
  const misuses = [
    [['chek'], /no command “chek”[^]*check/],
    [['check'], /FILE/],
    [['check', file('cut.json')], /cut\.json: line 3, column 1: .*ends too soon/],
    [['generate', 'zebra', '--count', '0'], /--count takes a whole number/],
    [['generate', 'zebra', '--size', '11x2'], /--size/],
    [['generate', 'zebra', '--mix', 'near=1'], /near/],
    [['generate', 'zebra', '-o', file('no/folder.json')], /folder\.json: There is no such file/],
    [['studio', 'absent.gridwright'], /absent\.gridwright: There is no such file/],
  ] as const
  for (const [args, error] of misuses) {
    const { status, stdout, stderr } = gridwright([...args])
    expect({ args, status, stdout, stderr }).toEqual({
      args,
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(error),
    })
    expect(stderr).not.toMatch(/^\s+at /m)
  }
})

test('a name cannot send commands to the terminal', () => {
  const { stdout } = gridwright(['check', '-'], jsonLines({ ...unique, id: '\u001b[2J' }))
  expect(stdout).toMatch(/^\\u001b\[2J: Unique/)
})

test('check and review say in their JSON when a count is unknown', () => {
  const grid = ['2 * ? * ? - 2 * ? * ? = 1'.split(' ')]
  const input = JSON.stringify({ kind: 'math', range: { min: 1, max: 1_000_000 }, grid })
  for (const command of ['check', 'review']) {
    const { status, lines } = gridwright([command, '-', '--json'], { input })
    expect([status, lines()]).toMatchObject([1, [{ solutions: 0, exact: false, unknown: true }]])
  }
})

test('generate repeats no puzzle, whatever the jobs, and each recipe gives its puzzle again', ({ file }) => {
  const small = ['generate', 'zebra', '--size', '4x1', '--difficulty', 'easy', '--seed', 'a']
  const made = gridwright([...small, '--count', '12', '--jobs', '1'])
  expect(made.stderr).toContain('Duplicate')
  expect(gridwright([...small, '--count', '12', '--jobs', '3']).stdout).toBe(made.stdout)
  expect(JSON.parse(gridwright([...small, '--count', '9']).stdout).puzzles).toEqual(
    JSON.parse(made.stdout).puzzles.slice(0, 9),
  )
  expect(gridwright(['verify', '-', '--recipes'], { input: made.stdout }).status).toBe(0)

  const refused = gridwright([...small, '--count', '100000', '-o', file('none.json')])
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ran out of different puzzles'),
  })
  expect(existsSync(file('none.json'))).toBe(false)
})

test('the exit status is a verdict on every puzzle, even if the reader leaves early', async ({ file }) => {
  writeFileSync(file('first.jsonl'), jsonLines(unique).input)
  writeFileSync(file('later.jsonl'), jsonLines(unique, open).input)
  for (const command of ['check', 'explain', 'review']) {
    const child = spawn(process.execPath, [
      'bin/gridwright.js',
      command,
      file('first.jsonl'),
      file('later.jsonl'),
    ])
    child.stdout.destroy()
    child.stderr.destroy()
    const { status } = gridwright([command, file('first.jsonl'), file('later.jsonl')])
    expect([command, ...(await once(child, 'exit'))]).toEqual([command, 1, null])
    expect(status).toBe(1)
  }
})

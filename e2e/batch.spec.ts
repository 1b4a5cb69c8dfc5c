import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0

test('a batch that is killed, interrupted and then runs out of room resumes to the same bytes', async ({
  file,
}) => {
  const [plan, whole, broken] = ['plan.json', 'whole.json', 'broken.json'].map(file)
  const quotas = [
    { kind: 'zebra', size: '4x3', level: ['easy', 'normal'], count: 40 },
    { kind: 'math', size: 5, count: 160 },
  ]
  writeFileSync(plan, JSON.stringify({ title: 'Resumed', seed: 1, quotas }))
  expect(gridwright(['batch', plan, '-o', whole, '--jobs', '1']).status).toBe(0)

  const command = ['bin/gridwright.js', 'batch', plan, '-o', broken, '--jobs', '2']
  const journal = `${broken}.unfinished/journal`
  async function stopMidway(signal: NodeJS.Signals) {
    const before = sizeOf(journal)
    const run = spawn(process.execPath, command, { stdio: 'ignore' })
    await expect
      .poll(() => sizeOf(journal), { intervals: [2], timeout: 60_000 })
      .toBeGreaterThan(before + 10_000)
    run.kill(signal)
    const ending = await once(run, 'exit')
    expect(existsSync(broken)).toBe(false)
    return ending
  }
  expect(await stopMidway('SIGKILL')).toEqual([null, 'SIGKILL'])
  if (process.platform !== 'win32') {
    expect(await stopMidway('SIGINT')).toEqual([130, null])
    // A limit on the size of files fails a write part of the way through, as a full disk does.
    const blocks = Math.ceil(sizeOf(journal) / 512) + 20
    const cramped = spawnSync('sh', [
      '-c',
      `ulimit -f ${blocks}; exec "$@"`,
      'sh',
      process.execPath,
      ...command,
    ])
    expect([cramped.status, existsSync(broken)]).toEqual([2, false])
    expect(cramped.stderr.toString()).toContain('broken.json: ')
  }

  const other = file('other.json')
  writeFileSync(other, JSON.stringify({ seed: 'other', quotas }))
  const mixed = gridwright(['batch', other, '-o', broken])
  expect([mixed.status, mixed.stderr]).toEqual([2, expect.stringContaining('another plan. Add --restart')])

  const resumed = gridwright(['batch', plan, '-o', broken, '--jobs', '3'])
  expect([resumed.status, resumed.stderr]).toEqual([0, expect.stringMatching(/Resuming after \d+ puzzles/)])
  expect(readFileSync(broken).equals(readFileSync(whole))).toBe(true)
  expect(existsSync(`${broken}.unfinished`)).toBe(false)
})

test('a quota that cannot be met ends with its reason and status 1', ({ file }) => {
  const input = JSON.stringify({ quotas: [{ kind: 'zebra', size: '2x2', level: 'expert', count: 3 }] })
  const { status, stderr } = gridwright(['batch', '-', '-o', file('none.json')], { input })
  expect(stderr).toMatch(/quotas\[0\] \(Zebra riddle, Expert, 2×2.*\): 0 of 3\.\n {2}With two positions/)
  expect([status, existsSync(file('none.json')), existsSync(file('none.report.json'))]).toEqual([
    1,
    false,
    true,
  ])
})

test('a suspended batch that another has taken over stops without writing', async ({ file }) => {
  test.skip(process.platform === 'win32')
  const [plan, output] = ['plan.json', 'out.json'].map(file)
  writeFileSync(plan, JSON.stringify({ quotas: [{ kind: 'math', size: 5, count: 100_000 }] }))
  const first = spawn(process.execPath, ['bin/gridwright.js', 'batch', plan, '-o', output, '--jobs', '1'])
  try {
    await expect.poll(() => sizeOf(`${output}.unfinished/journal`), { timeout: 60_000 }).toBeGreaterThan(3000)
    first.kill('SIGSTOP')
    writeFileSync(plan, JSON.stringify({ quotas: [{ kind: 'math', size: 5, count: 2 }] }))
    expect(gridwright(['batch', plan, '-o', output, '--restart']).status).toBe(0)
    first.kill('SIGCONT')
    expect(await once(first, 'exit')).toEqual([2, null])
    expect([
      JSON.parse(readFileSync(output, 'utf8')).puzzles.length,
      existsSync(`${output}.unfinished`),
    ]).toEqual([2, false])
  } finally {
    first.kill('SIGKILL')
  }
})

import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs, promisify } from 'node:util'
import { packageRoot } from '@/node/resources'
import { report, type Suite } from '../measure'

const SAY_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`
const QUOTAS = [
  { kind: 'zebra', size: '5x5', level: ['normal', 'hard'] },
  { kind: 'math', size: 9, level: ['normal', 'hard'] },
]
const COMBINATIONS = 4

interface Measured {
  readonly seconds: number
  readonly peakMb: number
  readonly output: string
}

// Usage: npm run bench -- batch [--count N]. It runs the built command, start-up and writing included.
export const suite: Suite = async (args) => {
  const { values } = parseArgs({ args: [...args], options: { count: { type: 'string' } }, strict: false })
  const few = COMBINATIONS * Math.ceil(Number(values.count ?? 5000) / 10 / COMBINATIONS)
  const many = 10 * few
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-'))
  const run = (name: string, count: number, jobs: number): Promise<Measured> =>
    measure(join(folder, name), count, jobs)
  try {
    const small = await run('small', few, 2)
    const two = await run('two', many, 2)
    const one = await run('one', many, 1)
    const pair = await Promise.all(['left', 'right'].map((name) => run(name, many / 2, 1)))
    const apart = Math.max(...pair.map(({ seconds }) => seconds))
    const line = (name: string, count: number, { seconds, peakMb }: Measured): string[] =>
      [name, count, seconds.toFixed(1), Math.round(count / seconds), Math.round(peakMb)].map(String)
    report('Batches of 5×5 riddles and 9×9 math crosswords', [
      ['workers', 'puzzles', 'seconds', 'per second', 'peak MB'],
      line('2', few, small),
      line('2', many, two),
      line('1', many, one),
    ])
    const times = (ratio: number): string => `${ratio.toFixed(2)}×`
    const isSame = readFileSync(one.output).equals(readFileSync(two.output))
    report('Scaling', [
      ['', 'measured', 'target'],
      ['Speed of two workers, against one', times(one.seconds / two.seconds), 'at least 1.7×'],
      ["Of two separate processes (the machine's ceiling)", times(one.seconds / apart), ''],
      ['Time for ten times the puzzles', times(two.seconds / small.seconds), 'at most 11×'],
      ['Peak memory for ten times the puzzles', times(two.peakMb / small.peakMb), 'at most 1.5×'],
      ['The same bytes from one worker and two', isSame ? 'yes' : 'no', 'yes'],
    ])
    if (!isSame) process.exitCode = 1
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function measure(stem: string, count: number, jobs: number): Promise<Measured> {
  const [plan, output] = [`${stem}.plan.json`, `${stem}.json`]
  const quotas = QUOTAS.map((quota) => ({ ...quota, count: count / COMBINATIONS }))
  writeFileSync(plan, JSON.stringify({ seed: 'bench', quotas }))
  const command = [
    join(packageRoot(), 'bin/gridwright.js'),
    'batch',
    plan,
    '-o',
    output,
    '--jobs',
    String(jobs),
  ]
  const start = performance.now()
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', SAY_PEAK, ...command])
  const peakKb = Math.max(...stdout.split('\n').map(Number))
  return { seconds: (performance.now() - start) / 1000, peakMb: peakKb / 1024, output }
}

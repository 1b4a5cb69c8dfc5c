import { execFile } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { z } from 'zod'
import { percentile } from '@/core/statistics'
import { zebra } from '@/kinds/zebra'
import { ratioCell, report, SPREAD_HEADERS, spreadCells } from '../measure'
import { draftFor } from '../puzzles'
import { MAIN_SCRIPT, SETTLED_VERDICT, type Stage } from './stage'

const ROUNDS = 7
/** Chromium stores a script's compiled code on its second run, and uses it from the third. */
const WARM_UPS = 2
const LINGER_MS = 1000
const PATIENCE_MS = 60_000

const resultSchema = z.object({ at: z.number(), cpuMs: z.number(), megabytes: z.number() })

interface Way {
  readonly name: string
  readonly files: readonly string[]
  /** What `launcher.js` starts and waits for, and the button that it then tries. */
  readonly order: { main?: string; awaited: string; button?: { selector: string; shows: string } }
}

interface Launch {
  readonly ms: number
  readonly cpuMs: number
  readonly megabytes: number
}

/** From starting the process to a painted window, with no debugger attached. The ways take turns. */
export async function launches(stage: Stage): Promise<void> {
  const main = pathToFileURL(MAIN_SCRIPT).href
  const file = stage.projectOf(zebra, draftFor(zebra, { positions: 6, categories: 6 }))
  const button = { selector: '.sample', shows: '.workbench' }
  const ways: Way[] = [
    { name: 'An empty Electron window', files: [], order: { awaited: 'p' } },
    { name: 'The start screen (target 2×)', files: [], order: { main, awaited: button.selector, button } },
    { name: 'A 6×6 riddle, with its verdict', files: [file], order: { main, awaited: SETTLED_VERDICT } },
  ]
  const results = ways.map((): Launch[] => [])
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    for (const [index, way] of ways.entries())
      results[index].push(await launch(stage, way, `launch-${index}`, round < WARM_UPS ? LINGER_MS : 0))
  }
  const warm = (index: number, field: keyof Launch): number[] =>
    results[index].slice(WARM_UPS).map((each) => each[field])
  const median = (index: number, field: keyof Launch): number => percentile(warm(index, field), 0.5)
  report(`Launch, in ms, over ${ROUNDS} starts`, [
    ['to', ...SPREAD_HEADERS, 'against empty', 'first ever', 'CPU', 'MB'],
    ...ways.map(({ name }, index) => [
      name,
      ...spreadCells(warm(index, 'ms')),
      ratioCell(median(index, 'ms'), median(0, 'ms')),
      ...[results[index][0].ms, median(index, 'cpuMs'), median(index, 'megabytes')].map((n) => n.toFixed(0)),
    ]),
  ])
}

async function launch(
  stage: Stage,
  { files, order }: Way,
  profile: string,
  lingerMs: number,
): Promise<Launch> {
  const args = ['bench/studio/launcher.js', ...files, ...stage.flagsFor(profile)]
  const env = { ...stage.env, LAUNCH: JSON.stringify({ ...order, lingerMs }) }
  const start = Date.now()
  const { stdout } = await promisify(execFile)(stage.electron, args, { env, timeout: PATIENCE_MS })
  const { at, ...used } = resultSchema.parse(JSON.parse(stdout))
  return { ms: at - start, ...used }
}

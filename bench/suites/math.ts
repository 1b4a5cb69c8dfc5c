import type { Assets } from '@/core/kind/assets'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { generate, type Generated } from '@/core/generation'
import { finish } from '@/core/work'
import { math } from '@/kinds/math'
import { count } from '@/kinds/math/engine/count'
import { explain } from '@/kinds/math/engine/deduce'
import { digMap } from '@/kinds/math/engine/dig-map'
import { toDraft } from '@/kinds/math/rules/draft'
import { defaultBank, LAYOUTS, SIZES, type MathParams } from '@/kinds/math/rules/params'
import {
  asksFor,
  peakMegabytes,
  report,
  timeEach,
  TIMING_HEADERS,
  timingCells,
  verdict,
  type Suite,
} from '../measure'

const WARM_UP = 5
const ANALYSED = 40
const WORST = 250
/** How many boards are made of one setting, and the p99 to stay within. */
const USUAL = { seeds: 40, p99: 100 }
const LARGEST_EXPERT = { seeds: 200, p99: 50 }

const noAssets: Assets = { bundled: () => new Uint8Array(), attached: () => '' }

// Usage: npm run bench -- math [SIZE…]
export const suite: Suite = (args) => {
  const sizes = SIZES.filter((size) => asksFor(args, size))
  const configurations = LAYOUTS.flatMap((layout) =>
    sizes.flatMap((size) =>
      [false, true].flatMap((bank) =>
        DIFFICULTIES.map((difficulty) => math.schemas.params.parse({ layout, size, bank, difficulty })),
      ),
    ),
  )
  for (const params of configurations) for (let run = 0; run < WARM_UP; run++) make(params, `warm-up ${run}`)

  const headers = [
    'layout',
    'size',
    'bank',
    'level',
    'runs',
    'holes',
    'depth',
    'stalls',
    'failed',
    ...TIMING_HEADERS,
  ]
  const rows = configurations.map(generationRow)
  report(
    `Math: generate and prove one board, ${peakMegabytes()} MB at most (means; * is the default bank setting)`,
    [[...headers, 'target p99, worst', ''], ...rows],
  )
  reportAnalysis()
}

function make(params: MathParams, seed: string): Generated | undefined {
  const generation = finish(generate(math, { params, seed, index: 0 }, noAssets))
  return generation.type === 'generated' ? generation.entry : undefined
}

function generationRow(params: MathParams): string[] {
  const { layout, size, bank, difficulty } = params
  const target = size === 11 && difficulty === 'expert' ? LARGEST_EXPERT : USUAL
  const made: Generated[] = []
  const seeds = Array.from({ length: target.seeds }, (_, seed) => `bench ${seed}`)
  const timing = timeEach(seeds, 0, (seed) => {
    const entry = make(params, seed)
    if (entry) made.push(entry)
  })
  const mean = (signal: string): string =>
    (made.reduce((sum, { evidence }) => sum + evidence.signals[signal], 0) / made.length).toFixed(1)
  const failed = seeds.length - made.length
  if (failed > 0) process.exitCode = 1
  return [
    layout,
    `${size}×${size}`,
    `${bank ? 'on' : 'off'}${bank === defaultBank(params) ? ' *' : ''}`,
    difficulty,
    String(seeds.length),
    ...['holes', 'depth', 'stalls'].map(mean),
    String(failed),
    ...timingCells(timing),
    `${target.p99}, ${WORST}`,
    verdict(timing.p99 < target.p99 && timing.worst < WORST),
  ]
}

function reportAnalysis(): void {
  const rows = LAYOUTS.flatMap((layout) => {
    const params = math.schemas.params.parse({ layout, size: 11, difficulty: 'expert' })
    const boards = Array.from({ length: ANALYSED }, (_, seed) => make(params, `analysis ${seed}`)).map(
      (entry) => ({
        puzzle: math.schemas.puzzle.parse(entry?.puzzle),
        solution: math.schemas.solution.parse(entry?.solution),
      }),
    )
    const row = (name: string, run: (board: (typeof boards)[number]) => unknown): string[] => [
      layout,
      name,
      ...timingCells(timeEach(boards, 3, run)),
    ]
    return [
      row('count to two', ({ puzzle }) => finish(count(puzzle, 2))),
      row('explain', ({ puzzle }) => finish(explain(puzzle))),
      row('dig map', (board) => finish(digMap(toDraft(board)))),
    ]
  })
  report('Math: analyse an 11×11 Expert board', [['layout', 'work', ...TIMING_HEADERS], ...rows])
}

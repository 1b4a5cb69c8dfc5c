import { DIFFICULTIES } from '@/core/kind/difficulty'
import { outcomeOf } from '@/core/kind/logic'
import { finish } from '@/core/work'
import { countSolutions } from '@/kinds/zebra/engine/count'
import { explainRiddle } from '@/kinds/zebra/engine/explain'
import type { Riddle } from '@/kinds/zebra/rules/model'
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
import { timeClingo } from '../peers/clingo'
import { checkedRiddle, makeRiddle, mixedRiddles } from '../riddles'

/** How many riddles are made per level at each size, and the p50 to stay within. */
const SIZES = [
  { size: 6, runs: 100, target: 15 },
  { size: 8, runs: 20, target: 80 },
  { size: 10, runs: 6, target: 500 },
]
/** The p99 may be this many times the target. */
const TAIL = 5
const WARM_UP = 40
const PEER_RUNS = 40

// Usage: npm run bench -- zebra [SIZE…]
export const suite: Suite = (args) => {
  reportAnalysis(mixedRiddles(6, 4 * WARM_UP, 'warm-up').map(checkedRiddle))
  const sizes = SIZES.filter(({ size }) => asksFor(args, size))
  const rows = sizes.flatMap(({ size, runs, target }) =>
    DIFFICULTIES.map((level) => {
      const indexes = Array.from({ length: runs }, (_, index) => index)
      const timing = timeEach(indexes, 0, (index) => makeRiddle(size, level, 'bench', index), checkedRiddle)
      const met = verdict(timing.p50 <= target && timing.p99 <= TAIL * target)
      return [
        `${size}×${size}`,
        level,
        String(runs),
        ...timingCells(timing),
        `${target}, ${TAIL * target}`,
        met,
      ]
    }),
  )
  report(`Riddles: generate, word and prove one, ${peakMegabytes()} MB at most`, [
    ['size', 'level', 'runs', ...TIMING_HEADERS, 'target p50, p99', ''],
    ...rows,
  ])
}

function reportAnalysis(riddles: readonly Riddle[]): void {
  const repeated = Array.from({ length: 10 }, () => riddles).flat()
  const count = timeEach(repeated, repeated.length, (riddle) => {
    if (outcomeOf(finish(countSolutions(riddle, 2))) !== 'unique') throw new Error('A riddle was miscounted')
  })
  const explain = timeEach(riddles, WARM_UP, (riddle) => finish(explainRiddle(riddle)))
  const rows = [
    ['count to two', ...timingCells(count), '1'],
    ['explain', ...timingCells(explain), ''],
  ]
  const clingo = timeClingo(riddles.slice(0, PEER_RUNS))
  if (clingo) {
    const { whole, startUp } = clingo
    const net = whole.p50 - startUp.p50
    rows.push(
      ['clingo, the command', ...timingCells(whole), (whole.p50 / count.p50).toFixed(0)],
      ['clingo, less start-up', net.toFixed(1), '', '', (net / count.p50).toFixed(0)],
    )
  }
  report('Riddles: analyse a 6×6', [['work', ...TIMING_HEADERS, '× our count'], ...rows])
}

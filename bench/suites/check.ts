import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeBundle } from '@/documents/bundle'
import { zebra } from '@/kinds/zebra'
import { report, TIMING_HEADERS, timingCells, timingOf, verdict, type Suite } from '../measure'
import { timeClingo } from '../peers/clingo'
import { GRIDWRIGHT, inScratchFolder, peakMegabytesOf, runNode } from '../process'
import { checkedRiddle, mixedRiddles } from '../riddles'

const RIDDLES = 2000
/** Making them takes far longer than checking them, so each is in the file several times. Nothing is cached. */
const DIFFERENT = 400
const RUNS = 5
const PEER_RUNS = 100
const TARGET = 20

// Usage: npm run bench -- check
export const suite: Suite = () => {
  const made = mixedRiddles(6, DIFFERENT, 'check')
  const entries = Array.from({ length: RIDDLES }, (_, index) => ({
    ...made[index % DIFFERENT],
    id: `r${index}`,
  }))
  const lines = (values: readonly object[]): string =>
    values.map((value) => `${JSON.stringify(value)}\n`).join('')
  const expected = lines(entries.map(({ id, solution }) => ({ id, solutions: 1, exact: true, solution })))
  const files = {
    bundle: writeBundle([zebra], entries),
    'JSON Lines': lines(entries.map(({ id, puzzle }) => ({ id, puzzle }))),
  }
  const clingo = timeClingo(made.map(checkedRiddle).slice(0, PEER_RUNS))?.whole

  inScratchFolder((folder) => {
    const file = join(folder, 'riddles.json')
    const args = [GRIDWRIGHT, 'check', '--json', file]
    const rows = Object.entries(files).map(([name, text]) => {
      writeFileSync(file, text)
      const times = Array.from({ length: RUNS }, () => {
        const { ms, stdout } = runNode(args)
        if (stdout !== expected) throw new Error(`check gave a wrong answer on the ${name}`)
        return ms / RIDDLES
      })
      const timing = timingOf(times)
      const ratio = clingo && clingo.p50 / timing.p50
      const comparison = ratio ? [ratio.toFixed(0), verdict(ratio >= TARGET)] : ['', '']
      return [`check --json, ${name}`, ...timingCells(timing), peakMegabytesOf(args), ...comparison]
    })
    if (clingo) rows.push([`clingo, on ${PEER_RUNS} of them`, ...timingCells(clingo), '', '1', ''])
    report(`Check: ${RIDDLES} riddles of 6×6, the whole process, per riddle over ${RUNS} runs`, [
      ['command', ...TIMING_HEADERS, 'peak MB', '× clingo', `at least ${TARGET}×`],
      ...rows,
    ])
  })
}

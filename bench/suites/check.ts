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
const RUNS = 7
const PEER_RIDDLES = 30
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
  const riddles = made.map(checkedRiddle)

  inScratchFolder((folder) => {
    const commands = Object.entries(files).map(([name, text], index) => {
      const file = join(folder, `riddles-${index}.json`)
      writeFileSync(file, text)
      return { name, args: [GRIDWRIGHT, 'check', '--json', file] }
    })
    // In turns, so that a change in the machine's load falls on all alike.
    const rounds = Array.from({ length: RUNS }, (_, round) => ({
      ours: commands.map(({ name, args }) => {
        const { ms, stdout } = runNode(args)
        if (stdout !== expected) throw new Error(`check gave a wrong answer on the ${name}`)
        return ms / RIDDLES
      }),
      peer: timeClingo(riddles.slice(round * PEER_RIDDLES, (round + 1) * PEER_RIDDLES))?.whole.p50,
    }))
    const peerTimes = rounds.flatMap(({ peer }) => peer ?? [])
    const clingo = peerTimes.length > 0 ? timingOf(peerTimes) : undefined
    const rows = commands.map(({ name, args }, index) => {
      const timing = timingOf(rounds.map(({ ours }) => ours[index]))
      const ratio = clingo && clingo.p50 / timing.p50
      const comparison = ratio ? [ratio.toFixed(0), verdict(ratio >= TARGET)] : ['', '']
      return [`check --json, ${name}`, ...timingCells(timing), peakMegabytesOf(args), ...comparison]
    })
    if (clingo)
      rows.push([`clingo, each run's median of ${PEER_RIDDLES}`, ...timingCells(clingo), '', '1', ''])
    report(`Check: ${RIDDLES} riddles of 6×6, the whole process, per riddle over ${RUNS} runs`, [
      ['command', ...TIMING_HEADERS, 'peak MB', '× clingo', `at least ${TARGET}×`],
      ...rows,
    ])
  })
}

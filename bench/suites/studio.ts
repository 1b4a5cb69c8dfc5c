import { parseArgs } from 'node:util'
import { percentile } from '@/core/statistics'
import { chosenParts, ratioCell, report, SPREAD_HEADERS, spreadCells, type Suite } from '../measure'
import { boardVerdicts, riddleVerdicts, slotCandidates, type Answers } from '../studio/answers'
import { largestGrid } from '../studio/largest-grid'
import { launches } from '../studio/launch'
import { Stage } from '../studio/stage'
import type { Paints } from '../studio/stopwatch'

interface Comparison {
  readonly peer: Stage | undefined
  readonly rounds: number
}

type Part = (stage: Stage, comparison: Comparison) => Promise<void>

const PEER_ROUNDS = 3

/** This checkout and its peer take turns, so that a slow spell of the machine falls on both. */
function answering(title: string, targetMs: number, measure: (stage: Stage) => Promise<Answers>): Part {
  return async (stage, { peer, rounds }) => {
    const ours: Answers[] = []
    const theirs: Answers[] = []
    for (let round = 0; round < rounds; round++) {
      ours.push(await measure(stage))
      if (peer) theirs.push(await measure(peer))
    }

    const paintsOf = (runs: readonly Answers[]): Paints[] => runs.flatMap(({ result }) => result)
    const timesOf = (runs: readonly Answers[], until: keyof Paints): number[] =>
      paintsOf(runs).map((paints) => paints[until])
    function rowsOf(runs: readonly Answers[], whose: string): string[][] {
      const row = (name: string, until: keyof Paints): string[] => [
        name,
        ...spreadCells(timesOf(runs, until)),
        ratioCell(
          percentile(timesOf(runs, until), 0.95),
          peer ? percentile(timesOf(theirs, until), 0.95) : targetMs,
        ),
        String(Math.max(...runs.map(({ megabytes }) => megabytes))),
      ]
      const interim = paintsOf(runs).filter(({ fresh, exact }) => exact > fresh).length
      return [
        row(`${whose} answer`, 'fresh'),
        ...(interim > 0 ? [row(`${whose} exact count, which came later in ${interim}`, 'exact')] : []),
      ]
    }
    report(`${title}, in ms, over ${paintsOf(ours).length} runs`, [
      ['to', ...SPREAD_HEADERS, `p95 against ${peer ? 'the peer' : targetMs}`, 'peak MB'],
      ...rowsOf(ours, 'the'),
      ...(peer ? rowsOf(theirs, 'the peer’s') : []),
    ])
  }
}

const PARTS: Readonly<Record<string, Part>> = {
  riddle: answering('Keystroke to painted verdict, 6×6 riddle', 50, riddleVerdicts),
  board: answering('Keystroke to painted verdict, 11×11 math board', 50, boardVerdicts),
  slots: answering('Click on a slot to painted candidates, 15×15', 100, slotCandidates),
  largest: largestGrid,
  launch: launches,
}

// Usage: npm run bench -- studio [--part riddle|board|slots|largest|launch] [--peer BUILT_CHECKOUT] [--rounds N]
export const suite: Suite = (args) =>
  Stage.use(async (stage) => {
    const options = { peer: { type: 'string' }, rounds: { type: 'string' } } as const
    const { values } = parseArgs({ args: [...args], options, strict: false })
    const peer = typeof values.peer === 'string' ? stage.peer(values.peer) : undefined
    const rounds = Number(values.rounds ?? (peer ? PEER_ROUNDS : 1))
    for (const part of chosenParts(PARTS, args)) await part(stage, { peer, rounds })
  })

import type { Work } from '@/core/work'
import type { Equation } from '../../rules/equations'
import { ascending, type MathPuzzle } from '../../rules/model'
import { spansOf, subtractSpans, type Spans } from '../../rules/spans'
import { RUNGS, type MathExplanation, type MathStep, type Stall } from '../../rules/trace'
import { boardOf, valuesOn } from './board'
import { Desk, type Move, type Taken } from './desk'
import { gradeOf, measure, opensStall, scoreOf, tierOfMove, TOP_SCORE } from './grade'
import { climb } from './ladder'
import { Meter } from './meter'
import type { Options } from './reading'
import { topologyOf } from './topology'

/**
 * Solves a board as a person would. To go on from a player's entries, pass `withEntries(puzzle, entries)`.
 * Given `equations`, it reads those alone, and its steps cite them by their indexes there.
 */
export function* explain(
  puzzle: MathPuzzle,
  maxTier: number = RUNGS.length,
  equations?: readonly Equation[],
): Work<MathExplanation> {
  const board = boardOf(puzzle, equations)
  const desk = new Desk(
    board,
    valuesOn(board, puzzle.grid),
    puzzle.bank && ascending(puzzle.bank),
    new Meter(),
  )
  const topology = topologyOf(board, desk.open)
  const { end, taken } = yield* climb(desk.fork(), { tier: maxTier, chain: Infinity })

  const indexes = new Map(taken.map(({ move }, index) => [move, index]))
  const steps: MathStep[] = []
  const stalls: Stall[] = []
  for (const [index, step] of taken.entries()) {
    if (opensStall(taken, index)) stalls.push(yield* stallOn(desk, index))
    steps.push(takeAndRecord(desk, step, indexes))
    desk.meter.spent += 4 * board.lines.length
    if (desk.meter.isDue) yield desk.meter.report()
  }
  if (end === 'stalled') stalls.push(yield* stallOn(desk, steps.length))

  yield desk.meter.report()

  const measures = measure(taken)
  const endsInNewStall = end === 'stalled' && (taken.at(-1)?.move.left.length ?? 1) === 1
  return {
    end,
    grade: end === 'solved' ? gradeOf(measures) : null,
    score: end === 'solved' ? scoreOf(measures) : TOP_SCORE,
    guessing: steps.some(({ technique }) => technique === 'what-if'),
    signals: {
      tier: measures.tier,
      depth: measures.depth,
      stalls: measures.stalls + Number(endsInNewStall),
      openings: steps.at(0)?.technique === 'one-unknown' ? steps[0].moves : 0,
      equations: board.lines.length,
      ...topology,
    },
    steps,
    stalls,
  }
}

function spansFor({ board: { range } }: Desk, options: Options): Spans {
  return options ? spansOf(options) : [[range.min, range.max]]
}

function* stallOn(desk: Desk, step: number): Work<Stall> {
  const holes = []
  for (const slot of desk.open) {
    holes.push({ cell: desk.board.cells[slot], candidates: spansFor(desk, desk.candidates(slot, 'marks')) })
    if (desk.meter.isDue) yield desk.meter.report()
  }
  return { step, holes: holes.sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]) }
}

function takeAndRecord(desk: Desk, { move, choices }: Taken, indexes: ReadonlyMap<Move, number>): MathStep {
  const { cells, lines, linesOf } = desk.board
  const { technique, slot, left, depth } = move
  const tier = tierOfMove(move)
  const step = {
    technique,
    tier,
    premises: ascending(move.premises.flatMap((premise) => indexes.get(premise) ?? [])),
    depth,
    moves: choices,
    stall: tier > 1,
    equations: move.lines.map((line) => lines[line].equation),
    allowed: move.allowed.map(spansOf),
    ready: ascending(lines.filter((_, line) => desk.holesIn[line] === 1).map(({ equation }) => equation)),
    unlocks: [],
    ...(move.refuted && { refuted: move.refuted }),
    ...(left.length === 0 && { contradiction: true as const }),
  }
  if (slot === undefined) return step

  const cell = cells[slot]
  const candidates = spansOf(left)
  const removed = subtractSpans(spansFor(desk, desk.options(slot, 'marks')), candidates)
  const narrowed = { cell, candidates, removed }
  desk.take(move)
  if (left.length !== 1) return { ...step, narrowed }
  const unlocks = linesOf[slot]
    .filter((line) => desk.holesIn[line] === 1)
    .flatMap((line) => lines[line].slots.filter((other) => desk.isOpen(other)).map((other) => cells[other]))
  return { ...step, narrowed, placed: { cell, value: left[0] }, unlocks }
}

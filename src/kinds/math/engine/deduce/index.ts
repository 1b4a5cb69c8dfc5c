import type { Work } from '@/core/work'
import type { Equation } from '../../rules/equations'
import { ascending, type MathPuzzle } from '../../rules/model'
import { spansOf, subtractSpans, type Spans } from '../../rules/spans'
import { RUNGS, type MathExplanation, type MathStep, type Stall } from '../../rules/trace'
import { boardOf, valuesOn } from './board'
import { PartialSolution, type Move, type Taken } from './partial-solution'
import { gradeOf, measure, opensStall, scoreOf, tierOfMove, TOP_SCORE } from './grade'
import { climb } from './ladder'
import { Meter } from './meter'
import type { Options } from './reading'
import { topologyOf } from './topology'

/**
 * Solves a board as a person would. To go on from a player's values, pass `withValues(puzzle, values)`.
 * Given `equations`, it reads those alone, and its steps cite them by their indexes there.
 */
export function* explain(
  puzzle: MathPuzzle,
  maxTier: number = RUNGS.length,
  equations?: readonly Equation[],
): Work<MathExplanation> {
  const board = boardOf(puzzle, equations)
  const partial = new PartialSolution(
    board,
    valuesOn(board, puzzle.grid),
    puzzle.bank && ascending(puzzle.bank),
    new Meter(),
  )
  const topology = topologyOf(board, partial.open)
  const { end, taken } = yield* climb(partial.fork(), { tier: maxTier, chain: Infinity })

  const indexes = new Map(taken.map(({ move }, index) => [move, index]))
  const steps: MathStep[] = []
  const stalls: Stall[] = []
  for (const [index, step] of taken.entries()) {
    if (opensStall(taken, index)) stalls.push(yield* stallOn(partial, index))
    steps.push(takeAndRecord(partial, step, indexes))
    partial.meter.spent += 4 * board.lines.length
    if (partial.meter.isDue) yield partial.meter.report()
  }
  if (end === 'stalled') stalls.push(yield* stallOn(partial, steps.length))

  yield partial.meter.report()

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

function spansFor({ board: { range } }: PartialSolution, options: Options): Spans {
  return options ? spansOf(options) : [[range.min, range.max]]
}

function* stallOn(partial: PartialSolution, step: number): Work<Stall> {
  const holes = []
  for (const slot of partial.open) {
    holes.push({
      cell: partial.board.cells[slot],
      candidates: spansFor(partial, partial.candidates(slot, 'marks')),
    })
    if (partial.meter.isDue) yield partial.meter.report()
  }
  return { step, holes: holes.sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]) }
}

function takeAndRecord(
  partial: PartialSolution,
  { move, choices }: Taken,
  indexes: ReadonlyMap<Move, number>,
): MathStep {
  const { cells, lines, linesOf } = partial.board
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
    ready: ascending(lines.filter((_, line) => partial.holesIn[line] === 1).map(({ equation }) => equation)),
    unlocks: [],
    ...(move.refuted && { refuted: move.refuted }),
    ...(left.length === 0 && { contradiction: true as const }),
  }
  if (slot === undefined) return step

  const cell = cells[slot]
  const candidates = spansOf(left)
  const removed = subtractSpans(spansFor(partial, partial.options(slot, 'marks')), candidates)
  const narrowed = { cell, candidates, removed }
  partial.take(move)
  if (left.length !== 1) return { ...step, narrowed }
  const unlocks = linesOf[slot]
    .filter((line) => partial.holesIn[line] === 1)
    .flatMap((line) =>
      lines[line].slots.filter((other) => partial.isOpen(other)).map((other) => cells[other]),
    )
  return { ...step, narrowed, placed: { cell, value: left[0] }, unlocks }
}

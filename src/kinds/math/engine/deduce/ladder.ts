// The solver returns to the lowest rung after every value, and climbs only when that rung has no move.
import type { Work } from '@/core/work'
import { tierOf } from '../../rules/trace'
import type { PartialSolution, Move, Taken } from './partial-solution'
import { pencilMarks } from './pencil'
import {
  crossing,
  falseLine,
  lastValue,
  oneEquation,
  oneUnknown,
  onlyPlace,
  ranked,
  wrongBank,
} from './techniques'

/** A hole with more candidates is not worth supposing anything about. */
const MOST_SUPPOSITIONS = 12
/** Work units for all of a board's what-ifs together, and for the whole deduction, which then ends where it is. */
const WHAT_IF_BUDGET = 500_000
const BUDGET = 50_000_000

/** The techniques of tiers 1 to 3. Pencil marks and what-ifs follow them. */
const PLAIN_RUNGS: readonly (readonly ((partial: PartialSolution) => Move[])[])[] = [
  [oneUnknown],
  [oneEquation, lastValue],
  [crossing, onlyPlace],
]
const PENCIL_TIER = tierOf('pencil-marks')

export interface Route {
  readonly end: 'solved' | 'stalled' | 'contradiction'
  readonly taken: readonly Taken[]
}

/** Where the solver gives up. */
export interface Patience {
  readonly tier: number
  /** The most pencil steps that one value may take. */
  readonly chain: number
}

/** Solves the board as far as it can. */
export function* climb(partial: PartialSolution, patience: Patience): Work<Route> {
  const fault = wrongBank(partial) ?? falseLine(partial, [...partial.board.lines.keys()])
  if (fault) return { end: 'contradiction', taken: [{ move: fault, choices: 1 }] }
  return yield* proceed(partial, patience, partial.meter.spent + BUDGET)
}

function* proceed(partial: PartialSolution, patience: Patience, deadline: number): Work<Route> {
  const { meter, board } = partial
  const taken: Taken[] = []
  let supposing = WHAT_IF_BUDGET
  for (let tier = 1; partial.open.length > 0;) {
    if (tier > patience.tier || meter.spent > deadline) return { end: 'stalled', taken }
    // Reading every line of a large board takes long enough to need pauses.
    for (let line = 0; tier === 2 && line < board.lines.length; line++) {
      if (partial.holesIn[line] > 0) partial.reading(line, 'tiles')
      if (meter.isDue) yield meter.report()
    }

    let steps: readonly Taken[]
    if (tier < PENCIL_TIER) steps = simplest(partial, PLAIN_RUNGS[tier - 1])
    else if (tier === PENCIL_TIER) steps = yield* pencilMarks(partial, patience.chain)
    else {
      const until = meter.spent + supposing
      steps = yield* whatIf(partial, until)
      supposing = until - meter.spent
    }
    if (meter.isDue) yield meter.report()

    for (const step of steps) {
      partial.take(step.move)
      taken.push(step)
    }
    const last = steps.at(-1)?.move
    if (last?.left.length === 0) return { end: 'contradiction', taken }
    const fault = last?.slot === undefined ? undefined : falseLine(partial, board.linesOf[last.slot])
    if (fault) return { end: 'contradiction', taken: [...taken, { move: fault, choices: 1 }] }
    tier = last && (last.left.length === 1 || tier > PENCIL_TIER) ? 1 : tier + 1
  }
  return { end: 'solved', taken }
}

function simplest(
  partial: PartialSolution,
  techniques: readonly ((partial: PartialSolution) => Move[])[],
): Taken[] {
  const found: Move[] = []
  for (const technique of techniques) for (const move of technique(partial)) found.push(move)
  const moves = ranked(partial, found)
  return moves.length > 0 ? [{ move: moves[0], choices: moves.length }] : []
}

/** Tier 5. Suppose that a hole is 4; the lower rungs then reach a contradiction; so it is not 4. */
function* whatIf(partial: PartialSolution, deadline: number): Work<Taken[]> {
  const holes = partial.open
    .map((slot) => ({ slot, candidates: partial.candidates(slot, 'marks') ?? [] }))
    .filter(({ candidates }) => candidates.length > 0 && candidates.length <= MOST_SUPPOSITIONS)
    .sort((a, b) => a.candidates.length - b.candidates.length)

  for (const { slot, candidates } of holes) {
    if (partial.meter.spent > deadline) break
    const refuted: number[] = []
    const lines = new Set(partial.board.linesOf[slot])
    for (const value of candidates) {
      const trial = partial.fork()
      trial.take(trial.move('what-if', 'range', slot, [value], []))
      const { end, taken } = yield* proceed(trial, { tier: PENCIL_TIER, chain: Infinity }, deadline)
      if (end !== 'contradiction') continue
      refuted.push(value)
      for (const line of linesBehind(taken)) lines.add(line)
    }
    if (refuted.length === 0) continue
    const left = candidates.filter((value) => !refuted.includes(value))
    return [
      { move: { ...partial.move('what-if', 'marks', slot, left, [...lines], []), refuted }, choices: 1 },
    ]
  }
  return []
}

/** The lines on which the last of these moves rests. */
function linesBehind(taken: readonly Taken[]): number[] {
  const needed = new Set([taken[taken.length - 1].move])
  return taken.toReversed().flatMap(({ move }) => {
    if (!needed.has(move)) return []
    for (const premise of move.premises) needed.add(premise)
    return move.lines
  })
}

// The solver returns to the lowest rung after every value, and climbs only when that rung has no move.
import type { Work } from '@/core/work'
import { tierOf } from '../../rules/trace'
import type { Desk, Move, Taken } from './desk'
import { pencilMarks, settle } from './pencil'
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
/** Work units. Past the first, no what-if is begun; past the second, deduction ends where it is. */
const WHAT_IF_BUDGET = 1_500_000
const BUDGET = 100_000_000

export interface Route {
  readonly end: 'solved' | 'stalled' | 'contradiction'
  readonly taken: readonly Taken[]
}

type Rung = (desk: Desk) => Work<Taken[]>

const LADDER: readonly Rung[] = [
  simplest(oneUnknown),
  afterReading(simplest(oneEquation, lastValue)),
  simplest(crossing, onlyPlace),
  pencilMarks,
  whatIf,
]

/** Solves the desk as far as the rungs up to `maxTier` go. */
export function* climb(desk: Desk, maxTier: number): Work<Route> {
  const fault = wrongBank(desk) ?? falseLine(desk, [...desk.board.lines.keys()])
  if (fault) return { end: 'contradiction', taken: [{ move: fault, choices: 1 }] }
  return yield* proceed(desk, maxTier)
}

function* proceed(desk: Desk, maxTier: number): Work<Route> {
  const taken: Taken[] = []
  let spent = 0
  let supposing = 0
  for (let tier = 1; desk.values.some(Number.isNaN);) {
    const isWhatIf = tier === tierOf('what-if')
    if (tier > maxTier || spent > BUDGET || (isWhatIf && supposing > WHAT_IF_BUDGET))
      return { end: 'stalled', taken }
    const work = LADDER[tier - 1](desk)
    let next = work.next()
    for (; !next.done; next = work.next()) {
      spent += next.value
      if (isWhatIf) supposing += next.value
      yield next.value
      if (spent > BUDGET || (isWhatIf && supposing > WHAT_IF_BUDGET)) return { end: 'stalled', taken }
    }

    for (const step of next.value) desk.take(step.move)
    taken.push(...next.value)
    const last = next.value.at(-1)?.move
    if (last?.left.length === 0) return { end: 'contradiction', taken }
    const fault = last?.slot === undefined ? undefined : falseLine(desk, desk.board.linesOf[last.slot])
    if (fault) return { end: 'contradiction', taken: [...taken, { move: fault, choices: 1 }] }
    tier = last && (last.left.length === 1 || isWhatIf) ? 1 : tier + 1
  }
  return { end: 'solved', taken }
}

/** A rung that takes the simplest move of its techniques. */
function simplest(...techniques: ((desk: Desk) => Move[])[]): Rung {
  return function* (desk) {
    const moves = ranked(
      desk,
      techniques.flatMap((technique) => technique(desk)),
    )
    yield settle(desk)
    return moves.length > 0 ? [{ move: moves[0], choices: moves.length }] : []
  }
}

/** Reading every line of a large board takes long enough to need pauses. */
function afterReading(rung: Rung): Rung {
  return function* (desk) {
    for (const [line, holes] of desk.holesIn.entries()) {
      if (holes > 0) desk.reading(line, 'tiles')
      if (desk.spent > 10_000) yield settle(desk)
    }
    return yield* rung(desk)
  }
}

/** Tier 5. Suppose that a hole is 4; the lower rungs then reach a contradiction; so it is not 4. */
function* whatIf(desk: Desk): Work<Taken[]> {
  const holes = desk
    .openSlots()
    .map((slot) => ({ slot, candidates: desk.candidates(slot, 'marks') ?? [] }))
    .filter(({ candidates }) => candidates.length > 0 && candidates.length <= MOST_SUPPOSITIONS)
    .sort((a, b) => a.candidates.length - b.candidates.length)

  for (const { slot, candidates } of holes) {
    const left: number[] = []
    const lines = new Set(desk.board.linesOf[slot])
    for (const value of candidates) {
      const trial = desk.fork()
      trial.take(trial.move('what-if', 'range', slot, [value], []))
      const { end, taken } = yield* proceed(trial, tierOf('pencil-marks'))
      if (end !== 'contradiction') left.push(value)
      else for (const line of linesBehind(taken)) lines.add(line)
    }
    if (left.length === candidates.length) continue
    const refuted = candidates.filter((value) => !left.includes(value))
    return [
      {
        move: { ...desk.move('what-if', 'marks', slot, left, [...lines]), allowed: [], refuted },
        choices: 1,
      },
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

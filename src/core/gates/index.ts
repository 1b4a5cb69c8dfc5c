import type { Difficulty } from '../kind/difficulty'
import { canonicalJson } from '../hash'
import { outcomeOf, type Count, type Logic, type Signals, type Step } from '../kind/logic'
import { message, type Message } from '../messages'
import type { Work } from '../work'

/** A gate is named by the message `stage-NAME`. */
export type GateResult =
  | { readonly gate: string; readonly verdict: 'pass' }
  | { readonly gate: string; readonly verdict: 'fail' | 'unknown'; readonly reason: Message }

export type ClosedGate = Extract<GateResult, { reason: Message }>

export function passed(gate: string): GateResult {
  return { gate, verdict: 'pass' }
}

export function failed(gate: string, reason: Message): ClosedGate {
  return { gate, verdict: 'fail', reason }
}

export function isClosed(result: GateResult): result is ClosedGate {
  return result.verdict !== 'pass'
}

/** A puzzle, with the solution that its author or generator intends if there is one. */
export interface Candidate<Puzzle = unknown, Solution = unknown> {
  readonly puzzle: Puzzle
  readonly solution?: Solution
}

/** What a kind's independent checks found. When every gate passes, the solution and the rating are there. */
export interface Examination<Solution = unknown> {
  readonly gates: readonly GateResult[]
  readonly solution?: Solution
  readonly rating?: Rating
}

export interface Rating {
  readonly grade: Difficulty
  readonly score: number
  /** Absent for a kind that is not solved by deduction. */
  readonly guessing?: boolean
  readonly signals: Signals
}

/** The gates of a kind with a `Logic`: the counter says one, and the deducer arrives at that same one. */
export function* examineByLogic<Puzzle, Solution, S extends Step>(
  logic: Logic<Puzzle, Solution, S>,
  { puzzle, solution: intended }: Candidate<Puzzle, Solution>,
): Work<Examination<Solution>> {
  const count = yield* logic.count(puzzle, 2)
  const unique = uniquenessGate(count, intended)
  if (isClosed(unique)) return { gates: [unique] }

  const [solution] = count.solutions
  const explanation = yield* logic.explain(puzzle)
  const { grade, score, guessing, signals } = explanation
  if (grade === null) return { gates: [unique, failed('deduce', message('gate-not-deducible'))], solution }
  if (canonicalJson(logic.deduced(puzzle, explanation)) !== canonicalJson(solution)) {
    return { gates: [unique, failed('deduce', message('gate-proofs-disagree'))], solution }
  }
  return { gates: [unique, passed('deduce')], solution, rating: { grade, score, guessing, signals } }
}

function uniquenessGate(count: Count, intended: unknown): GateResult {
  if (count.found > 1) return failed('count', message('gate-several-solutions'))
  if (!count.exhausted) return { gate: 'count', verdict: 'unknown', reason: message('gate-count-unknown') }
  if (outcomeOf(count) === 'none') return failed('count', message('gate-no-solution'))
  const differs = intended !== undefined && canonicalJson(intended) !== canonicalJson(count.solutions[0])
  return differs ? failed('count', message('gate-other-solution')) : passed('count')
}

import type { Assets } from '../kind/assets'
import {
  failed,
  isClosed,
  passed,
  type Candidate,
  type ClosedGate,
  type Examination,
  type GateResult,
  type Rating,
} from './index'
import { canonicalJson, hashValue } from '../hash'
import type { AnyPuzzle, Kind } from '../kind'
import { message } from '../messages'
import { isError } from '../messages/problem'
import type { Work } from '../work'

/** What the gates found, bound to the puzzle that they examined by its hash. */
export interface Evidence extends Rating {
  readonly puzzleHash: string
  /** Of answers that do not follow from the puzzle, so that no gate could tell a changed one. */
  readonly solutionHash?: string
  /** Of the kind's checks. Without it, 1. */
  readonly checksVersion?: number
  readonly gates: readonly GateResult[]
}

export interface Proven {
  readonly puzzle: AnyPuzzle
  readonly solution: unknown
  readonly evidence: Evidence
}

export type GateRun =
  | { readonly type: 'published'; readonly proven: Proven }
  /** With as much as the gates did find. */
  | ({ readonly type: 'withheld'; readonly gate: ClosedGate } & Examination)

/** Runs every gate. Only a puzzle that passes them all is published. */
export function* runGates(kind: Kind, candidate: Candidate<AnyPuzzle>, assets: Assets): Work<GateRun> {
  const { puzzle } = candidate
  const error = kind.validate(puzzle).find(isError)
  if (error) return withheld([], failed('rules', error.message))

  const examination = yield* kind.examine(candidate, assets)
  const { solution, rating } = examination
  const gates = [passed('rules'), ...examination.gates]
  const closed = gates.find(isClosed)
  if (closed) return { type: 'withheld', gate: closed, gates, solution, rating }
  if (!rating) throw new Error(`The ${kind.id} gates all passed but gave no rating`)

  if (!survivesRoundTrip(kind, { puzzle, solution })) {
    return withheld(gates, failed('round-trip', message('gate-round-trip')))
  }
  const evidence = {
    puzzleHash: hashValue(puzzle),
    solutionHash: kind.logic ? undefined : hashValue(solution),
    checksVersion: kind.checksVersion,
    ...rating,
    gates: [...gates, passed('round-trip')],
  }
  return { type: 'published', proven: { puzzle, solution, evidence } }
}

function withheld(before: readonly GateResult[], gate: ClosedGate): GateRun {
  return { type: 'withheld', gate, gates: [...before, gate] }
}

/** Written as JSON, read back, opened as a draft and compiled, it must still be the same puzzle. */
function survivesRoundTrip(kind: Kind, candidate: Candidate<AnyPuzzle>): boolean {
  const puzzle = kind.schemas.puzzle.safeParse(JSON.parse(JSON.stringify(candidate.puzzle)))
  const solution = kind.schemas.solution.safeParse(JSON.parse(JSON.stringify(candidate.solution)))
  if (!puzzle.success || !solution.success) return false
  const reread = kind.compile(kind.toDraft({ puzzle: puzzle.data, solution: solution.data }))
  if (!reread.candidate || reread.problems.some(isError)) return false
  return canonicalJson(kind.essence(reread.candidate)) === canonicalJson(kind.essence(candidate))
}

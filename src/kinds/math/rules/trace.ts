import type { Cell } from '@/core/grid/cells'
import type { Explanation, Step } from '@/core/kind/logic'
import type { CellValue } from './model'
import type { Spans } from './spans'

/** The rungs of the ladder. A step's tier is its rung's place here, from 1. Each is named by `math-rung-NAME`. */
export const RUNGS = ['one-unknown', 'one-equation', 'crossing', 'pencil-marks', 'what-if'] as const
export type Rung = (typeof RUNGS)[number]

export function tierOf(rung: Rung): number {
  return RUNGS.indexOf(rung) + 1
}

export const TECHNIQUES = {
  check: 'one-unknown',
  'one-unknown': 'one-unknown',
  bounds: 'one-equation',
  factors: 'one-equation',
  tiles: 'one-equation',
  'last-value': 'one-equation',
  crossing: 'crossing',
  'only-place': 'crossing',
  'pencil-marks': 'pencil-marks',
  'what-if': 'what-if',
} as const satisfies Record<string, Rung>
export type Technique = keyof typeof TECHNIQUES

export interface HoleCandidates {
  readonly cell: Cell
  readonly candidates: Spans
}

/** `candidates` are the ones that are left. */
interface Narrowing extends HoleCandidates {
  readonly removed: Spans
}

/** Equations are named by their index in `equationsOf(puzzle.grid)`. */
export interface MathStep extends Step {
  readonly technique: Technique
  /** The equations that it reads. */
  readonly equations: readonly number[]
  /** What each of those equations allows in the hole, by itself. Empty for techniques that read none that way. */
  readonly allowed: readonly Spans[]
  /** The equations that had exactly one hole left before it. */
  readonly ready: readonly number[]
  /** What it does to its hole. Absent only if it finds a contradiction that lies in no one hole. */
  readonly narrowed?: Narrowing
  /** The value that it writes. Absent if it only leaves pencil marks. */
  readonly placed?: CellValue
  /** The holes that this value leaves as the last one in an equation. */
  readonly unlocks: readonly Cell[]
  /** For a what-if, the values that were tried and led to a contradiction. */
  readonly refuted?: readonly number[]
  /** It finds that the board has no solution, and is the last step. */
  readonly contradiction?: true
}

/** A point at which no equation gives a value by itself. */
export interface Stall {
  /** The index of the step that comes next; the number of steps if deduction ends here. */
  readonly step: number
  /** Every hole that is left, with what its equations allow. */
  readonly holes: readonly HoleCandidates[]
}

export interface MathExplanation extends Explanation<MathStep> {
  readonly stalls: readonly Stall[]
}

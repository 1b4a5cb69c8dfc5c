import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { TECHNIQUES, tierOf } from '../../rules/trace'
import type { Move, Taken } from './partial-solution'

/** A board of one-unknown steps is Easy up to this depth, and Normal beyond it. */
export const EASY_DEPTH = 2
/** The score of a board that cannot be deduced. Each grade has a quarter of the scale below it. */
export const TOP_SCORE = 100

/** How much a step of each tier adds to the effort. */
const EFFORT = [1, 4, 6, 5, 20]
/** The effort that earns half of a grade's quarter. */
const MIDDLING_EFFORT = 30

export interface Measures {
  readonly tier: number
  readonly depth: number
  readonly stalls: number
  readonly effort: number
}

export function tierOfMove({ technique }: Move): number {
  return tierOf(TECHNIQUES[technique])
}

/** A stall lasts from the first step above tier 1 until a value is written. */
export function opensStall(taken: readonly Taken[], index: number): boolean {
  return tierOfMove(taken[index].move) > 1 && (index === 0 || taken[index - 1].move.left.length === 1)
}

export function measure(taken: readonly Taken[]): Measures {
  let [tier, depth, stalls, effort] = [0, 0, 0, 0]
  for (const [index, { move }] of taken.entries()) {
    tier = Math.max(tier, tierOfMove(move))
    depth = Math.max(depth, move.depth)
    stalls += Number(opensStall(taken, index))
    effort += EFFORT[tierOfMove(move) - 1]
  }
  return { tier, depth, stalls, effort: effort + depth }
}

export function gradeOf({ tier, depth }: Pick<Measures, 'tier' | 'depth'>): Difficulty {
  if (tier >= tierOf('pencil-marks')) return 'expert'
  if (tier > 1) return 'hard'
  return depth > EASY_DEPTH ? 'normal' : 'easy'
}

export function scoreOf(measures: Measures): number {
  const within = measures.effort / (measures.effort + MIDDLING_EFFORT)
  const score = ((DIFFICULTIES.indexOf(gradeOf(measures)) + within) * TOP_SCORE) / DIFFICULTIES.length
  return Math.floor(score * 10) / 10
}

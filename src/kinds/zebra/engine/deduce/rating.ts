import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import type { Signals } from '@/core/kind/logic'
import type { RiddleStep } from '../../rules/trace'
import type { ReadClue } from './clue'

/** The hardest tier of each level that needs no what-if. Whatever is harder is Expert too. */
export const TOP_TIER: Readonly<Record<Difficulty, number>> = { easy: 1, normal: 2, hard: 4, expert: 5 }

export function hardestTier(steps: readonly RiddleStep[]): number {
  return steps.reduce((hardest, step) => Math.max(hardest, step.tier), 1)
}

/** A riddle in which this share of the clues offer alternatives is not Easy, however direct its steps. */
export const TOO_MANY_FOR_EASY = 1 / 3
/** The values at which these two signals earn half of their points. */
const SEVERAL_ADVANCED_STEPS = 2
const FEW_MOVES = 4

/** The share of the clues that offer alternatives, as "either … or" does. */
export function alternativesIn(clues: readonly ReadClue[]): number {
  return clues.filter(({ choices }) => choices.length > 0).length / Math.max(1, clues.length)
}

/** The hardest level that a riddle with so many items can be without a what-if: a tiny one is soon tried through. */
export function ceilingFor(entities: number): Difficulty {
  if (entities < 6) return 'normal'
  return entities < 8 ? 'hard' : 'expert'
}

/** The hardest tier needed, adjusted for many alternatives and for a tiny size. It decides the grade. */
export function rankOf(tier: number, alternatives: number, entities: number): number {
  if (tier > TOP_TIER.expert) return tier
  const floor = alternatives >= TOO_MANY_FOR_EASY ? TOP_TIER.normal : TOP_TIER.easy
  return Math.min(Math.max(tier, floor), TOP_TIER[ceilingFor(entities)])
}

export function gradeOf(rank: number): Difficulty {
  return DIFFICULTIES.find((level) => rank <= TOP_TIER[level]) ?? 'expert'
}

export interface Measures {
  readonly steps: number
  readonly direct: number
  readonly depth: number
  /** The share of the steps during which the average item has no place. */
  readonly openness: number
  readonly moves: number
  readonly stalls: number
  /** The steps that need more than Normal's techniques. */
  readonly advanced: number
  readonly alternatives: number
}

export function measuresOf(steps: readonly RiddleStep[], entities: number, alternatives: number): Measures {
  let placed = 0
  let waiting = 0
  for (const { effects } of steps) {
    waiting += entities - placed
    for (const fact of effects) if (fact.holds && 'position' in fact) placed++
  }
  return {
    steps: steps.length,
    direct: steps.filter((step) => step.because.length === 0).length,
    depth: deepest(steps),
    openness: steps.length === 0 ? 1 : waiting / (entities * steps.length),
    moves: steps.reduce((sum, step) => sum + step.moves, 0) / Math.max(1, steps.length),
    stalls: steps.filter((step) => step.stall).length,
    advanced: steps.filter((step) => step.tier > TOP_TIER.normal).length,
    alternatives,
  }
}

/** Ten points a rank, and under ten more from the signals, so a harder grade always scores higher. */
export function scoreOf(rank: number, { alternatives, advanced, moves }: Measures): number {
  const strain =
    (alternatives + advanced / (advanced + SEVERAL_ADVANCED_STEPS) + FEW_MOVES / (FEW_MOVES + moves)) / 3
  return rounded(10 * rank + 9.9 * strain)
}

export function signalsOf(measures: Measures): Signals {
  const { openness, moves, alternatives } = measures
  return {
    ...measures,
    openness: Math.round(100 * openness),
    moves: rounded(moves),
    alternatives: Math.round(100 * alternatives),
  }
}

function deepest(steps: readonly RiddleStep[]): number {
  return steps.reduce((depth, step) => Math.max(depth, step.depth), 0)
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100
}

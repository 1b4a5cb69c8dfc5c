import type { Difficulty } from '@/core/difficulty'
import type { Signals } from '@/core/logic'
import type { RiddleStep } from '../../rules/trace'

/** The hardest tier of each level that needs no what-if. Whatever is harder is Expert too. */
export const TOP_TIER: Readonly<Record<Difficulty, number>> = { easy: 1, normal: 2, hard: 4, expert: 5 }

export function hardestTier(steps: readonly RiddleStep[]): number {
  return steps.reduce((hardest, step) => Math.max(hardest, step.tier), 1)
}

export function gradeOf(tier: number): Difficulty {
  if (tier <= TOP_TIER.easy) return 'easy'
  if (tier <= TOP_TIER.normal) return 'normal'
  return tier <= TOP_TIER.hard ? 'hard' : 'expert'
}

/** Ten points for the hardest tier, and up to ten more for how much work there is. */
export function scoreOf(steps: readonly RiddleStep[]): number {
  const effort = steps.reduce((sum, step) => sum + step.tier - 1, 0) + deepest(steps) / 4
  return rounded(10 * hardestTier(steps) + (9.9 * effort) / (effort + 20))
}

export function signalsOf(steps: readonly RiddleStep[], entities: number): Signals {
  const total = Math.max(1, steps.length)
  let placed = 0
  let waiting = 0
  for (const { effects } of steps) {
    waiting += entities - placed
    placed += effects.filter((fact) => fact.holds && 'position' in fact).length
  }
  return {
    steps: steps.length,
    direct: steps.filter((step) => step.because.length === 0).length,
    depth: deepest(steps),
    openness: steps.length === 0 ? 100 : Math.round((100 * waiting) / (entities * total)),
    moves: rounded(steps.reduce((sum, step) => sum + step.moves, 0) / total),
    stalls: steps.filter((step) => step.stall).length,
  }
}

function deepest(steps: readonly RiddleStep[]): number {
  return steps.reduce((depth, step) => Math.max(depth, step.depth), 0)
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100
}

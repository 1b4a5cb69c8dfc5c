import type { Difficulty } from '@/core/kind/difficulty'

/** What steers generation towards a level. The rating alone decides whether a puzzle reached it. */
export interface Profile {
  readonly openness: number
  /** The word score that the fill prefers. */
  readonly aim: number
}

const PROFILES: Readonly<Record<Difficulty, Profile>> = {
  easy: { openness: 0, aim: 100 },
  normal: { openness: 0, aim: 56 },
  hard: { openness: 1, aim: 49 },
  expert: { openness: 2, aim: 36 },
}

/** With no level asked for, the most familiar words make the best puzzle. */
export function profileFor(difficulty: Difficulty = 'easy'): Profile {
  return PROFILES[difficulty]
}

/** Below this score, a word costs twice as much a point: one obscure answer spoils more than a household word mends. */
const FAIR = 55

/** How much the fill wants a word, from 0 to 100. */
export function appeal(score: number, aim: number): number {
  const obscurity = Math.max(0, Math.min(aim, FAIR) - score)
  return Math.max(0, 100 - Math.round(((Math.abs(score - aim) + obscurity) * 3) / 4))
}

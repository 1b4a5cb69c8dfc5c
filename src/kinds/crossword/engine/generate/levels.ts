import type { Difficulty } from '@/core/difficulty'

/** What steers generation towards a level. The rating alone decides whether a puzzle reached it. */
export interface Profile {
  readonly openness: number
  /** The word score that the fill prefers. */
  readonly aim: number
}

const PROFILES: Readonly<Record<Difficulty, Profile>> = {
  easy: { openness: 0, aim: 100 },
  normal: { openness: 0, aim: 60 },
  hard: { openness: 1, aim: 52 },
  expert: { openness: 2, aim: 42 },
}

export function profileFor(difficulty: Difficulty = 'easy'): Profile {
  return PROFILES[difficulty]
}

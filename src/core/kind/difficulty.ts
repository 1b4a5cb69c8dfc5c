export const DIFFICULTIES = ['easy', 'normal', 'hard', 'expert'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** The other levels, nearest first; of two equally near, the easier. */
export function levelsNear(level: Difficulty): Difficulty[] {
  const distance = (other: Difficulty): number =>
    Math.abs(DIFFICULTIES.indexOf(other) - DIFFICULTIES.indexOf(level))
  return DIFFICULTIES.filter((other) => other !== level).sort((a, b) => distance(a) - distance(b))
}

import { canonicalJson, hashText } from '@/core/hash'
import type { Clue, Riddle } from './model'
import { atomsIn, bare } from './relations'

const CODE_LENGTH = 8

/**
 * The code by which an author vouches that a clue's sentence says what its logic does. It is made from both, and
 * from the labels of the positions that the logic names, so it lapses when any of them changes. Files store it.
 */
export function confirmationOf(clue: Clue, { axis }: Pick<Riddle, 'axis'>): string {
  const labels = atomsIn(clue).flatMap(
    (atom) => ('position' in atom && axis?.labels[atom.position - 1]) || [],
  )
  return hashText(canonicalJson([clue.text, bare(clue), labels]).normalize()).slice(0, CODE_LENGTH)
}

export function isConfirmed(clue: Clue, cast: Pick<Riddle, 'axis'>): boolean {
  return clue.confirmed !== undefined && clue.confirmed === confirmationOf(clue, cast)
}

export function confirmed(clue: Clue, cast: Pick<Riddle, 'axis'>): Clue {
  return { ...clue, confirmed: confirmationOf(clue, cast) }
}

/** The clue as its theme will word it. */
export function unworded({ text, confirmed: _, ...clue }: Clue): Clue {
  return clue
}

import type { Recipe } from '@/core/generation'
import { hashValue } from '@/core/hash'
import type { StoredGame } from '@/core/play/saved-game'
import type { GoodRecord } from '../records'

/** The publisher's own copy of a puzzle that was played. What goes to players has no recipe, so this gives it. */
export interface Traced {
  readonly id: string
  /** False if the puzzle with the game's id has been edited since. It then gives neither recipe nor answers. */
  readonly isSame: boolean
  readonly recipe?: Recipe
  readonly solution?: unknown
}

type Known = Pick<GoodRecord, 'id' | 'candidate' | 'recipe'>

/** Looks for the very puzzle, under any id, and else for its id. */
export function traceGame({ id, puzzleHash }: StoredGame, records: readonly Known[]): Traced | undefined {
  const named = records.filter((record) => String(record.id) === id)
  const same = [...named, ...records].find(({ candidate }) => hashValue(candidate.puzzle) === puzzleHash)
  if (same)
    return { id: String(same.id), isSame: true, recipe: same.recipe, solution: same.candidate.solution }
  return named.length > 0 ? { id, isSame: false } : undefined
}

/** The game with what it lacks, from the puzzle that it was traced to. */
export function withTraced<T extends StoredGame & { readonly solution?: unknown }>(
  game: T,
  traced?: Traced,
): T {
  // A report holds all the answers that its player had, and must be replayed with no more.
  const solution = 'outcome' in game ? game.solution : traced?.solution
  return { ...game, solution, recipe: game.recipe ?? traced?.recipe }
}

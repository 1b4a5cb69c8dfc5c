import type { Candidate } from '../gates'
import { hashValue } from '../hash'
import type { Play } from './index'

export function unwordedHashOf(play: Play, puzzle: unknown): string {
  return hashValue(play.unworded?.(puzzle) ?? puzzle)
}

/** Only for a kind whose answers do not follow from its puzzle. */
export function answersHashOf(play: Play, { solution }: Candidate): string | undefined {
  return play.solve || solution === undefined ? undefined : hashValue(solution).slice(0, 12)
}

/** What a save or a report says of the puzzle that it was played on. */
export interface SavedPuzzle {
  readonly puzzle: unknown
  readonly puzzleHash: string
  readonly answersHash?: string
  readonly solution?: unknown
}

/** Whether saved moves mean the same on this puzzle, which may have been reworded since. */
export function isSamePuzzle(play: Play, saved: SavedPuzzle, candidate: Candidate): boolean {
  const [then, now] = [saved.answersHash ?? answersHashOf(play, saved), answersHashOf(play, candidate)]
  const bothAnswered = then !== undefined && now !== undefined
  if (bothAnswered && then !== now) return false
  if (hashValue(candidate.puzzle) === saved.puzzleHash) return true
  if (unwordedHashOf(play, saved.puzzle) !== unwordedHashOf(play, candidate.puzzle)) return false
  return bothAnswered || (play.looksAlike?.(saved.puzzle, candidate.puzzle) ?? true)
}

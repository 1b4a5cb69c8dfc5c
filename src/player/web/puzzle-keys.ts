import type { Candidate } from '@/core/gates'
import { hashValue } from '@/core/hash'
import type { Play } from '@/core/play'
import { answersHashOf, unwordedHashOf } from '@/core/play/same-puzzle'

export interface PuzzleKeys {
  /** Names its progress within a publication. It outlasts a rewording, and no change to the grid, logic or answers. */
  readonly key: string
  /** The hash of the puzzle word for word, and then that of any answers. Version 1 of progress is stored under it. */
  readonly exactKey: string
}

/** Players' games are found by these, so they must stay as they are from release to release. */
export function keysOf(play: Play, candidate: Candidate): PuzzleKeys {
  const answers = answersHashOf(play, candidate)
  const ending = answers === undefined ? '' : `-${answers}`
  return {
    key: hashValue([unwordedHashOf(play, candidate.puzzle), ending]).slice(0, 16),
    exactKey: hashValue(candidate.puzzle) + ending,
  }
}

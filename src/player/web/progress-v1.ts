import { readEvents, restoreGame, verdictOf } from '@/core/play/game'
import type { Play } from '@/core/play'
import { readProgress } from '../game/read-progress'
import type { VersionedStorage } from '../game/versioned-storage'
import type { Listed } from './collection'

// Version 1 stored a game under its puzzle's exact key, for every bundle at once, and did not tell a reveal from a solve.

const answersPart = (exactKey: string): string | undefined => /^\w{64}-(\w+)$/.exec(exactKey)?.[1]

/** The name of each puzzle's version 1 record. A reworded crossword is known by its answers. */
export function findVersion1(
  storage: VersionedStorage,
  puzzles: readonly Listed[],
  playOf: (puzzle: Listed) => Play,
): Map<Listed, string> {
  const names = new Set(storage.names())
  const exact = new Set(puzzles.map(({ exactKey }) => exactKey))
  const others = [...names].filter((name) => !exact.has(name) && answersPart(name))

  /** 0 if its moves do not fit. */
  function advancement(name: string, listed: Listed): number {
    const stored = storage.read(name)
    if (stored.type !== 'found') return 0
    const { solved, events } = stored.value
    try {
      const moves = events ? readEvents(playOf(listed), listed.puzzle, readProgress(stored.value).events) : []
      return solved === true ? Number.MAX_VALUE : moves.length
    } catch {
      return 0
    }
  }

  const found = new Map<Listed, string>()
  for (const listed of puzzles) {
    const answers = answersPart(listed.exactKey)
    const reworded = others
      .filter((name) => answers && name.endsWith(answers) && advancement(name, listed) > 0)
      .sort((a, b) => advancement(b, listed) - advancement(a, listed))
    const name = names.has(listed.exactKey) ? listed.exactKey : reworded.at(0)
    if (name !== undefined) found.set(listed, name)
  }
  return found
}

export function fromVersion1(
  { solved, ...record }: Record<string, unknown>,
  listed: Listed,
  play: Play,
): Record<string, unknown> {
  if (solved !== true) return { ...record, status: 'started' }
  if (!play.isRevealed || !record.events) return { ...record, status: 'solved' }
  try {
    const { results } = restoreGame(play, listed, readProgress(record).events)
    return { ...record, status: verdictOf('solved', results) }
  } catch {
    // Opening the puzzle reports the damage.
    return { ...record, status: 'solved' }
  }
}

import type { Audit } from '@/core/audit'
import { gamesThrough, type Game } from '@/core/game'
import { hashValue } from '@/core/hash'
import type { Work } from '@/core/work'
import type { Played } from '@/documents/save'
import { callerFor } from '@/host/engine'
import type { PlayTasks } from '@/host/play-tasks'
import { inSlices } from '@/player/game/slices'
import { backgroundEngine } from '../state/engines'
import { useProject } from '../state/project'
import { compiledOf } from '../state/puzzles'

export interface Replay {
  readonly audit: Audit
  /** The game before the first event, and after each. */
  readonly games: readonly Game[]
}

export async function replay(played: Played, signal: AbortSignal): Promise<Replay> {
  const { kind, play, puzzle, stored } = played
  const solution = 'outcome' in stored ? stored.solution : answersInProject(played)
  const audit = await callerFor<PlayTasks>(backgroundEngine, kind.id)(
    'audit',
    { ...stored, puzzle, solution },
    signal,
  )

  const games = gamesThrough(play, { puzzle, solution: audit.solution }, stored.events)
  return { audit, games: await inSlices(collected(games), signal) }
}

function* collected(games: Iterable<Game>): Work<Game[]> {
  const all: Game[] = []
  for (const game of games) {
    all.push(game)
    yield 1
  }
  return all
}

/** A save leaves a crossword's answers with its bundle, which may be the one that is open. */
function answersInProject({ stored }: Played): unknown {
  const own = useProject().project.puzzles.find(({ id }) => id === stored.id)
  const candidate = own && compiledOf(own).candidate
  return candidate && hashValue(candidate.puzzle) === stored.puzzleHash ? candidate.solution : undefined
}

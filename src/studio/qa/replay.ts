import type { Audit } from '@/core/audit'
import { gamesThrough, type Game } from '@/core/game'
import type { Recipe } from '@/core/generation'
import type { Work } from '@/core/work'
import { standingRecipe } from '@/documents/project'
import type { Played } from '@/documents/save'
import { traceGame, withTraced, type Traced } from '@/documents/tracing'
import { callerFor } from '@/host/engine'
import type { PlayTasks } from '@/host/play-tasks'
import { inSlices } from '@/player/game/slices'
import { backgroundEngine } from '../state/engines'
import { useProject } from '../state/project'
import { compiledOf } from '../state/puzzles'

export interface Replay {
  readonly audit: Audit
  readonly traced?: Traced
  readonly recipe?: Recipe
  /** The game before the first event, and after each. */
  readonly games: readonly Game[]
}

export async function replay(played: Played, signal: AbortSignal): Promise<Replay> {
  const { kind, play, puzzle, stored } = played
  const traced = traceInProject(played)
  const recording = withTraced(stored, traced)
  const audit = await callerFor<PlayTasks>(backgroundEngine, kind.id)(
    'audit',
    { ...recording, puzzle },
    signal,
  )

  const games = gamesThrough(play, { puzzle, solution: audit.solution }, stored.events)
  return { audit, traced, recipe: recording.recipe, games: await inSlices(collected(games), signal) }
}

function* collected(games: Iterable<Game>): Work<Game[]> {
  const all: Game[] = []
  for (const game of games) {
    all.push(game)
    yield 1
  }
  return all
}

/** The puzzle may be in the project or bundle that is open. */
function traceInProject({ stored }: Played): Traced | undefined {
  const own = useProject().project.puzzles.filter(({ id }) => id === stored.id)
  return traceGame(
    stored,
    own.flatMap((puzzle) => {
      const { candidate } = compiledOf(puzzle)
      return candidate ? [{ id: puzzle.id, candidate, recipe: standingRecipe(puzzle) }] : []
    }),
  )
}

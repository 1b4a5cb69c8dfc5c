import type { GameAudit } from '@/core/play/audit'
import { gamesThrough, type Game } from '@/core/play/game'
import type { Recipe } from '@/core/generation'
import type { Work } from '@/core/work'
import { standingRecipe } from '@/documents/project'
import type { Played } from '@/documents/played/save'
import { traceGame, withTraced, type Traced } from '@/documents/played/tracing'
import { callerFor } from '@/jobs/runner'
import type { PlayTasks } from '@/jobs/tasks/play'
import { inSlices } from '@/player/game/slices'
import { backgroundRunner } from '../../jobs/runners'
import { useProject } from '../../project/store'
import { compiledOf } from '../../project/puzzles'

export interface Replay {
  readonly audit: GameAudit
  readonly traced?: Traced
  readonly recipe?: Recipe
  /** The game before the first event, and after each. */
  readonly games: readonly Game[]
}

export async function replay(played: Played, signal: AbortSignal): Promise<Replay> {
  const { kind, play, puzzle, stored } = played
  const traced = traceInProject(played)
  const recording = withTraced(stored, traced)
  const audit = await callerFor<PlayTasks>(backgroundRunner, kind.id)(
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

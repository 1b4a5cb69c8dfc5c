import { computed, shallowRef, type Ref } from 'vue'
import type { Progress, ReportProgress } from '@/core/work'
import { EMPTY_PROJECT, writeProject, type ProjectPuzzle } from '@/documents/project'
import { kinds } from '@/kinds'
import type { Summary } from '@/publish/summary'
import type { SourceRequest } from '@/publish/tasks'
import { t } from '../../widgets/i18n'
import { useLatest, type Latest } from '../../workbench/latest'
import { useProject } from '../../project/store'
import { fallbackTitleOf } from '../../project/puzzles'
import { attach, publisher } from './publisher'

export function sourceOf(puzzles: readonly ProjectPuzzle[]): SourceRequest {
  return { source: attach(writeProject(kinds, { ...EMPTY_PROJECT, puzzles })) }
}

/** What the project calls the puzzle with this id. */
export function nameInProject(id: string): string {
  const puzzle = useProject().project.puzzles.find((each) => each.id === id)
  return puzzle ? puzzle.title || t(fallbackTitleOf(puzzle)) : id
}

export interface Asked<T> extends Latest<T> {
  /** While the runner works on it. */
  readonly progress: Ref<Progress | undefined>
}

/** Keeps the runner's answer to a changing request. An old answer stays on show only for the same puzzles. */
export function usePublisher<Request extends SourceRequest, T>(
  request: () => Request | undefined,
  ask: (request: Request, signal: AbortSignal, report: ReportProgress) => Promise<T>,
): Asked<T> {
  const progress = shallowRef<Progress>()
  const latest = useLatest(() => {
    const asked = request()
    return (
      asked && {
        key: JSON.stringify(asked),
        scope: `${asked.source} ${asked.answers ?? ''}`,
        ask(signal) {
          progress.value = undefined
          return ask(asked, signal, (now) => (progress.value = now))
        },
      }
    )
  })
  return { ...latest, progress: computed(() => (latest.pending.value ? progress.value : undefined)) }
}

/** Runs every gate on a source, once. */
export function useProof(source: () => SourceRequest | undefined): Asked<Summary> {
  return usePublisher(source, (request, signal, report) => publisher('prove', request, signal, report))
}

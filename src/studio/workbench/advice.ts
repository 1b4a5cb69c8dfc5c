import type { Tasks } from '@/core/kind'
import { callerFor, type TaskCaller } from '@/jobs/runner'
import { useLatest, type Latest } from './latest'
import type { Workbench } from './index'

type Subject<Draft> = Pick<
  Workbench<unknown, unknown, Draft>,
  'kind' | 'draft' | 'count' | 'trace' | 'backgroundRunner'
>

/**
 * The last stage of analysis. It is asked of the background runner, and only once the count and the trace
 * are in, so it never delays the verdict. `topic` gives undefined while there is nothing to ask.
 */
export function useAdvice<T extends Tasks, Answer, Draft = unknown>(
  { kind, draft, count, trace, backgroundRunner }: Subject<Draft>,
  topic: () => string | undefined,
  ask: (call: TaskCaller<T>, draft: Draft, signal: AbortSignal) => Promise<Answer>,
): Latest<Answer> {
  const call = callerFor<T>(backgroundRunner, kind)
  return useLatest(() => {
    const scope = topic()
    if (scope === undefined || count.pending.value || trace.pending.value) return undefined
    const asked = draft.value
    return { key: JSON.stringify([scope, asked]), scope, ask: (signal) => ask(call, asked, signal) }
  })
}

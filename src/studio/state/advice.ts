import { callerFor, type TaskCaller } from '@/host/engine'
import type { CommonTasks } from '@/host/tasks'
import { useLatest, type Latest } from '../kit/latest'
import type { Workbench } from '../kit/workbench'

type Ask<T> = (call: TaskCaller<CommonTasks>, draft: unknown, signal: AbortSignal) => Promise<T>

/**
 * The last stage of analysis. It is asked of the background engine, and only once the count and the trace
 * are in, so it never delays the verdict. `topic` gives undefined while there is nothing to ask.
 */
export function useAdvice<T>(workbench: Workbench, topic: () => string | undefined, ask: Ask<T>): Latest<T> {
  const { draft, count, trace } = workbench
  const call: TaskCaller<CommonTasks> = callerFor(workbench.backgroundEngine, workbench.kind)
  return useLatest(() => {
    const scope = topic()
    if (scope === undefined || count.pending.value || trace.pending.value) return undefined
    const asked = draft.value
    return { key: JSON.stringify([scope, asked]), scope, ask: (signal) => ask(call, asked, signal) }
  })
}

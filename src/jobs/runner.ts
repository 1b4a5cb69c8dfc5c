import type { Task, Tasks } from '@/core/kind'
import type { ReportProgress } from '@/core/work'

/** Something that runs tasks elsewhere. An aborted request rejects with its signal's reason. */
export interface JobRunner {
  request(
    kind: string,
    task: string,
    input: unknown,
    signal?: AbortSignal,
    report?: ReportProgress,
  ): Promise<unknown>
}

type InputOf<T> = T extends Task<infer Input> ? Input : never
type OutputOf<T> = T extends Task<unknown, infer Output> ? Output : never

export type TaskCaller<T extends Tasks> = <Name extends keyof T & string>(
  name: Name,
  input: InputOf<T[Name]>,
  signal?: AbortSignal,
  report?: ReportProgress,
) => Promise<OutputOf<T[Name]>>

/** Calls a kind's tasks by name, with the types that they have on the other side of the port. */
export function callerFor<T extends Tasks>(runner: JobRunner, kind: string): TaskCaller<T> {
  return (name, input, signal, report) =>
    runner.request(kind, name, input, signal, report) as Promise<OutputOf<T[typeof name]>>
}

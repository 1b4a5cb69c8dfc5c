import type { TaskCaller } from '@/host/engine'
import type { CrosswordTasks } from '.'
import type { FillOutcome, AttemptResult } from './engine/fill/attempt'
import { ATTEMPTS_AT_ONCE, AttemptSeries } from './engine/fill/attempt-series'
import { DEFAULT_BUDGET, type FillRequest } from './engine/tasks'

type Call = TaskCaller<CrosswordTasks>

/** Gives just what the `fill` task gives. The other engines join in only if the first attempt does not settle it. */
export async function sharedFill(
  engines: readonly Call[],
  request: FillRequest,
  signal: AbortSignal,
): Promise<FillOutcome> {
  const series = new AttemptSeries(request.budget ?? DEFAULT_BUDGET)
  const over = new AbortController()
  const wanted = AbortSignal.any([signal, over.signal])
  const idle = [...engines]
  const waiting: ((engine: Call) => void)[] = []

  async function run(index: number): Promise<AttemptResult> {
    const engine = idle.shift() ?? (await new Promise<Call>((lend) => waiting.push(lend)))
    const result = await engine(
      'fillAttempt',
      { ...request, budget: series.budgetLeft, attempt: series.attemptAt(index) },
      wanted,
    )
    const next = waiting.shift()
    if (next) next(engine)
    else idle.push(engine)
    return result
  }

  const attempts = [run(0)]
  try {
    for (let index = 0; ; index++) {
      const outcome = series.take(await attempts[index])
      if (outcome) return outcome
      while (attempts.length <= index + ATTEMPTS_AT_ONCE) {
        const attempt = run(attempts.length)
        // A failure is thrown when the attempt's turn comes, and the attempts that are cancelled never have one.
        attempt.catch(() => undefined)
        attempts.push(attempt)
      }
    }
  } finally {
    over.abort()
  }
}

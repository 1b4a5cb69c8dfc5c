import type { TaskCaller } from '@/jobs/runner'
import { inOrder, type Series } from '@/jobs/in-order'
import type { CrosswordTasks } from '.'
import type { FillOutcome, AttemptResult } from './engine/fill/attempt'
import { ATTEMPTS_AT_ONCE, AttemptSeries } from './engine/fill/attempt-series'
import { DEFAULT_BUDGET, type FillRequest } from './engine/tasks'

type Call = TaskCaller<CrosswordTasks>

/** Gives just what the `fill` task gives. The other runners join in only if the first attempt does not settle it. */
export async function sharedFill(
  runners: readonly Call[],
  request: FillRequest,
  signal: AbortSignal,
): Promise<FillOutcome> {
  const series = new AttemptSeries(request.budget ?? DEFAULT_BUDGET)
  const attempts: Series<Call, AttemptResult> = {
    horizon: (taken) => (taken === 0 ? 1 : taken + ATTEMPTS_AT_ONCE),
    run: (index, runner, unwanted) =>
      runner(
        'fillAttempt',
        { ...request, budget: series.budgetLeft, attempt: series.attemptAt(index) },
        unwanted,
      ),
  }
  for await (const attempt of inOrder(runners, () => [attempts], { signal })) {
    const outcome = series.take(attempt)
    if (outcome) return outcome
  }
  // The attempts never run out, so only the signal ends them.
  throw signal.reason
}

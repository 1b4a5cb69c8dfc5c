import type { TaskCaller } from '@/host/engine'
import type { CrosswordTasks } from '.'
import type { FillOutcome, LegResult } from './engine/fill/leg'
import { LEGS_ABREAST, Relay } from './engine/fill/relay'
import { DEFAULT_BUDGET, type FillRequest } from './engine/tasks'

type Call = TaskCaller<CrosswordTasks>

/** Gives just what the `fill` task gives. The other engines join in only if the first leg does not settle it. */
export async function sharedFill(
  engines: readonly Call[],
  request: FillRequest,
  signal: AbortSignal,
): Promise<FillOutcome> {
  const relay = new Relay(request.budget ?? DEFAULT_BUDGET)
  const over = new AbortController()
  const wanted = AbortSignal.any([signal, over.signal])
  const idle = [...engines]
  const waiting: ((engine: Call) => void)[] = []

  async function run(index: number): Promise<LegResult> {
    const engine = idle.shift() ?? (await new Promise<Call>((lend) => waiting.push(lend)))
    const result = await engine(
      'fillLeg',
      { ...request, budget: relay.budgetLeft, leg: relay.legAt(index) },
      wanted,
    )
    const next = waiting.shift()
    if (next) next(engine)
    else idle.push(engine)
    return result
  }

  const legs = [run(0)]
  try {
    for (let index = 0; ; index++) {
      const outcome = relay.take(await legs[index])
      if (outcome) return outcome
      while (legs.length <= index + LEGS_ABREAST) {
        const leg = run(legs.length)
        // A failure is thrown when the leg's turn comes, and the legs that are cancelled never have one.
        leg.catch(() => undefined)
        legs.push(leg)
      }
    }
  } finally {
    over.abort()
  }
}

import type { ReportProgress } from '@/core/work'
import type { Engine } from './engine'
import type { TaskRequest } from './protocol'
import { EngineLost, WatchedEngine, type Attempt, type Dial, type EngineFault } from './watched-engine'

/** In seconds. The second try waits longer, in case the first only met one very long step. */
export const PATIENCE = { first: 10, second: 30 }

export interface Supervision {
  readonly dial: Dial
  attachments(): Attempt['attachments']
  /** Hears of a request that has cost two engines their lives. */
  gaveUp(request: TaskRequest, fault: EngineFault): void
}

/** An engine that starts at the first request. If it dies or hangs, another starts, and is asked once more. */
export class SupervisedEngine implements Engine {
  private engine: WatchedEngine | undefined

  constructor(private readonly supervision: Supervision) {}

  async request(
    kind: string,
    task: string,
    input: unknown,
    signal?: AbortSignal,
    report?: ReportProgress,
  ): Promise<unknown> {
    const request = { kind, task, input }
    const attempt = (patience: number): Promise<unknown> =>
      this.start().request(request, { attachments: this.supervision.attachments(), patience, signal, report })
    try {
      return await attempt(PATIENCE.first)
    } catch (error) {
      if (!(error instanceof EngineLost)) throw error
    }
    try {
      return await attempt(PATIENCE.second)
    } catch (error) {
      if (error instanceof EngineLost) this.supervision.gaveUp(request, error.fault)
      throw error
    }
  }

  start(): WatchedEngine {
    if (!this.engine || this.engine.lost) this.engine = new WatchedEngine(this.supervision.dial)
    return this.engine
  }
}

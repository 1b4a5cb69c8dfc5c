import type { ReportProgress } from '@/core/work'
import type { JobRunner } from './runner'
import type { TaskRequest } from './protocol'
import { RunnerLost, WatchedRunner, type Attempt, type Dial, type RunnerFault } from './watched-runner'

/** In seconds. The second try waits longer, in case the first only met one very long step. */
export const PATIENCE = { first: 10, second: 30 }

export interface Supervision {
  readonly dial: Dial
  attachments(): Attempt['attachments']
  /** Hears of a request that has cost two runners their lives. */
  gaveUp(request: TaskRequest, fault: RunnerFault): void
}

/** A runner that starts at the first request. If it dies or hangs, another starts, and is asked once more. */
export class SupervisedRunner implements JobRunner {
  private runner: WatchedRunner | undefined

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
      if (!(error instanceof RunnerLost)) throw error
    }
    try {
      return await attempt(PATIENCE.second)
    } catch (error) {
      if (error instanceof RunnerLost) this.supervision.gaveUp(request, error.fault)
      throw error
    }
  }

  start(): WatchedRunner {
    if (!this.runner || this.runner.lost) this.runner = new WatchedRunner(this.supervision.dial)
    return this.runner
  }
}

import { InputError, message } from '@/core/messages'
import type { ReportProgress } from '@/core/work'
import { JobClient } from './client'
import { fromServerSchema, type TaskRequest, type ToServer } from './protocol'

const BEAT_MS = 1000

export const RUNNER_FAULTS = ['stopped', 'hung'] as const
export type RunnerFault = (typeof RUNNER_FAULTS)[number]

export class RunnerLost extends InputError {
  constructor(readonly fault: RunnerFault) {
    super(message(`error-engine-${fault}`))
  }
}

/** The way to a runner in another process or thread. */
export interface Line {
  send(request: ToServer): void
  /** Ends the runner, whatever state it is in. */
  cut(): void
}

export type Dial = (receive: (reply: unknown) => void, closed: () => void) => Line

export interface Attempt {
  readonly attachments: readonly { readonly hash: string; readonly text: string }[]
  /** How many beats, of a second each, the runner may miss in a row. */
  readonly patience: number
  readonly signal?: AbortSignal
  readonly report?: ReportProgress
}

/**
 * One life of a runner. While a request waits, the runner is pinged each second. A busy runner answers between
 * slices of its work, and a hung one does not. Beats are counted, not timed, so a machine that sleeps loses nothing.
 */
export class WatchedRunner {
  lost = false
  private readonly line: Line
  private readonly client = new JobClient((request) => this.line.send(request))
  private readonly waiting = new Set<{ patience: number }>()
  private heartbeat: ReturnType<typeof setInterval> | undefined
  private missed = 0

  constructor(dial: Dial) {
    this.line = dial(
      (data) => {
        const reply = fromServerSchema.safeParse(data).data
        if (!reply) return
        this.missed = 0
        this.client.receive(reply)
      },
      () => this.end('stopped'),
    )
  }

  async request(
    { kind, task, input }: TaskRequest,
    { attachments, patience, signal, report }: Attempt,
  ): Promise<unknown> {
    const waiter = { patience }
    this.waiting.add(waiter)
    this.heartbeat ??= setInterval(() => this.beat(), BEAT_MS)
    try {
      for (const { hash, text } of attachments) this.client.attach(hash, text)
      return await this.client.request(kind, task, input, signal, report)
    } finally {
      this.waiting.delete(waiter)
    }
  }

  end(fault: RunnerFault): void {
    if (this.lost) return
    this.lost = true
    this.rest()
    this.line.cut()
    this.client.abandon(new RunnerLost(fault))
  }

  private beat(): void {
    if (this.waiting.size === 0) this.rest()
    else if (++this.missed > Math.max(...[...this.waiting].map(({ patience }) => patience))) this.end('hung')
    else this.line.send({ type: 'ping' })
  }

  private rest(): void {
    clearInterval(this.heartbeat)
    this.heartbeat = undefined
  }
}

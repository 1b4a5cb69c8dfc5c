import { InputError, message } from '@/core/message'
import type { ReportProgress } from '@/core/work'
import { EngineClient } from './client'
import { fromEngineSchema, type TaskRequest, type ToEngine } from './protocol'

const BEAT_MS = 1000

export const ENGINE_FAULTS = ['stopped', 'hung'] as const
export type EngineFault = (typeof ENGINE_FAULTS)[number]

export class EngineLost extends InputError {
  constructor(readonly fault: EngineFault) {
    super(message(`error-engine-${fault}`))
  }
}

/** The way to an engine in another process or thread. */
export interface Line {
  send(request: ToEngine): void
  /** Ends the engine, whatever state it is in. */
  cut(): void
}

export type Dial = (receive: (reply: unknown) => void, closed: () => void) => Line

export interface Attempt {
  readonly attachments: readonly { readonly hash: string; readonly text: string }[]
  /** How many beats, of a second each, the engine may miss in a row. */
  readonly patience: number
  readonly signal?: AbortSignal
  readonly report?: ReportProgress
}

/**
 * One life of an engine. While a request waits, the engine is pinged each second. A busy engine answers between
 * slices of its work, and a hung one does not. Beats are counted, not timed, so a machine that sleeps loses nothing.
 */
export class WatchedEngine {
  lost = false
  private readonly line: Line
  private readonly client = new EngineClient((request) => this.line.send(request))
  private readonly waiting = new Set<{ patience: number }>()
  private heartbeat: ReturnType<typeof setInterval> | undefined
  private missed = 0

  constructor(dial: Dial) {
    this.line = dial(
      (data) => {
        const reply = fromEngineSchema.safeParse(data).data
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

  end(fault: EngineFault): void {
    if (this.lost) return
    this.lost = true
    this.rest()
    this.line.cut()
    this.client.abandon(new EngineLost(fault))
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

import { setMaxListeners } from 'node:events'
import type { Drawn } from '@/host/batch-tasks'
import type { Engine } from '@/host/engine'
import type { Controls } from './controls'
import type { Ledger, Stream } from './ledger'

/** An engine holds a few draws, so that it never waits for the next. */
const DRAWS_PER_ENGINE = 4
/** How many results may wait for a slow one before them, for each engine. */
const WAITING_PER_ENGINE = 64

/** The draws of one stream that are under way or waiting for their turn. */
interface Lane {
  next: number
  readonly results: Map<number, Drawn>
  readonly stop: AbortController
}

export interface Labour {
  draw(engine: Engine, stream: Stream, index: number, signal: AbortSignal): Promise<Drawn>
  /** Must hand the result to the ledger. */
  settle(drawn: Drawn): void
}

/** Keeps the engines busy with the draws that the ledger will want, and settles their results in its order. */
export class Scheduler {
  private readonly lanes = new Map<Stream, Lane>()
  private readonly loads: number[]
  private failure: { readonly error: unknown } | undefined

  constructor(
    private readonly ledger: Ledger,
    private readonly engines: readonly Engine[],
    private readonly labour: Labour,
    private readonly controls: Controls,
  ) {
    this.loads = engines.map(() => 0)
  }

  /** Ends when the ledger wants no more, or the run is cancelled. */
  async run(): Promise<void> {
    const { ledger, controls } = this
    try {
      for (;;) {
        this.settleReady()
        if (ledger.streams.length === 0 || controls.state === 'cancelled') return
        if (this.failure) throw this.failure.error
        if (controls.state === 'paused') this.closeAll()
        else this.dispatch()
        await controls.nextEvent()
      }
    } finally {
      this.closeAll()
    }
  }

  private settleReady(): void {
    for (let stream = this.ledger.streams.at(0); stream; stream = this.ledger.streams.at(0)) {
      const results = this.lanes.get(stream)?.results
      const drawn = results?.get(stream.drawn)
      if (!drawn) return
      results?.delete(stream.drawn)
      this.labour.settle(drawn)
      if (this.ledger.streams.at(0) !== stream) this.close(stream)
    }
  }

  private dispatch(): void {
    const { ledger, loads, engines } = this
    // Earlier streams come first, so the draw that everything waits for always has room.
    let room = WAITING_PER_ENGINE * engines.length
    for (const stream of ledger.streams) {
      const lane = this.laneOf(stream)
      const end = Math.min(ledger.horizon(stream, engines.length), stream.drawn + room)
      while (lane.next < end) {
        const idlest = loads.indexOf(Math.min(...loads))
        if (loads[idlest] >= DRAWS_PER_ENGINE) return
        void this.start(idlest, stream, lane, lane.next++)
      }
      room -= lane.next - stream.drawn
      if (room <= 0) return
    }
  }

  private async start(engine: number, stream: Stream, { results, stop }: Lane, index: number): Promise<void> {
    this.loads[engine]++
    try {
      results.set(index, await this.labour.draw(this.engines[engine], stream, index, stop.signal))
    } catch (error) {
      if (!stop.signal.aborted) this.failure ??= { error }
    }
    this.loads[engine]--
    this.controls.wake()
  }

  private laneOf(stream: Stream): Lane {
    const known = this.lanes.get(stream)
    if (known) return known
    const lane: Lane = { next: stream.drawn, results: new Map(), stop: new AbortController() }
    setMaxListeners(0, lane.stop.signal)
    this.lanes.set(stream, lane)
    return lane
  }

  private close(stream: Stream): void {
    this.lanes.get(stream)?.stop.abort()
    this.lanes.delete(stream)
  }

  private closeAll(): void {
    for (const stream of this.lanes.keys()) this.close(stream)
  }
}

/** A longer gap between readings means that the process or the machine was asleep. */
const LONGEST_GAP_MS = 2000
const SHORTEST_SAMPLE_MS = 1000
/** Quotas differ in speed, so what happened this long ago counts half. */
const HALF_LIFE_MS = 30_000

/** Estimates the time left from how fast puzzles have lately been accepted. */
export class Pace {
  private ms = 0
  private puzzles = 0

  constructor(
    private readAt: number,
    private done: number,
  ) {}

  read(now: number, done: number, isWorking: boolean): void {
    const gap = isWorking ? Math.min(now - this.readAt, LONGEST_GAP_MS) : 0
    const kept = 0.5 ** (gap / HALF_LIFE_MS)
    this.ms = this.ms * kept + gap
    this.puzzles = this.puzzles * kept + done - this.done
    this.readAt = now
    this.done = done
  }

  /** Undefined until there is something to go on. */
  secondsFor(remaining: number): number | undefined {
    if (this.ms < SHORTEST_SAMPLE_MS || this.puzzles < 1) return undefined
    return Math.ceil((remaining * this.ms) / this.puzzles / 1000)
  }
}

/** Work units between two pauses. A unit is roughly one value tried in one equation. */
const PAUSE_EVERY = 10_000

/** Counts the work of one job, across all of its partial solutions. */
export class Meter {
  spent = 0
  private reported = 0

  get isDue(): boolean {
    return this.spent - this.reported >= PAUSE_EVERY
  }

  /** The units to yield. */
  report(): number {
    const units = this.spent - this.reported
    this.reported = this.spent
    return units
  }
}

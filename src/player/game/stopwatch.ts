export class Stopwatch {
  private since?: number

  constructor(
    private banked = 0,
    private readonly now = (): number => performance.now(),
  ) {}

  /** In whole milliseconds. */
  get elapsed(): number {
    return this.banked + (this.since === undefined ? 0 : Math.floor(this.now() - this.since))
  }

  run(running: boolean): void {
    this.banked = this.elapsed
    this.since = running ? this.now() : undefined
  }
}

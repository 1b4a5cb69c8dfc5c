import { SingleBar } from 'cli-progress'
import type { Translate } from '@/core/messages/translator'

const QUIET_MS = 500
const REDRAW_MS = 100
const LOG_INTERVAL_MS = 2000

/** A bar on standard error, once the work has proved long. Off a terminal it is a line now and then. */
export class Progress {
  private readonly startedAt = performance.now()
  private bar: SingleBar | undefined
  private drawnAt = this.startedAt + QUIET_MS
  private done = 0

  constructor(
    private readonly total: number,
    private readonly t: Translate,
  ) {}

  advance(): void {
    const now = performance.now()
    if (++this.done === this.total || now < this.drawnAt + REDRAW_MS) return
    const seconds = Math.ceil((((now - this.startedAt) / this.done) * (this.total - this.done)) / 1000)
    this.show(this.done, this.total, this.t('cli-progress', { done: this.done, total: this.total, seconds }))
  }

  /** For work that keeps its own count. */
  show(done: number, total: number, text: string): void {
    const now = performance.now()
    if (now < this.startedAt + QUIET_MS) return
    this.drawnAt = now
    if (this.bar) {
      this.bar.setTotal(total)
      this.bar.update(done, { text })
      // Work in this thread starves the bar's own timer.
      if (process.stderr.isTTY) this.bar.render()
      return
    }
    this.bar = new SingleBar({
      format: '{bar} {text}',
      barCompleteChar: '█',
      barIncompleteChar: '░',
      barsize: 30,
      stream: process.stderr,
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_INTERVAL_MS,
    })
    this.bar.start(total, done, { text })
  }

  /** Takes the bar off the screen, until the work next advances. */
  hide(): void {
    this.bar?.stop()
    this.bar = undefined
  }
}

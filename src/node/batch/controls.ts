/** Pauses and cancels a run from outside it. */
export class Controls {
  state: 'running' | 'paused' | 'cancelled' = 'running'
  private waiting: (() => void) | undefined

  /** A cancelled run stays so. */
  set(state: Controls['state']): void {
    if (this.state !== 'cancelled') this.state = state
    this.wake()
  }

  /** Settles at the next change of state, or `wake`. */
  nextEvent(): Promise<void> {
    return new Promise((resolve) => (this.waiting = resolve))
  }

  wake(): void {
    this.waiting?.()
  }
}

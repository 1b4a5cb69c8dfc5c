/** Pauses and cancels a run from outside it. */
export class Controls {
  state: 'running' | 'paused' | 'cancelled' = 'running'
  private change = new AbortController()

  /** Is aborted at the next change of state. */
  get untilChange(): AbortSignal {
    return this.change.signal
  }

  /** A cancelled run stays so. */
  set(state: Controls['state']): void {
    if (this.state === 'cancelled' || this.state === state) return
    this.state = state
    this.change.abort()
    this.change = new AbortController()
  }
}

/** A hidden window paints nothing. */
const LONGEST_WAIT_MS = 100

/** Settles once the window has painted what it shows now. A frame is still being composed until the next begins. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)))
    setTimeout(resolve, LONGEST_WAIT_MS)
  })
}

/** Settles once the window has nothing better to do, or has kept it waiting long. */
export function whenIdle(): Promise<void> {
  return new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: LONGEST_WAIT_MS }))
}

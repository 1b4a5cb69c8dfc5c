/** A hidden window paints nothing. */
const LONGEST_WAIT_MS = 100

/** Settles once the window has painted what it shows now. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, LONGEST_WAIT_MS)
  })
}

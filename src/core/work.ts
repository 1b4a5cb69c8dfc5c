/**
 * A computation that can pause. It yields the work units spent since its last yield, about once a
 * millisecond or sooner, so that a host can cancel it and a budget can stop it at the same point on
 * every machine.
 */
export type Work<T> = Generator<number, T, void>

/** Runs work to its end without pausing. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
  }
}

/** Runs work until it has spent more than `budget` units. Gives undefined if it was cut short. */
export function* within<T>(budget: number, work: Work<T>): Work<T | undefined> {
  for (let spent = 0; spent <= budget;) {
    const next = work.next()
    if (next.done) return next.value
    spent += next.value
    yield next.value
  }
  return undefined
}

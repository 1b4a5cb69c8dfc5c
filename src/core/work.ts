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

const ITEMS_PER_PAUSE = 2048

/** Visits each item of a list that may be long. Its pauses spend nothing. */
export function* visitEach<T>(items: ArrayLike<T>, visit: (item: T, index: number) => void): Work<void> {
  for (let from = 0; from < items.length; from += ITEMS_PER_PAUSE) {
    if (from > 0) yield 0
    const end = Math.min(items.length, from + ITEMS_PER_PAUSE)
    for (let index = from; index < end; index++) visit(items[index], index)
  }
}

/** A stable sort of a list that may be long. Its pauses spend nothing. */
export function* sorted<T>(items: readonly T[], compare: (a: T, b: T) => number): Work<T[]> {
  if (items.length <= ITEMS_PER_PAUSE) return items.toSorted(compare)
  const left = yield* sorted(items.slice(0, items.length >> 1), compare)
  yield 0
  const right = yield* sorted(items.slice(items.length >> 1), compare)
  if (compare(left[left.length - 1], right[0]) <= 0) return left.concat(right)
  const merged: T[] = []
  let next = 0
  yield* visitEach(left, (item) => {
    while (next < right.length && compare(item, right[next]) > 0) merged.push(right[next++])
    merged.push(item)
  })
  return merged.concat(right.slice(next))
}

export interface Progress {
  readonly done: number
  readonly total: number
}

/** Hears how far long work has come. A new stage of it starts again from 0. */
export type ReportProgress = (progress: Progress) => void

/** Runs work that spends one unit on each of so many steps, and reports each. */
export function* reporting<T>(work: Work<T>, total: number, report?: ReportProgress): Work<T> {
  report?.({ done: 0, total })
  for (let done = 0; ;) {
    const next = work.next()
    if (next.done) return next.value
    done += next.value
    if (next.value > 0) report?.({ done, total })
    yield next.value
  }
}

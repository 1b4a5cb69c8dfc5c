import { computed, type ComputedRef } from 'vue'

/** A computed value of plain data that stays the same object while it is equal, so that it is not drawn again. */
export function steady<T>(source: () => T): ComputedRef<T> {
  return computed((before?: T) => {
    const now = source()
    return before !== undefined && JSON.stringify(before) === JSON.stringify(now) ? before : now
  })
}

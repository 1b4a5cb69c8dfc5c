import { computed, type ComputedRef } from 'vue'
import { patternOf, type Grid } from '../../rules/model'

/** A grid's blocks. It stays the same object while letters are typed, so nothing that follows from it is redone. */
export function usePattern(grid: () => Grid): ComputedRef<Grid> {
  return computed((before?: Grid) => {
    const now = patternOf(grid())
    return before?.join('/') === now.join('/') ? before : now
  })
}

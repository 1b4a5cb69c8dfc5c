import type { Grid } from '../rules/model'
import { GRID_MARGIN } from './grid/marks'

/** The smallest cell that a finger can pick. */
export const TOUCHABLE = 24
const [SMALLEST, SMALLEST_ZOOMED, LARGEST] = [14, 30, 72]

/** The whole grid fits if it can. A short box scrolls before cells get smaller than its width asks. */
export function cellSize(grid: Grid, box: { width: number; height: number }, zoomed: boolean): number {
  const across = (box.width - 2 * GRID_MARGIN) / grid[0].length
  const down = (box.height - 2 * GRID_MARGIN) / grid.length
  const fitting = Math.max(SMALLEST, Math.min(across, Math.max(down, TOUCHABLE), LARGEST))
  return Math.floor(zoomed ? Math.max(SMALLEST_ZOOMED, fitting * 1.6) : fitting)
}

/** The least scroll along one axis that shows each group of rows or columns in turn. The last counts most. */
export function scrollToShow(
  groups: readonly (readonly number[])[],
  size: number,
  scroll: number,
  extent: number,
): number {
  return groups.reduce((at, indexes) => {
    if (indexes.length === 0) return at
    const first = indexes.reduce((a, b) => Math.min(a, b)) * size
    const last = (indexes.reduce((a, b) => Math.max(a, b)) + 1) * size + 2 * GRID_MARGIN
    // A group that is too long for the box fills it.
    const [low, high] = [Math.min(first, last - extent), Math.max(first, last - extent)]
    return Math.max(low, Math.min(at, high))
  }, scroll)
}

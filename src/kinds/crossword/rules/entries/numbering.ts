import { cellKey, type Cell, type Direction } from '@/core/grid/cells'
import { crosses, runsIn } from '@/core/grid/runs'
import { BLOCK, isLetter, type Bar, type Grid } from '../model'

/** A run of two or more white cells: the place of one answer. */
export interface Entry {
  readonly number: number
  /** What it is called, if not by its number. */
  readonly label?: string
  readonly direction: Direction
  readonly cells: readonly Cell[]
}

/**
 * A grid's runs with the standard numbers: those across, then those down.
 * To show or play a puzzle use `numberingOf`, since it may have numbers and entries of its own.
 */
export function entriesOf(grid: Grid, bars: readonly Bar[] = []): Entry[] {
  const barred = (side: Bar['side']): Set<number> =>
    new Set(bars.filter((bar) => bar.side === side).map(({ row, column }) => cellKey([row, column])))
  const walls = { across: barred('right'), down: barred('bottom') }
  const found: Record<Direction, Entry[]> = { across: [], down: [] }
  let [number, lastStart] = [0, -1]
  for (const { direction, cells } of runsIn(grid, BLOCK, (cell, way) => walls[way].has(cellKey(cell)))) {
    if (cellKey(cells[0]) !== lastStart) number++
    lastStart = cellKey(cells[0])
    found[direction].push({ number, direction, cells })
  }
  return [...found.across, ...found.down]
}

/** The entry that runs through a cell in one direction. */
export function entryAt(entries: readonly Entry[], cell: Cell, direction: Direction): Entry | undefined {
  return entries.find((entry) => entry.direction === direction && crosses(entry, cell))
}

/** An entry's letters, or undefined while one of its cells is empty. */
export function answerOf(grid: Grid, { cells }: Entry): string | undefined {
  const letters = cells.map(([row, column]) => grid[row][column])
  return letters.every(isLetter) ? letters.join('') : undefined
}

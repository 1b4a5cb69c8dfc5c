// Moving about a grid, as people expect to in any crossword program.

import { crosswise, isInside, stepFrom, type Cell, type Direction } from '@/core/grid/cells'
import { isWhite, WHITE, type Grid } from '../../rules/model'
import { entryAt, type Entry } from '../../rules/entries/numbering'

export interface Cursor {
  readonly cell: Cell
  readonly direction: Direction
}

export const ARROWS: Readonly<Partial<Record<string, [Direction, number]>>> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
}

export function clampedTo(grid: Grid, [row, column]: Cell): Cell {
  return [Math.max(0, Math.min(row, grid.length - 1)), Math.max(0, Math.min(column, grid[0].length - 1))]
}

/** The cursor on a cell, turned if only the other direction has an entry there. */
export function cursorAt(entries: readonly Entry[], cell: Cell, direction: Direction): Cursor {
  const turns = !entryAt(entries, cell, direction) && entryAt(entries, cell, crosswise(direction))
  return { cell, direction: turns ? crosswise(direction) : direction }
}

/** An arrow across the direction of writing turns the cursor; one along it, or on a block, moves it. */
export function afterArrow(grid: Grid, cursor: Cursor, direction: Direction, steps: number): Cursor {
  if (direction !== cursor.direction && isWhite(grid, cursor.cell)) return { ...cursor, direction }
  const cell = stepFrom(cursor.cell, direction, steps)
  return isInside(grid, cell) ? { cell, direction } : cursor
}

/** The cursor on an entry's first empty cell, or on its first cell if it is full. */
export function cursorInto(grid: Grid, { cells, direction }: Entry): Cursor {
  return { cell: cells.find(([row, column]) => grid[row][column] === WHITE) ?? cells[0], direction }
}

/** The rectangle that has these two cells at opposite corners. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, offset) => Math.min(a, b) + offset)
  return span(from[0], to[0]).flatMap((row) => span(from[1], to[1]).map((column): Cell => [row, column]))
}

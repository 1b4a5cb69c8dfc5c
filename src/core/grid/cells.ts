export type Rows<T> = readonly (readonly T[])[]

/** Rows and columns count from 0. */
export type Cell = readonly [row: number, column: number]

export const DIRECTIONS = ['across', 'down'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** A number that stands for a cell in a set or a map. */
export function cellKey([row, column]: Cell): number {
  return row * 1024 + column
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1]
}

export function sameCells(first: readonly Cell[], second: readonly Cell[]): boolean {
  return first.length === second.length && first.every((cell, at) => sameCell(cell, second[at]))
}

export function cellAt<T>(rows: Rows<T>, [row, column]: Cell): T {
  return rows[row][column]
}

export function isInside(rows: Rows<unknown>, [row, column]: Cell): boolean {
  return row >= 0 && row < rows.length && column >= 0 && column < rows[row].length
}

/** In reading order: all of them, or those that pass a test. */
export function cellsOf<T>(rows: Rows<T>, test: (content: T) => boolean = () => true): Cell[] {
  const cells: Cell[] = []
  rows.forEach((line, row) => line.forEach((content, column) => test(content) && cells.push([row, column])))
  return cells
}

export function stepFrom([row, column]: Cell, direction: Direction, steps: number): Cell {
  return direction === 'across' ? [row, column + steps] : [row + steps, column]
}

export function crosswise(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across'
}

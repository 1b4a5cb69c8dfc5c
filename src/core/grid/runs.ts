import { DIRECTIONS, sameCell, type Cell, type Direction, type Rows } from './cells'

/** Two or more cells in a line, between blocks, bars or edges. `row` and `column` are its first cell. */
export interface Run {
  readonly row: number
  readonly column: number
  readonly direction: Direction
  readonly cells: readonly Cell[]
}

/** In the reading order of their first cells, across before down. `endsAt` says where a bar follows a cell. */
export function runsIn(
  rows: Rows<string>,
  block: string,
  endsAt?: (cell: Cell, direction: Direction) => boolean,
): Run[] {
  const isOpen = (row: number, column: number): boolean =>
    row >= 0 && column >= 0 && row < rows.length && column < rows[row].length && rows[row][column] !== block
  const runs: Run[] = []
  function follow(row: number, column: number, direction: Direction): void {
    const down = direction === 'down' ? 1 : 0
    const across = 1 - down
    if (isOpen(row - down, column - across) && !endsAt?.([row - down, column - across], direction)) return
    const cells: Cell[] = []
    for (let r = row, c = column; isOpen(r, c); r += down, c += across) {
      cells.push([r, c])
      if (endsAt?.([r, c], direction)) break
    }
    if (cells.length > 1) runs.push({ row, column, direction, cells })
  }
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row].length; column++) {
      if (isOpen(row, column)) for (const direction of DIRECTIONS) follow(row, column, direction)
    }
  }
  return runs
}

export function crosses({ cells }: Pick<Run, 'cells'>, cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell))
}

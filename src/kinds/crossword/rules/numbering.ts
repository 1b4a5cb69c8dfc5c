import { cellKey, isLetter, isWhite, type Bar, type Cell, type Direction, type Grid } from './model'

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
  let number = 1

  function start(direction: Direction, row: number, column: number): boolean {
    const [down, right] = direction === 'down' ? [1, 0] : [0, 1]
    const joinsNext = (cell: Cell): boolean =>
      isWhite(grid, cell) &&
      isWhite(grid, [cell[0] + down, cell[1] + right]) &&
      !walls[direction].has(cellKey(cell))
    if (joinsNext([row - down, column - right]) || !joinsNext([row, column])) return false
    const cells: Cell[] = [[row, column]]
    while (joinsNext(cells[cells.length - 1])) {
      cells.push([row + down * cells.length, column + right * cells.length])
    }
    found[direction].push({ number, direction, cells })
    return true
  }

  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[row].length; column++) {
      const across = start('across', row, column)
      if (start('down', row, column) || across) number++
    }
  }
  return [...found.across, ...found.down]
}

/** The entry that runs through a cell in one direction. */
export function entryAt(entries: readonly Entry[], cell: Cell, direction: Direction): Entry | undefined {
  return entries.find(
    (entry) =>
      entry.direction === direction &&
      entry.cells.some(([row, column]) => row === cell[0] && column === cell[1]),
  )
}

/** An entry's letters, or undefined while one of its cells is empty. */
export function answerOf(grid: Grid, { cells }: Entry): string | undefined {
  const letters = cells.map(([row, column]) => grid[row][column])
  return letters.every(isLetter) ? letters.join('') : undefined
}

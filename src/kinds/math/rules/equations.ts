import { message, type Message } from '@/core/message'
import {
  BLOCK,
  cellAt,
  EQUALS,
  isNumberCell,
  isOperator,
  sameCell,
  type Cell,
  type Grid,
  type Operator,
} from './model'

/** A shorter run is not an equation. */
export const SHORTEST_EQUATION = 5

export type Direction = 'across' | 'down'

/** Two or more cells in a line, between blocks or edges. `row` and `column` are its first cell. */
export interface Run {
  readonly row: number
  readonly column: number
  readonly direction: Direction
  readonly cells: readonly Cell[]
}

export interface Equation extends Run {
  /** The cells of its operands, then that of its result. */
  readonly numbers: readonly Cell[]
  readonly operators: readonly Operator[]
}

/** The runs of a rectangular grid, in the reading order of their first cells, across before down. */
export function runsOf(grid: Grid): Run[] {
  const isOpen = (row: number, column: number): boolean =>
    row >= 0 && column >= 0 && row < grid.length && column < grid[row].length && grid[row][column] !== BLOCK
  const runs: Run[] = []
  const follow = (row: number, column: number, down: number, across: number): void => {
    if (!isOpen(row, column) || isOpen(row - down, column - across)) return
    const cells: Cell[] = []
    for (let r = row, c = column; isOpen(r, c); r += down, c += across) cells.push([r, c])
    if (cells.length > 1) runs.push({ row, column, direction: down ? 'down' : 'across', cells })
  }
  grid.forEach((line, row) =>
    line.forEach((_, column) => {
      follow(row, column, 0, 1)
      follow(row, column, 1, 0)
    }),
  )
  return runs
}

export interface Flaw {
  readonly cell: Cell
  readonly expected: 'number' | 'operator' | 'equals' | 'result' | 'end'
}

/** The first place where a run departs from `number (operator number)+ = number`. */
export function flawOf(grid: Grid, { cells }: Run): Flaw | undefined {
  let equalsAt = -1
  for (const [index, cell] of cells.entries()) {
    const text = cellAt(grid, cell)
    if (equalsAt >= 0 && index > equalsAt + 1) return { cell, expected: 'end' }
    if (index % 2 === 0) {
      if (!isNumberCell(text)) return { cell, expected: 'number' }
    } else if (text === EQUALS && index > 1) equalsAt = index
    else if (index >= cells.length - 2) return { cell, expected: 'equals' }
    else if (!isOperator(text)) return { cell, expected: 'operator' }
  }
  return cells.length % 2 === 0 ? { cell: cells[cells.length - 1], expected: 'result' } : undefined
}

/** The well-formed equations, in the order of `runsOf`. Steps name an equation by its index here. */
export function equationsOf(grid: Grid): Equation[] {
  return runsOf(grid)
    .filter((run) => run.cells.length >= SHORTEST_EQUATION && !flawOf(grid, run))
    .map((run) => ({
      ...run,
      numbers: run.cells.filter((_, index) => index % 2 === 0),
      operators: run.cells.map((cell) => cellAt(grid, cell)).filter(isOperator),
    }))
}

export function crosses(run: Run, cell: Cell): boolean {
  return run.cells.some((other) => sameCell(other, cell))
}

/** A cell's content as people write it: × for *, ÷ for / and a true minus sign. */
export function symbolOf(text: string): string {
  return text.replace('*', '×').replace('/', '÷').replace('-', '−')
}

export function runText(grid: Grid, run: Run): string {
  return run.cells.map((cell) => symbolOf(cellAt(grid, cell))).join(' ')
}

/** A column's letters, as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26))
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter
}

/** A cell as in a spreadsheet: A1 is the top left. */
export function cellName([row, column]: Cell): string {
  return `${columnName(column)}${row + 1}`
}

/** Such as "C1 down". */
export function runName({ row, column, direction }: Run): Message {
  return message(`math-run-${direction}`, { cell: cellName([row, column]) })
}

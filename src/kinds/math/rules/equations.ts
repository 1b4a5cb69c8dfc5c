import { cellAt, type Cell } from '@/core/grid/cells'
import { runsIn, type Run } from '@/core/grid/runs'
import { message, type Message } from '@/core/messages'
import { BLOCK, EQUALS, isNumberCell, isOperator, type Grid, type Operator } from './model'

/** A shorter run is not an equation. */
export const SHORTEST_EQUATION = 5

export interface Equation extends Run {
  /** The cells of its operands, then that of its result. */
  readonly numbers: readonly Cell[]
  readonly operators: readonly Operator[]
}

export function runsOf(grid: Grid): Run[] {
  return runsIn(grid, BLOCK)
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

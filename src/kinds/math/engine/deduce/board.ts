import { cellAt, cellsOf, type Cell } from '@/core/grid/cells'
import { transposed } from '@/core/grid/transpose'
import { equationsOf, type Equation } from '../../rules/equations'
import {
  HOLE,
  isNumberCell,
  type Evaluation,
  type Grid,
  type MathPuzzle,
  type Operator,
  type Range,
} from '../../rules/model'

/** An equation over slots, which are the indexes of the board's number cells. */
export interface Line {
  /** Its index among the board's equations. */
  readonly equation: number
  /** Its operands, then its result. */
  readonly slots: readonly number[]
  readonly operators: readonly Operator[]
}

/** What stays the same whichever numbers are holes. */
export interface Board {
  readonly range: Range
  readonly evaluation: Evaluation
  /** The cell of each slot. */
  readonly cells: readonly Cell[]
  readonly lines: readonly Line[]
  /** The indexes of the lines through each slot: none, one or two. */
  readonly linesOf: readonly (readonly number[])[]
}

/** Slots and lines are numbered alike on a board and its transpose, so both get the same trace and grade. */
export function boardOf(
  { grid, range, evaluation }: MathPuzzle,
  equations: readonly Equation[] = equationsOf(grid),
): Board {
  const flip = prefersTranspose(grid)
  const place = ([row, column]: Cell): number =>
    flip ? column * grid.length + row : row * grid[0].length + column
  const rank = ({ cells, direction }: Equation): number =>
    2 * place(cells[0]) + Number((direction === 'down') !== flip)

  const cells = cellsOf(grid, isNumberCell).sort((a, b) => place(a) - place(b))
  const slotAt = new Map(cells.map((cell, slot) => [place(cell), slot]))
  const lines = equations
    .map((source, equation) => ({ source, equation }))
    .sort((a, b) => rank(a.source) - rank(b.source))
    .map(({ source: { numbers, operators }, equation }) => ({
      equation,
      slots: numbers.flatMap((cell) => slotAt.get(place(cell)) ?? []),
      operators,
    }))
  const linesOf = cells.map((): number[] => [])
  lines.forEach(({ slots }, line) => slots.forEach((slot) => linesOf[slot].push(line)))
  return { range, evaluation, cells, lines, linesOf }
}

/** The value in each slot, or NaN for a hole. */
export function valuesOn(board: Board, grid: Grid): number[] {
  return board.cells.map((cell) => (cellAt(grid, cell) === HOLE ? NaN : Number(cellAt(grid, cell))))
}

/** Signs decide before numbers do, so that digging a hole seldom changes the answer. */
function prefersTranspose(grid: Grid): boolean {
  const key = (rows: Grid): string =>
    `${rows.map((row) => row.map((text) => (isNumberCell(text) ? HOLE : text)).join('')).join('|')} ${rows.join('|')}`
  return key(transposed(grid)) < key(grid)
}

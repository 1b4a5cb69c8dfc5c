import { cellAt, cellsOf, type Cell } from '@/core/grid/cells'
import { message, type MessageArgs } from '@/core/messages'
import type { JsonPath, Problem } from '@/core/messages/problem'
import { cellName, equationsOf, flawOf, runName, runsOf, runText, SHORTEST_EQUATION } from './equations'
import {
  BLOCK,
  EQUALS,
  holesOf,
  inRange,
  isInteger,
  isNumberCell,
  isOperator,
  MAX_SIDE,
  MAX_VALUE,
  type Grid,
  type MathPuzzle,
} from './model'

const LONGEST_QUOTE = 20

/** A problem with both of its places: a file shows the path, and the studio marks the cells. */
export interface Finding extends Omit<Problem, 'place'> {
  readonly path: JsonPath
  readonly cells?: readonly Cell[]
}

export function validate(puzzle: MathPuzzle): Problem[] {
  return inspect(puzzle).map(({ severity, message, path }) => ({
    severity,
    message,
    place: { type: 'json', path },
  }))
}

/** A false equation is not a finding: such a board is well formed, and has no solution. */
export function inspect(puzzle: MathPuzzle): Finding[] {
  const { grid } = puzzle
  const shape = shapeErrors(grid)
  const unreadable = [...settingErrors(puzzle), ...(shape.length > 0 ? shape : cellErrors(grid))]
  if (unreadable.length > 0) return unreadable
  const runs = runFindings(grid)
  return [...runs, ...(runs.length > 0 ? [] : strayWarnings(grid)), ...bankWarnings(puzzle)]
}

export function quoted(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

function finding(severity: Problem['severity'], path: JsonPath, key: string, args?: MessageArgs): Finding {
  return { severity, message: message(key, args), path }
}

function tooLarge(path: JsonPath, text: string): Finding[] {
  if (Math.abs(Number(text)) <= MAX_VALUE) return []
  return [finding('error', path, 'math-value-too-large', { value: quoted(text), limit: MAX_VALUE })]
}

function settingErrors({ range: { min, max }, bank = [] }: MathPuzzle): Finding[] {
  const mostTiles = MAX_SIDE * MAX_SIDE
  return [
    ...tooLarge(['range', 'min'], String(min)),
    ...tooLarge(['range', 'max'], String(max)),
    ...(min > max ? [finding('error', ['range'], 'math-range-reversed', { min, max })] : []),
    ...(bank.length > mostTiles
      ? [finding('error', ['bank'], 'math-bank-too-large', { limit: mostTiles })]
      : bank.flatMap((tile, index) => tooLarge(['bank', index], String(tile)))),
  ]
}

function shapeErrors(grid: Grid): Finding[] {
  const columns = grid.at(0)?.length ?? 0
  if (columns === 0) return [finding('error', ['grid'], 'math-grid-empty')]
  if (grid.length > MAX_SIDE || columns > MAX_SIDE) {
    return [
      finding('error', ['grid'], 'math-grid-too-large', { rows: grid.length, columns, limit: MAX_SIDE }),
    ]
  }
  return grid.flatMap(({ length }, row) =>
    length === columns
      ? []
      : [finding('error', ['grid', row], 'math-grid-ragged', { row: row + 1, length, columns })],
  )
}

function cellErrors(grid: Grid): Finding[] {
  const isSign = (text: string): boolean => text === BLOCK || text === EQUALS || isOperator(text)
  return cellsOf(grid, (text) => !isSign(text)).flatMap((cell) => {
    const text = cellAt(grid, cell)
    const path = ['grid', ...cell]
    if (isInteger(text)) return tooLarge(path, text).map((error) => ({ ...error, cells: [cell] }))
    return isNumberCell(text) ? [] : [finding('error', path, 'math-cell-unknown', { text: quoted(text) })]
  })
}

function runFindings(grid: Grid): Finding[] {
  return runsOf(grid).flatMap((run): Finding[] => {
    const { cells } = run
    const flaw = cells.length >= SHORTEST_EQUATION && flawOf(grid, run)
    if (!flaw) return []
    const fault = message(`math-expected-${flaw.expected}`, { cell: cellName(flaw.cell) })
    const args = { run: runName(run), text: runText(grid, run), fault }
    return [{ ...finding('error', ['grid', ...flaw.cell], 'math-equation-malformed', args), cells }]
  })
}

function strayWarnings(grid: Grid): Finding[] {
  const used = grid.map((line) => line.map((text) => text === BLOCK))
  const equations = equationsOf(grid)
  for (const { cells } of equations) for (const [row, column] of cells) used[row][column] = true
  const cells = cellsOf(used, (isUsed) => !isUsed)
  if (cells.length === 0)
    return equations.length > 0 ? [] : [finding('warning', ['grid'], 'math-no-equation')]
  const args = { count: cells.length, cell: cellName(cells[0]) }
  return [{ ...finding('warning', ['grid', ...cells[0]], 'math-cells-stray', args), cells }]
}

function bankWarnings({ bank, grid, range }: MathPuzzle): Finding[] {
  if (!bank) return []
  const holes = holesOf(grid).length
  const outside = bank.findIndex((tile) => !inRange(tile, range))
  const warnings: Finding[] = []
  if (bank.length !== holes) {
    warnings.push(finding('warning', ['bank'], 'math-bank-count', { tiles: bank.length, holes }))
  }
  if (outside >= 0) {
    const args = { value: bank[outside], ...range }
    warnings.push(finding('warning', ['bank', outside], 'math-tile-out-of-range', args))
  }
  return warnings
}

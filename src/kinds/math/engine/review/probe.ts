import { cellAt, type Cell } from '@/core/grid/cells'
import type { Count } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import type { Equation } from '../../rules/equations'
import {
  holesOf,
  inRange,
  isInteger,
  MAX_VALUE,
  withValues,
  type CellValue,
  type Grid,
  type MathPuzzle,
  type Range,
} from '../../rules/model'
import { count } from '../count'
import type { Scope } from '../count/network'

/** Work units for one of a review's many counts. */
const BUDGET = 10_000_000
/** Work units for each cell, for setting a count up. */
const SETUP = 40

/** A count that reports its cost even when it is quick, so that a budget can bound a long run of them. */
export function* probe(puzzle: MathPuzzle, limit: number, scope?: Scope, budget = BUDGET): Work<Count<Grid>> {
  yield SETUP * puzzle.grid.length * puzzle.grid[0].length
  return yield* count(puzzle, limit, budget, scope)
}

/** Whether these equations can all hold. Undefined if the counter could not tell. */
export function* canHold(
  puzzle: MathPuzzle,
  equations: readonly Equation[],
  budget?: number,
): Work<boolean | undefined> {
  const { found, exhausted } = yield* probe(puzzle, 1, { equations }, budget)
  return found > 0 || (exhausted ? false : undefined)
}

export function cellValuesAt(solution: Grid, cells: readonly Cell[]): CellValue[] {
  return cells.map((cell) => ({ cell, value: Number(cellAt(solution, cell)) }))
}

/** The values that an intended solution has for the holes. It may be partial, or of another shape. */
export function intendedValues({ grid }: MathPuzzle, intended: Grid = []): CellValue[] {
  const isKnown = ([row, column]: Cell): boolean => isInteger(intended.at(row)?.at(column) ?? '')
  return cellValuesAt(intended, holesOf(grid).filter(isKnown))
}

/** Up to `limit` solutions: those that agree with the intended values if there are any, or else any. */
export function* preferredSolutions(
  puzzle: MathPuzzle,
  intended: Grid | undefined,
  limit: number,
): Work<readonly Grid[]> {
  const cellValues = intendedValues(puzzle, intended)
  if (cellValues.length > 0 && cellValues.every(({ value }) => inRange(value, puzzle.range))) {
    const { solutions } = yield* probe(withValues(puzzle, cellValues), limit)
    if (solutions.length > 0) return solutions
  }
  return (yield* probe(puzzle, limit)).solutions
}

/** Far wider than the board's own numbers, yet narrow enough to search. */
export function roomyRange({ grid, range, bank = [] }: MathPuzzle): Range {
  const numbers = [range.min, range.max, ...bank, ...grid.flat().filter(isInteger).map(Number)]
  const largest = Math.max(10, ...numbers.map(Math.abs))
  const max = Math.min(MAX_VALUE, largest * largest)
  return { min: -max, max }
}

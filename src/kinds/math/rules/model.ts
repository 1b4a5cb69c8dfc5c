import { cellsOf, type Cell } from '@/core/grid/cells'
import { LIMITS } from '@/core/limits'

/** The most rows, and the most columns, that a board may have. */
export const MAX_SIDE = LIMITS.mathSide
/** No given, tile or end of a range may be further from zero than this. */
export const MAX_VALUE = LIMITS.mathValue

export const HOLE = '?'
export const BLOCK = '#'
export const EQUALS = '='

export const OPERATORS = ['+', '-', '*', '/'] as const
export type Operator = (typeof OPERATORS)[number]

export const EVALUATIONS = ['precedence', 'left-to-right'] as const
export type Evaluation = (typeof EVALUATIONS)[number]

/** Each cell is an integer, a hole, an operator, an equals sign or a block. */
export type Grid = readonly (readonly string[])[]

export interface Range {
  readonly min: number
  readonly max: number
}

export interface MathPuzzle {
  readonly kind: 'math'
  /** Binds holes only. */
  readonly range: Range
  readonly evaluation: Evaluation
  /** The tiles that must fill the holes, each used once. */
  readonly bank?: readonly number[]
  readonly grid: Grid
}

/** A value in a hole. */
export interface CellValue {
  readonly cell: Cell
  readonly value: number
}

export function isInteger(text: string): boolean {
  return /^-?\d+$/.test(text)
}

/** A given or a hole. */
export function isNumberCell(text: string): boolean {
  return text === HOLE || isInteger(text)
}

export function isOperator(text: string): text is Operator {
  return text === '+' || text === '-' || text === '*' || text === '/'
}

export function isMultiplicative(operator: Operator): boolean {
  return operator === '*' || operator === '/'
}

export function inRange(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max
}

export function holesOf(grid: Grid): Cell[] {
  return cellsOf(grid, (text) => text === HOLE)
}

export function ascending(values: readonly number[]): number[] {
  return values.toSorted((a, b) => a - b)
}

/** The tiles that are left after one copy of each used value is taken out. */
export function withoutTiles(tiles: readonly number[], used: readonly number[]): number[] {
  const left = [...tiles]
  for (const value of used) if (left.includes(value)) left.splice(left.indexOf(value), 1)
  return left
}

export function fillGrid(grid: Grid, cellValues: readonly CellValue[]): Grid {
  const filled = grid.map((line) => [...line])
  for (const { cell, value } of cellValues) filled[cell[0]][cell[1]] = String(value)
  return filled
}

/** What is left of a puzzle after these values. Its equations keep their indexes, so it can be deduced from there. */
export function withValues(puzzle: MathPuzzle, cellValues: readonly CellValue[]): MathPuzzle {
  const used = cellValues.map(({ value }) => value)
  const bank = puzzle.bank && { bank: withoutTiles(puzzle.bank, used) }
  return { ...puzzle, ...bank, grid: fillGrid(puzzle.grid, cellValues) }
}

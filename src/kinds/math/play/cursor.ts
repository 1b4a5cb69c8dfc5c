import { cellsOf, sameCell, type Cell } from '@/core/grid/cells'
import type { Place } from '@/core/play'
import { cellName } from '../rules/equations'
import { holesOf, isNumberCell, type Grid } from '../rules/model'
import type { MathState } from './state'

const PENCIL = '-pencil'

/** It rests on numbers and holes only. */
export interface Cursor {
  readonly cell: Cell
  readonly pencil: boolean
}

export function placeOfCursor({ cell, pencil }: Cursor): Place {
  return cellName(cell) + (pencil ? PENCIL : '')
}

/** On the first hole, unless the place names another cell. */
export function readCursor(grid: Grid, place = ''): Cursor {
  const numbers = cellsOf(grid, isNumberCell)
  const named = numbers.find((cell) => cellName(cell) === place.replace(PENCIL, ''))
  return { cell: named ?? holesOf(grid).at(0) ?? numbers[0], pencil: place.endsWith(PENCIL) }
}

/** The next number or hole in a direction, over signs and gaps. */
export function cellToward(grid: Grid, [row, column]: Cell, [down, across]: Cell): Cell | undefined {
  for (let r = row + down, c = column + across; r >= 0 && c >= 0; r += down, c += across) {
    const text = grid.at(r)?.at(c)
    if (text === undefined) break
    if (isNumberCell(text)) return [r, c]
  }
  return undefined
}

/** The next or the previous hole in reading order. There is none past either end, so Tab can leave. */
export function holeBeside(grid: Grid, [row, column]: Cell, backwards: boolean): Cell | undefined {
  const order = ([r, c]: Cell): number => r - row || c - column
  const holes = holesOf(grid)
  return backwards ? holes.findLast((hole) => order(hole) < 0) : holes.find((hole) => order(hole) > 0)
}

/** Goes round to the top if it must. */
export function nextEmptyHole(grid: Grid, { values }: MathState, from: Cell): Cell | undefined {
  const empty = holesOf(grid).filter((hole) => values[cellName(hole)] === undefined && !sameCell(hole, from))
  return empty.find(([row, column]) => (row - from[0] || column - from[1]) > 0) ?? empty.at(0)
}

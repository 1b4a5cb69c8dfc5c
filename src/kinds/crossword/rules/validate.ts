import { message, type Message } from '@/core/message'
import type { JsonPath, Problem } from '@/core/problem'
import { where } from './grid-rules'
import { isInside, type Cell, type Crossword } from './model'

/** What a schema cannot state: the grid is a rectangle, and its marks lie in it. */
export function validate({
  grid,
  circles = [],
  bars = [],
}: Pick<Crossword, 'grid' | 'circles' | 'bars'>): Problem[] {
  const expected = grid[0].length
  const ragged = grid.flatMap(({ length }, row) =>
    length === expected
      ? []
      : [errorAt(['grid', row], message('crossword-ragged', { row: row + 1, length, expected }))],
  )
  const outside = (field: string, cell: Cell, index: number): Problem[] =>
    isInside(grid, cell) ? [] : [errorAt([field, index], message('crossword-outside', where(cell)))]
  return [
    ...ragged,
    ...circles.flatMap((cell, index) => outside('circles', cell, index)),
    ...bars.flatMap(({ row, column }, index) => outside('bars', [row, column], index)),
  ]
}

function errorAt(path: JsonPath, text: Message): Problem {
  return { severity: 'error', message: text, place: { type: 'json', path } }
}

import { DIRECTIONS, isInside, type Cell } from '@/core/grid/cells'
import { limitMessage, LIMITS } from '@/core/limits'
import { message, type Message } from '@/core/messages'
import type { JsonPath, Problem } from '@/core/messages/problem'
import { where } from './grid-rules'
import { isWhite, type Crossword } from '../model'

type Marked = Omit<Crossword, 'kind' | 'clues'>

/** What a schema cannot state: the grid is a rectangle, and its marks and its clues' cells lie in it. */
export function validate(puzzle: Crossword): Problem[] {
  const strays = DIRECTIONS.flatMap((direction) =>
    puzzle.clues[direction].flatMap(({ cells = [] }, index) =>
      cells
        .filter((cell) => !isWhite(puzzle.grid, cell))
        .slice(0, 1)
        .map((cell) =>
          errorAt(['clues', direction, index, 'cells'], message('crossword-not-white', where(cell))),
        ),
    ),
  )
  const overlong = DIRECTIONS.flatMap((direction) =>
    puzzle.clues[direction].flatMap(({ text }, index) =>
      text.length > LIMITS.clueLength
        ? [errorAt(['clues', direction, index], limitMessage('clueLength'))]
        : [],
    ),
  )
  return [...validateGrid(puzzle), ...strays, ...overlong]
}

export function validateGrid(marked: Marked): Problem[] {
  const { grid } = marked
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
    ...(['circles', 'omitted'] as const).flatMap((field) =>
      (marked[field] ?? []).flatMap((cell, index) => outside(field, cell, index)),
    ),
    ...(['bars', 'shades', 'givens', 'labels'] as const).flatMap((field) =>
      (marked[field] ?? []).flatMap(({ row, column }, index) => outside(field, [row, column], index)),
    ),
  ]
}

function errorAt(path: JsonPath, text: Message): Problem {
  return { severity: 'error', message: text, place: { type: 'json', path } }
}

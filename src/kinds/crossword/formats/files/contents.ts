// What the four formats have in common: a table of squares and titled lists of clues.

import type { Candidate } from '@/core/gates'
import { cellKey, isInside, type Cell, type Direction } from '@/core/grid/cells'
import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import {
  BLOCK,
  isLetter,
  WHITE,
  type Credits,
  type Crossword,
  type Grid,
  type Solution,
  type ClueContent,
} from '../../rules/model'
import { numberingOf } from '../../rules/entries/puzzle-numbering'

export const SIDES = ['top', 'right', 'bottom', 'left'] as const
export type Side = (typeof SIDES)[number]

export interface Square {
  type: 'white' | 'block' | 'omitted'
  answer?: string
  /** The file spells the answer out in its table of rebuses, so even a question mark is meant. */
  isRebus?: boolean
  given?: string
  label?: string
  circled?: boolean
  color?: string
  bars?: Side[]
}

export interface FileClue extends ClueContent {
  readonly label: string
  /** Empty if the clue has no place in the grid. */
  readonly cells: readonly Cell[]
}

export interface FileClueList {
  readonly direction: Direction
  readonly heading?: string
  readonly clues: readonly FileClue[]
}

export interface FileContents extends Credits {
  readonly squares: readonly (readonly Readonly<Square>[])[]
  readonly lists: readonly FileClueList[]
  readonly diagramless?: boolean
}

export const CREDITS = ['title', 'author', 'copyright', 'notes'] as const

/** Checks the size that a file declares before anything is made of that size. */
export function squaresOf(
  width: number,
  height: number,
  squareAt: (row: number, column: number) => Square,
): Square[][] {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(message('crossword-file-no-grid'))
  }
  enforce('gridSide', Math.max(width, height))
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => squareAt(row, column)),
  )
}

export function gridOf(squares: FileContents['squares']): Grid {
  return squares.map((row) => row.map(({ type }) => (type === 'white' ? WHITE : BLOCK)))
}

export function contentsOf({ puzzle, solution }: Candidate<Crossword, Solution>): FileContents {
  const { grid, title, author, copyright, notes, diagramless } = puzzle
  const { labels, lists } = numberingOf(puzzle)
  const squares = squaresOf(grid[0].length, grid.length, (row, column) => {
    const letters = solution && isInside(solution, [row, column]) ? solution[row][column] : WHITE
    const label = labels.get(cellKey([row, column]))
    if (grid[row][column] === BLOCK) return { type: 'block' }
    return { type: 'white', label, answer: isLetter(letters) ? letters : undefined }
  })
  for (const [row, column] of puzzle.omitted ?? []) {
    if (grid[row][column] === BLOCK) squares[row][column].type = 'omitted'
  }
  for (const [row, column] of puzzle.circles ?? []) squares[row][column].circled = true
  for (const { row, column, color } of puzzle.shades ?? []) squares[row][column].color = color
  for (const { row, column, text } of puzzle.givens ?? []) squares[row][column].given = text
  // Most programs expect a bar on the top or left of a square, and .xd knows no other.
  for (const { row, column, side } of puzzle.bars ?? []) {
    const next = side === 'right' ? squares[row].at(column + 1) : squares.at(row + 1)?.[column]
    const square = next ?? squares[row][column]
    square.bars = [...new Set(square.bars).add(next ? (side === 'right' ? 'left' : 'top') : side)]
  }
  return {
    ...{ title, author, copyright, notes, diagramless, squares },
    lists: lists.map(({ direction, heading, entries }) => ({
      direction,
      heading,
      clues: entries.map(({ label, cells, clue: { text, spans, enumeration } }) => ({
        ...{ label, cells, text, enumeration },
        // The plain text rules, should someone have edited it alone.
        spans: spans?.map((span) => span.text).join('') === text ? spans : undefined,
      })),
    })),
  }
}

export function hasAnswers({ squares }: FileContents): boolean {
  return squares.some((row) => row.some(({ answer }) => answer !== undefined))
}

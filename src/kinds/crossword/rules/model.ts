import { isInside, type Cell, type Direction } from '@/core/grid/cells'
import { LIMITS } from '@/core/limits'

export const BLOCK = '#'
export const WHITE = '.'
/** The most characters in one cell. */
export const MAX_REBUS = LIMITS.cellLetters

/** Strictest first. `styles.ts` has the rules of each. */
export const STYLES = ['standard', 'british', 'barred', 'vocabulary', 'free'] as const
export type Style = (typeof STYLES)[number]

export const SYMMETRIES = ['rotational', 'mirror', 'none'] as const
export type Symmetry = (typeof SYMMETRIES)[number]

/** Rows of cells. A cell is `#`, `.` while it is empty, or upper-case letters: several for a rebus. */
export type Grid = readonly (readonly string[])[]

/** A thick line on one side of a cell, which ends a word as a block does. */
export interface Bar {
  readonly row: number
  readonly column: number
  readonly side: 'right' | 'bottom'
}

/** Text that belongs to a cell: a label in its corner, or letters given at the start. */
export interface CellText {
  readonly row: number
  readonly column: number
  readonly text: string
}

interface Shade {
  readonly row: number
  readonly column: number
  /** As `#rrggbb`. */
  readonly color: string
}

export const TEXT_STYLES = ['bold', 'italic', 'underline', 'strike', 'subscript', 'superscript'] as const
export type TextStyle = (typeof TEXT_STYLES)[number]

export interface Span {
  readonly text: string
  readonly styles?: readonly TextStyle[]
}

export interface ClueContent {
  /** Plain text, never markup. */
  readonly text: string
  /** The same text in pieces, if part of it is formatted. */
  readonly spans?: readonly Span[]
  /** The lengths of the answer's words, without brackets: `4,4` or `1-3`. */
  readonly enumeration?: string
}

export interface Clue extends ClueContent {
  /** Unique in its direction. */
  readonly number: number
  /** Shown in place of the number, such as `A` or `1/5`. It may be empty. */
  readonly label?: string
  /**
   * Its cells, if they are not the run whose first cell bears its number, as with a linked or diagonal answer.
   * Empty if the puzzle does not say where the answer goes.
   */
  readonly cells?: readonly Cell[]
  /** The title of its list, if that is not Across or Down. */
  readonly heading?: string
}

export interface Credits {
  readonly title?: string
  readonly author?: string
  readonly copyright?: string
  readonly notes?: string
}

/** The generator's stand-in, the grid's size, is no title. */
export function titleOf({ title }: Credits): string | undefined {
  return title?.trim() && !/^\d+×\d+$/.test(title) ? title : undefined
}

/** What published puzzles may have beyond blocks, bars and circles. */
export interface Features {
  /** The `#` cells that are no part of the grid, and are not drawn. */
  readonly omitted?: readonly Cell[]
  readonly shades?: readonly Shade[]
  /** Letters that the solver is given, and cannot change. */
  readonly givens?: readonly CellText[]
  /** Every label in the grid, if they are not the standard numbers. Read them through `numberingOf`. */
  readonly labels?: readonly CellText[]
  /** The solver is meant to work out where the blocks go. */
  readonly diagramless?: boolean
}

export interface Crossword extends Credits, Features {
  readonly kind: 'crossword'
  /** Picks the rules that gate it. Absent means `standard`. */
  readonly style?: Style
  /** Only `#` and `.`: a puzzle never holds its answers. */
  readonly grid: Grid
  readonly clues: Readonly<Record<Direction, readonly Clue[]>>
  readonly circles?: readonly Cell[]
  readonly bars?: readonly Bar[]
}

/** The puzzle's grid with letters in its white cells. */
export type Solution = Grid

export function isLetter(cell: string): boolean {
  return cell !== BLOCK && cell !== WHITE
}

/** The grid with its letters taken out. */
export function patternOf(grid: Grid): Grid {
  return grid.map((row) => row.map((cell) => (cell === BLOCK ? BLOCK : WHITE)))
}

export function isWhite(grid: Grid, cell: Cell): boolean {
  return isInside(grid, cell) && grid[cell[0]][cell[1]] !== BLOCK
}

/** The cell that a symmetry pairs with this one; the cell itself if there is none. */
export function partnerOf(grid: Grid, symmetry: Symmetry, [row, column]: Cell): Cell {
  if (symmetry === 'none') return [row, column]
  return [symmetry === 'mirror' ? row : grid.length - 1 - row, grid[0].length - 1 - column]
}

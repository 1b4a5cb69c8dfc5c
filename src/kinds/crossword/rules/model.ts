export const BLOCK = '#'
export const WHITE = '.'

export const DIRECTIONS = ['across', 'down'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** `standard` is a newspaper's grid. `vocabulary` is a loose criss-cross, with unchecked cells and short words. */
export const STYLES = ['standard', 'vocabulary'] as const
export type Style = (typeof STYLES)[number]

export const SYMMETRIES = ['rotational', 'mirror', 'none'] as const
export type Symmetry = (typeof SYMMETRIES)[number]

/** Rows and columns count from 0. */
export type Cell = readonly [row: number, column: number]

/** Rows of cells. A cell is `#`, `.` while it is empty, or upper-case letters: several for a rebus. */
export type Grid = readonly (readonly string[])[]

/** A thick line on one side of a cell, which ends a word as a block does. */
export interface Bar {
  readonly row: number
  readonly column: number
  readonly side: 'right' | 'bottom'
}

export interface Clue {
  readonly number: number
  readonly text: string
  /** The lengths of the answer's words, without brackets: `4,4` or `1-3`. */
  readonly enumeration?: string
}

export interface Credits {
  readonly title?: string
  readonly author?: string
  readonly copyright?: string
  readonly notes?: string
}

export interface Crossword extends Credits {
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

export function cellsOf(grid: Grid): Cell[] {
  return grid.flatMap((cells, row) => cells.map((_, column): Cell => [row, column]))
}

export function isInside(grid: Grid, [row, column]: Cell): boolean {
  return row >= 0 && row < grid.length && column >= 0 && column < grid[row].length
}

export function isWhite(grid: Grid, cell: Cell): boolean {
  return isInside(grid, cell) && grid[cell[0]][cell[1]] !== BLOCK
}

/** A number that stands for a cell in a set or a map. */
export function cellKey([row, column]: Cell): number {
  return row * 1024 + column
}

/** The cell that a symmetry pairs with this one; the cell itself if there is none. */
export function partnerOf(grid: Grid, symmetry: Symmetry, [row, column]: Cell): Cell {
  if (symmetry === 'none') return [row, column]
  return [symmetry === 'mirror' ? row : grid.length - 1 - row, grid[0].length - 1 - column]
}

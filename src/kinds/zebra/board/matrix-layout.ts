import type { Cell } from '../rules/marks'

export const LABEL_WIDTH = 76
export const LABEL_HEIGHT = 66
const BLOCK_GAP = 2
const SMALLEST_CELL = 11
const LARGEST_CELL = 26

/**
 * Where the staircase of blocks lies, in pixels. Columns run from the positions through the categories and
 * rows from the last category back, so each pair of groups meets once and every row begins with the positions.
 */
export class MatrixLayout {
  readonly cell: number
  readonly width: number
  readonly height: number
  private readonly pitch: number

  constructor(
    private readonly size: number,
    private readonly groups: number,
    room: { width: number; height: number },
  ) {
    const blocks = groups - 1
    const side = Math.min(room.width - LABEL_WIDTH, room.height - LABEL_HEIGHT)
    this.cell = Math.max(
      SMALLEST_CELL,
      Math.min(LARGEST_CELL, Math.floor((side / blocks - BLOCK_GAP) / size)),
    )
    this.pitch = size * this.cell + BLOCK_GAP
    this.width = LABEL_WIDTH + blocks * this.pitch
    this.height = LABEL_HEIGHT + blocks * this.pitch
  }

  get rows(): number[] {
    return this.range(this.size, this.size * this.groups)
  }

  get columns(): number[] {
    return this.range(0, this.size * (this.groups - 1))
  }

  /** The top left cell of each block. */
  get blocks(): Cell[] {
    const starts = this.range(0, this.groups).map((group) => group * this.size)
    return starts.flatMap((row) =>
      starts.filter((column) => column < row).map((column): Cell => [row, column]),
    )
  }

  groupOf(heading: number): number {
    return Math.floor(heading / this.size)
  }

  x(column: number): number {
    return LABEL_WIDTH + this.groupOf(column) * this.pitch + (column % this.size) * this.cell
  }

  y(row: number): number {
    return LABEL_HEIGHT + (this.groups - 1 - this.groupOf(row)) * this.pitch + (row % this.size) * this.cell
  }

  /** The columns that a row has cells in. */
  columnsOf(row: number): number[] {
    return this.range(0, this.groupOf(row) * this.size)
  }

  /** Every cell in a heading's row and in its column. */
  cellsOf(heading: number): Cell[] {
    const below = this.range((this.groupOf(heading) + 1) * this.size, this.groups * this.size)
    return [
      ...this.columnsOf(heading).map((column): Cell => [heading, column]),
      ...below.map((row): Cell => [row, heading]),
    ]
  }

  cellAt(x: number, y: number): Cell | undefined {
    const row = this.rows.find((heading) => y >= this.y(heading) && y < this.y(heading) + this.cell)
    if (row === undefined) return undefined
    const column = this.columnsOf(row).find(
      (heading) => x >= this.x(heading) && x < this.x(heading) + this.cell,
    )
    return column === undefined ? undefined : [row, column]
  }

  private range(from: number, to: number): number[] {
    return Array.from({ length: to - from }, (_, index) => from + index)
  }
}

import type { Cell } from '../rules/marks'

const BLOCK_GAP = 2
const LABEL_GAP = 5
/** Of an average letter, in ems. */
const LETTER_WIDTH = 0.55

export interface Look {
  readonly labelWidth: number
  readonly labelHeight: number
  readonly smallestCell: number
  readonly largestCell: number
  readonly largestFont: number
  /** The groups of the rows and of the columns, if only that block is drawn. */
  readonly block?: Cell
}

const COMPACT: Look = { labelWidth: 76, labelHeight: 66, smallestCell: 11, largestCell: 26, largestFont: 12 }
export const ROOMY: Look = {
  labelWidth: 92,
  labelHeight: 88,
  smallestCell: 18,
  largestCell: 44,
  largestFont: 13,
}
export const ONE_BLOCK: Look = { ...ROOMY, labelHeight: 82, smallestCell: 28, largestCell: 64 }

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
    readonly size: number,
    private readonly groups: number,
    room: { width: number; height: number },
    readonly look: Look = COMPACT,
  ) {
    const blocks = look.block ? 1 : groups - 1
    const side = Math.min(room.width - look.labelWidth, room.height - look.labelHeight)
    this.cell = Math.max(
      look.smallestCell,
      Math.min(look.largestCell, Math.floor((side / blocks - BLOCK_GAP) / size)),
    )
    this.pitch = size * this.cell + BLOCK_GAP
    this.width = look.labelWidth + blocks * this.pitch
    this.height = look.labelHeight + blocks * this.pitch
  }

  get rows(): number[] {
    const { block } = this.look
    return block ? this.headings(block[0], block[0] + 1) : this.headings(1, this.groups)
  }

  get columns(): number[] {
    const { block } = this.look
    return block ? this.headings(block[1], block[1] + 1) : this.headings(0, this.groups - 1)
  }

  /** The top left cell of each block. */
  get blocks(): Cell[] {
    const isFirst = (heading: number): boolean => heading % this.size === 0
    return this.rows.filter(isFirst).flatMap((row) =>
      this.columnsOf(row)
        .filter(isFirst)
        .map((column): Cell => [row, column]),
    )
  }

  /** The cells of the block whose top left cell this is. */
  cellsIn([top, left]: Cell): Cell[] {
    const offsets = this.headings(0, 1)
    return offsets.flatMap((down) => offsets.map((across): Cell => [top + down, left + across]))
  }

  /** A long name is set smaller, so that the edge does not cut it off. */
  fontFor(name: string, side: 'row' | 'column'): number {
    const room = (side === 'row' ? this.look.labelWidth : this.look.labelHeight) - LABEL_GAP
    return Math.min(this.look.largestFont, this.cell - 1.5, room / (LETTER_WIDTH * name.length))
  }

  groupOf(heading: number): number {
    return Math.floor(heading / this.size)
  }

  x(column: number): number {
    const block = this.look.block ? 0 : this.groupOf(column)
    return this.look.labelWidth + block * this.pitch + (column % this.size) * this.cell
  }

  y(row: number): number {
    const block = this.look.block ? 0 : this.groups - 1 - this.groupOf(row)
    return this.look.labelHeight + block * this.pitch + (row % this.size) * this.cell
  }

  /** The columns that a row has cells in. */
  columnsOf(row: number): number[] {
    return this.look.block ? this.columns : this.headings(0, this.groupOf(row))
  }

  /** Every cell in a heading's row and in its column. */
  cellsOf(heading: number): Cell[] {
    const below = this.headings(this.groupOf(heading) + 1, this.groups)
    return [
      ...this.columnsOf(heading).map((column): Cell => [heading, column]),
      ...below.map((row): Cell => [row, heading]),
    ].filter((cell) => this.shows(cell))
  }

  shows([row, column]: Cell): boolean {
    const { block } = this.look
    return !block || (this.groupOf(row) === block[0] && this.groupOf(column) === block[1])
  }

  cellAt(x: number, y: number): Cell | undefined {
    const row = this.rows.find((heading) => y >= this.y(heading) && y < this.y(heading) + this.cell)
    if (row === undefined) return undefined
    const column = this.columnsOf(row).find(
      (heading) => x >= this.x(heading) && x < this.x(heading) + this.cell,
    )
    return column === undefined ? undefined : [row, column]
  }

  /** Those of the groups from one up to, and not including, another. */
  private headings(from: number, to: number): number[] {
    return Array.from({ length: (to - from) * this.size }, (_, index) => from * this.size + index)
  }
}

// The deduction grid. Its rows are the categories in order. Its columns are the positions and then the categories
// from the last back to the second, so that each pair meets once and each row is a block shorter than the one above.
import { box, clamp, INK, largest, WEIGHT, type Block, type Mark, type Size } from '@/print/drawing'
import type { Prose } from '@/print/prose'
import type { Scale } from '@/print/style'
import { turned, type Label } from '@/print/text'

/** In ems. */
const LABEL_PADDING = 0.45
const BAND_PADDING = 0.15
const EDGE = WEIGHT.thick / 2

export interface Group {
  readonly name: Prose
  readonly items: readonly Label[]
}

/** Part of the staircase: so many rows and columns of blocks, from a first of each. */
interface Window {
  readonly row: number
  readonly column: number
  readonly rows: number
  readonly columns: number
}

export class Staircase {
  readonly steps: number
  private readonly columns: readonly Group[]
  private readonly side: number

  constructor(
    positions: Group,
    private readonly rows: readonly Group[],
    private readonly scale: Scale,
  ) {
    this.steps = rows.length
    this.columns = [positions, ...rows.slice(1).reverse()]
    this.side = positions.items.length
  }

  /** With the corner of each step's tread, where something else may go: all below and right of it is empty. */
  whole(cell: number): Block & { readonly corners: readonly { x: number; y: number }[] } {
    const block = this.part({ row: 0, column: 0, rows: this.steps, columns: this.steps }, cell)
    const pitch = this.side * cell
    const corners = this.rows.slice(1).map((_, index) => ({
      x: block.width - (index + 1) * pitch,
      y: block.height - (this.steps - index - 1) * pitch,
    }))
    return { ...block, corners }
  }

  /** In parts of at most a page, each with its own labels. Undefined if one block is more than a page. */
  parts(cell: number, page: Size): Block[] | undefined {
    const pitch = this.side * cell
    const fitting = (length: number, labelled: readonly Group[]): number =>
      Math.floor((length - this.margin(labelled, cell).depth - 2 * EDGE) / pitch)
    const [across, down] = [fitting(page.width, this.rows), fitting(page.height, this.columns)]
    if (across < 1 || down < 1) return undefined
    const parts: Block[] = []
    for (let row = 0; row < this.steps; row += down) {
      for (let column = 0; row + column < this.steps; column += across) {
        const left = this.steps - row - column
        parts.push(
          this.part({ row, column, rows: Math.min(down, left), columns: Math.min(across, left) }, cell),
        )
      }
    }
    return parts
  }

  private labelSize(cell: number): number {
    return clamp(cell * 0.66, this.scale.label, this.scale.text[0] * 0.9)
  }

  /** What the labels of some groups take: a band with the group's name, and then its items. */
  private margin(groups: readonly Group[], cell: number): { band: number; depth: number } {
    const size = this.labelSize(cell)
    const band = largest(groups, (group) => this.nameOf(group, cell).height) + 2 * BAND_PADDING * size
    const widest = largest(groups, ({ items }) => largest(items, ({ ems }) => ems))
    return { band, depth: band + (widest + 2 * LABEL_PADDING) * size }
  }

  private nameOf({ name }: Group, cell: number): Block {
    const width = this.side * cell - 2
    const size = clamp((width - 0.1) / name.longestWord, this.scale.label, this.labelSize(cell))
    return name.block(width, { size, align: 0.5 })
  }

  private part(window: Window, cell: number): Block {
    const rows = this.rows.slice(window.row, window.row + window.rows)
    const columns = this.columns.slice(window.column, window.column + window.columns)
    const [left, top] = [this.margin(rows, cell), this.margin(columns, cell)]
    const pitch = this.side * cell
    const size = this.labelSize(cell)
    const padding = LABEL_PADDING * size
    const inner = Array.from({ length: this.side - 1 }, (_, index) => (index + 1) * cell - WEIGHT.hair / 2)
    const across = (x: number, y: number, width: number): Mark[] =>
      inner.map((at) => box({ x, y: y + at, width, height: WEIGHT.hair }, { fill: INK.middle }))
    const down = (x: number, y: number, height: number): Mark[] =>
      inner.map((at) => box({ x: x + at, y, width: WEIGHT.hair, height }, { fill: INK.middle }))
    const frame = (x: number, y: number, width: number, height: number, weight: number): Mark =>
      box(
        { x: x - weight / 2, y: y - weight / 2, width: width + weight, height: height + weight },
        { outline: { color: INK.black, weight } },
      )
    const name = (group: Group, band: number): Mark[] => {
      const words = this.nameOf(group, cell)
      return [
        box({ x: 0, y: 0, width: pitch, height: band }, { fill: INK.tint }),
        ...words.draw(1, (band - words.height) / 2),
      ]
    }

    return {
      width: left.depth + columns.length * pitch + 2 * EDGE,
      height: top.depth + rows.length * pitch + 2 * EDGE,
      draw: (outerX, outerY) => {
        const [x, y] = [outerX + EDGE, outerY + EDGE]
        const [gridX, gridY] = [x + left.depth, y + top.depth]
        const heads = columns.flatMap((group, index) => {
          const from = gridX + index * pitch
          return [
            ...name(group, top.band).map((mark) => ({ ...mark, x: mark.x + from, y: mark.y + y })),
            ...down(from, y + top.band, top.depth - top.band),
            ...group.items.map((item, at) =>
              turned(item.beside(padding, (at + 0.5) * cell, size, 0), from, gridY),
            ),
            frame(from, y, pitch, top.depth, WEIGHT.thin),
          ]
        })
        const sides = rows.flatMap((group, index) => {
          const from = gridY + index * pitch
          return [
            ...name(group, left.band).map((mark) => turned(mark, x, from + pitch)),
            ...across(x + left.band, from, left.depth - left.band),
            ...group.items.map((item, at) => item.beside(gridX - padding, from + (at + 0.5) * cell, size, 1)),
            frame(x, from, left.depth, pitch, WEIGHT.thin),
          ]
        })
        const blocks = rows.flatMap((_, row) =>
          columns
            .slice(0, this.steps - window.row - row - window.column)
            .map((_group, column) => [gridX + column * pitch, gridY + row * pitch]),
        )
        return [
          ...heads,
          ...sides,
          ...blocks.flatMap(([x, y]) => [...across(x, y, pitch), ...down(x, y, pitch)]),
          ...blocks.map(([x, y]) => frame(x, y, pitch, pitch, WEIGHT.thick)),
        ]
      },
    }
  }
}

import { box, INK, largest, sum, WEIGHT, type Block, type Mark } from '@/print/drawing'
import type { Label } from '@/print/text'

/** On each side of a cell's text, in ems. */
const PADDING = 0.4
/** In ems. */
export const HEAD_HEIGHT = 1.7

export interface Table {
  readonly positions: readonly Label[]
  readonly categories: readonly Label[]
  /** By category, then by position. A table for the solver to fill in has none. */
  readonly answers?: readonly (readonly Label[])[]
}

export interface TableStyle {
  readonly size: number
  /** In ems. */
  readonly rowHeight: number
  readonly leastColumn: number
  readonly mostColumn: number
}

/** The table, in as few bands of positions as the width allows. Undefined if even one position is too wide. */
export function tableBands(table: Table, width: number, style: TableStyle): Block[] | undefined {
  const { positions, categories, answers } = table
  const { size, leastColumn, mostColumn } = style
  const padded = (labels: readonly Label[]): number =>
    (largest(labels, ({ ems }) => ems) + 2 * PADDING) * size
  const stub = padded(categories)
  const needs = positions.map((heading, index) =>
    Math.max(leastColumn * size, padded([heading, ...(answers?.map((row) => row[index]) ?? [])])),
  )
  const indexes = positions.map((_, index) => index)
  for (let count = 1; count <= positions.length; count++) {
    const each = Math.ceil(positions.length / count)
    const bands = indexes
      .filter((index) => index % each === 0)
      .map((from) => indexes.slice(from, from + each))
    const spare = (band: readonly number[]): number => width - stub - sum(band.map((index) => needs[index]))
    if (bands.some((band) => spare(band) < 0)) continue
    const even = Math.min((width - stub) / each, Math.max(mostColumn * size, ...needs))
    const isEven = needs.every((need) => need <= even)
    return bands.map((band) => {
      const columns = band.map((index) => ({
        index,
        width: isEven ? even : needs[index] + spare(band) / each,
      }))
      return bandOf(table, stub, columns, style)
    })
  }
  return undefined
}

function bandOf(
  { positions, categories, answers }: Table,
  stub: number,
  columns: readonly { index: number; width: number }[],
  { size, rowHeight }: TableStyle,
): Block {
  const [head, row] = [size * HEAD_HEIGHT, size * rowHeight]
  const width = stub + sum(columns.map((column) => column.width))
  const height = head + categories.length * row
  const middle = (category: number): number => head + (category + 0.5) * row
  const line = { fill: INK.middle }
  return {
    width,
    height,
    draw(x, y) {
      let left = x + stub
      return [
        box({ x, y, width, height: head }, { fill: INK.tint }),
        ...categories.flatMap((name, index) => [
          box({ x, y: y + head + index * row, width, height: WEIGHT.hair }, line),
          name.beside(x + PADDING * size, y + middle(index), size, 0),
        ]),
        ...columns.flatMap((column): Mark[] => {
          const [edge, centre] = [left, left + column.width / 2]
          left += column.width
          return [
            box({ x: edge, y, width: WEIGHT.hair, height }, line),
            positions[column.index].beside(centre, y + head / 2, size, 0.5),
            ...(answers ?? []).map((items, index) =>
              items[column.index].beside(centre, y + middle(index), size, 0.5),
            ),
          ]
        }),
        box({ x, y, width, height }, { outline: { color: INK.black, weight: WEIGHT.thin } }),
      ]
    },
  }
}

import { largest, type Block, type Placed, type Rectangle } from './drawing'

/** What cannot be parted. */
export interface Item {
  readonly block: Block
  /** The space above it, unless it begins a column. */
  readonly gap: number
}

export interface Poured {
  readonly parts: readonly Placed[]
  readonly rest: readonly Item[]
}

/** Fills each column in turn. */
function pour(items: readonly Item[], columns: readonly Rectangle[]): Poured {
  const parts: Placed[] = []
  for (const { x, y, height } of columns) {
    for (let used = 0; parts.length < items.length;) {
      const { block, gap } = items[parts.length]
      const top = used === 0 ? 0 : used + gap
      if (top + block.height > height) break
      parts.push({ block, x, y: y + top })
      used = top + block.height
    }
  }
  return { parts, rest: items.slice(parts.length) }
}

/** As `pour`, but if all the items go in, the columns end as nearly level as they can. */
export function pourLevel(items: readonly Item[], columns: readonly Rectangle[]): Poured {
  let best = pour(items, columns)
  if (best.rest.length > 0) return best
  for (let low = 0, high = largest(best.parts, ({ y, block }) => y + block.height); high - low > 1;) {
    const bottom = (low + high) / 2
    const poured = pour(
      items,
      columns.map((column) => ({ ...column, height: bottom - column.y })),
    )
    if (poured.rest.length > 0) low = bottom
    else [best, high] = [poured, bottom]
  }
  return best
}

export function columnsOf({ x, y, width, height }: Rectangle, count: number, gap: number): Rectangle[] {
  const each = (width - gap * (count - 1)) / count
  return Array.from({ length: count }, (_, index) => ({
    x: x + index * (each + gap),
    y,
    width: each,
    height,
  }))
}

import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { sidesOf } from '@/core/kind/quota'
import type { BatchRow } from '@/batch/protocol'
import { binsFor } from '@/studio/widgets/charts/bins'

/** Each is headed by the message `batch-column-NAME`. */
export const COLUMNS = ['index', 'kind', 'size', 'level', 'score', 'theme'] as const
export type Column = (typeof COLUMNS)[number]

export interface Order {
  readonly column: Column
  readonly descending: boolean
}

/** An empty field lets every row through. */
export interface Filter {
  readonly text: string
  readonly kind: string
  readonly size: string
  readonly level: Difficulty | ''
}

export const NO_FILTER: Filter = { text: '', kind: '', size: '', level: '' }

/** What a row says in words, in the language of the interface. */
export type Labeller = (row: BatchRow) => { readonly kind: string; readonly theme: string }

export function filtered(rows: readonly BatchRow[], filter: Filter, labeller: Labeller): readonly BatchRow[] {
  const words = filter.text.toLowerCase().split(/\s+/).filter(Boolean)
  const mentions = (row: BatchRow): boolean => {
    const { kind, theme } = labeller(row)
    const text = `${row.id} ${kind} ${theme}`.toLowerCase()
    return words.every((word) => text.includes(word))
  }
  const fields = (['kind', 'size', 'level'] as const).filter((field) => filter[field] !== '')
  return rows.filter(
    (row) => fields.every((field) => row[field] === filter[field]) && (words.length === 0 || mentions(row)),
  )
}

/** Rows that tie stay in the order of the bundle. */
export function sorted(
  rows: readonly BatchRow[],
  { column, descending }: Order,
  labeller: Labeller,
): readonly BatchRow[] {
  if (column === 'index') return descending ? rows.toReversed() : rows
  const keyOf = {
    kind: (row: BatchRow) => labeller(row).kind,
    theme: (row: BatchRow) => labeller(row).theme,
    size: ({ size }: BatchRow) => cellsIn(size),
    level: ({ level }: BatchRow) => (level ? DIFFICULTIES.indexOf(level) : -1),
    score: ({ score }: BatchRow) => score ?? -1,
  }[column]
  const way = descending ? -1 : 1
  return rows
    .map((row) => ({ row, key: keyOf(row) }))
    .sort((a, b) => way * (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ row }) => row)
}

export function sizesIn(rows: readonly BatchRow[]): string[] {
  return [...new Set(rows.map(({ size }) => size))].sort((a, b) => cellsIn(a) - cellsIn(b))
}

function cellsIn(size: string): number {
  const [first, second] = sidesOf(size) ?? [0, 0]
  return first * second
}

export type Bars = readonly (readonly [label: string, count: number])[]

export function histogramOf(values: readonly number[]): Bars {
  if (values.length === 0) return []
  const { labels, indexOf } = binsFor(values)
  const counts = labels.map(() => 0)
  for (const value of values) counts[indexOf(value)]++
  return labels.map((label, index) => [label, counts[index]])
}

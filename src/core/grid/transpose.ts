import type { Rows } from './cells'

export function transposed<T>(rows: Rows<T>): T[][] {
  return (rows.at(0) ?? []).map((_, column) => rows.map((row) => row[column]))
}

/** The same text for a board and its transpose, and for no other board. `flip` transposes one cell. */
export function eitherWayUp<T>(rows: Rows<T>, flip: (cell: T) => T = (cell) => cell): string {
  const other = transposed(rows).map((row) => row.map(flip))
  return [JSON.stringify(rows), JSON.stringify(other)].sort()[0]
}

/** A board without the rows and columns at its edges that hold nothing. */
export function cropped<T>(rows: Rows<T>, isEmpty: (cell: T) => boolean): Rows<T> {
  const isUsed = (line: readonly T[]): boolean => !line.every(isEmpty)
  const trimmed = (lines: Rows<T>): Rows<T> =>
    lines.slice(lines.findIndex(isUsed), lines.findLastIndex(isUsed) + 1)
  return transposed(trimmed(transposed(trimmed(rows))))
}

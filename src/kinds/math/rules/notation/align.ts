import type { Token } from './tokens'

export interface TextRow {
  readonly line: number
  readonly source: string
  readonly tokens: readonly Token[]
}

/** A row's token in each column, or undefined where it leaves the cell out. */
type Aligned = (Token | undefined)[]

/** Puts each token in its column. Boards from elsewhere seldom write their blocks, so those are inferred. */
export function alignRows(rows: readonly TextRow[]): Aligned[] {
  const aligned = placeTokens(rows)
  const length = Math.max(0, ...aligned.map((row) => row.length))
  return aligned.map((row) => Array.from({ length }, (_, column) => row.at(column)))
}

function placeTokens(rows: readonly TextRow[]): Aligned[] {
  const asWritten = rows.map(({ tokens }) => [...tokens])
  if (rows.some(({ tokens }) => tokens.some(({ type }) => type === 'block'))) return asWritten
  if (rows.some(({ source }) => source.includes('\t'))) return rows.map((row) => byFields(row, '\t'))
  if (asWritten.every(({ length }) => length === asWritten[0].length)) return asWritten
  const byEye = byPosition(rows)
  if (byEye && alternates(byEye)) return byEye
  const spread = rows.map(({ tokens }) =>
    tokens.some(isNumber) ? [...tokens] : tokens.flatMap((token) => [undefined, token]).slice(1),
  )
  const isLattice = spread.every(({ length }) => length === spread[0].length)
  return isLattice ? spread : (byEye ?? spread)
}

function isNumber(token: Token): boolean {
  return token.type === 'given' || token.type === 'hole'
}

/** As pasted from a spreadsheet, where an empty field is a block. */
function byFields({ source, tokens }: TextRow, separator: string): Aligned {
  const row: Aligned = []
  let field = 0
  let from = 0
  for (const token of tokens) {
    field += source.slice(from, token.start).split(separator).length - 1
    from = token.end
    row[Math.max(field, row.length)] = token
  }
  return row
}

/** Tokens that stand above one another share a column. Undefined if two of one row would. */
function byPosition(rows: readonly TextRow[]): Aligned[] | undefined {
  const ends: number[] = []
  for (const { start, end } of rows.flatMap(({ tokens }) => tokens).sort((a, b) => a.start - b.start)) {
    const last = ends.length - 1
    if (last >= 0 && start < ends[last]) ends[last] = Math.max(ends[last], end)
    else ends.push(end)
  }
  const aligned: Aligned[] = []
  for (const { tokens } of rows) {
    const row: Aligned = []
    for (const token of tokens) {
      const column = ends.findIndex((end) => token.start < end)
      if (row.at(column)) return undefined
      row[column] = token
    }
    aligned.push(row)
  }
  return aligned
}

/** As on a real board, every sign has a number on each side of it, across or down. */
function alternates(rows: readonly Aligned[]): boolean {
  const numberAt = (row: number, column: number): boolean => {
    const token = row >= 0 && column >= 0 ? rows.at(row)?.at(column) : undefined
    return token !== undefined && isNumber(token)
  }
  return rows.every((tokens, row) =>
    tokens.every(
      (_, column) =>
        numberAt(row, column) ||
        (numberAt(row, column - 1) && numberAt(row, column + 1)) ||
        (numberAt(row - 1, column) && numberAt(row + 1, column)),
    ),
  )
}

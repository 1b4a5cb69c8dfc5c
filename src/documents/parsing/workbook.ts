// Gives a sheet of an .xlsx workbook as tab-separated text, a line for each row.

import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate'
import readSheets from 'read-excel-file/universal'
import { enforce, MIB } from '@/core/limits'
import { InputError, message } from '@/core/messages'

/** A table or list, as the text that the readers of words take and that a project stores. */
export interface TableFile {
  readonly text: string
  /** For a workbook with several sheets that hold something. */
  readonly sheets?: { readonly read: string; readonly all: readonly string[] }
}

interface Sheet {
  readonly name: string
  readonly rows: readonly (readonly string[])[]
}

const PART = /\.(?:xml|rels)$/
const ROW_OR_CELL = /(<(?:\w+:)?(row|c))(?=[\s/>])[^<>]*>/g
const ADDRESS = /\sr=["']([A-Z]*)(\d+)/
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const FEW_WORDS = /^\p{L}\S*(?: \S+){0,2}$/u
/** As many as Excel shows: it stores 0.1 + 0.2 with more. */
const DIGITS = 15

export async function readWorkbook(bytes: Uint8Array, wanted?: string): Promise<TableFile> {
  const sheets = (await sheetsIn(bytes)).filter(({ rows }) => rows.some((cells) => cells.some(Boolean)))
  if (sheets.length === 0) throw new InputError(message('document-empty'))
  const all = sheets.map(({ name }) => name)
  const sheet = wanted === undefined ? likeliest(sheets) : sheets.find(({ name }) => name === wanted)
  if (!sheet)
    throw new InputError(message('workbook-no-such-sheet', { sheet: wanted ?? '', all: all.join(', ') }))
  return { text: textOf(sheet), ...(all.length > 1 && { sheets: { read: sheet.name, all } }) }
}

async function sheetsIn(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes)
    let cells = 0
    for (const name of Object.keys(parts).filter((each) => each.includes('worksheets/'))) {
      const sheet = addressed(parts[name])
      enforce('workbookCells', (cells += sheet.area))
      parts[name] = sheet.bytes
    }
    // The library inflates a large part in a worker, which neither the window nor a bundle can start.
    const sheets = await readSheets(zipSync(parts, { level: 0 }))
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(shown)) }))
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(message('workbook-damaged'))
  }
}

/** A part is never inflated past the size that it declares. */
function unpack(bytes: Uint8Array): Unzipped {
  const names: string[] = []
  let inflated = 0
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name)
      if (PART.test(name)) enforce('workbookMiB', (inflated += originalSize) / MIB)
      return PART.test(name)
    },
  })
  if (names.includes('xl/workbook.xml')) return parts
  const isNumbers = names.some((name) => /\.iwa$|Index\.zip$/.test(name))
  const format = names.includes('content.xml') ? 'ods' : isNumbers ? 'numbers' : 'zip'
  throw new InputError(message('workbook-other', { format }))
}

/**
 * Gives each cell its address, which a file may leave out and the library needs. The library also makes every cell
 * from A1 to the furthest one, however few are filled, so that area is measured.
 */
function addressed(part: Uint8Array): { bytes: Unzipped[string]; area: number } {
  let [row, column, columns, area] = [0, 0, 0, 0]
  const xml = strFromU8(part, true).replace(ROW_OR_CELL, (tag: string, start: string, name: string) => {
    const [, letters, digits] = ADDRESS.exec(tag) ?? []
    if (name === 'row') [row, column] = [digits ? Number(digits) : row + 1, 0]
    else column = letters ? columnNumber(letters) : column + 1
    const isFilled = name === 'c' && !tag.endsWith('/>')
    if (isFilled) columns = Math.max(columns, column)
    area = Math.max(area, isFilled ? Math.max(row, Number(digits || 0)) * columns : row)
    return digits
      ? tag
      : `${start} r="${name === 'c' ? columnName(column) : ''}${row}"${tag.slice(start.length)}`
  })
  return { bytes: strToU8(xml, true), area }
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => 26 * sum + ALPHABET.indexOf(letter) + 1, 0)
}

function columnName(column: number): string {
  return column === 0 ? '' : columnName(Math.floor((column - 1) / 26)) + ALPHABET[(column - 1) % 26]
}

function shown(value: unknown): string {
  if (typeof value === 'string') return value.replace(/\s+/g, ' ')
  if (typeof value === 'number') return String(Number(value.toPrecision(DIGITS)))
  if (typeof value === 'boolean') return String(value).toUpperCase()
  // What is left is an empty cell or a date.
  return /\d{4}-\d\d-\d\d/.exec(JSON.stringify(value))?.[0] ?? ''
}

/** The first sheet that is not a cover or a page of instructions, which have few rows with a word by itself. */
function likeliest(sheets: readonly Sheet[]): Sheet | undefined {
  const weights = sheets.map(({ rows }) =>
    rows
      .filter((cells) => cells.some((cell) => FEW_WORDS.test(cell)))
      .reduce((sum, cells) => sum + Math.min(2, cells.filter(Boolean).length), 0),
  )
  return sheets.find((_, index) => 2 * weights[index] > Math.max(...weights)) ?? sheets.at(0)
}

/** Quotes keep a cell from being read as a comment, or as two cells where no tab shows the columns. */
function textOf({ rows }: Sheet): string {
  const doubtful = rows.some((cells) => cells.filter(Boolean).length > 1) ? /"|^[#/`]/ : /[^\p{L}\d ]/u
  const quoted = (cell: string): string => (doubtful.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
  return rows.map((cells) => `${cells.map(quoted).join('\t').trimEnd()}\n`).join('')
}

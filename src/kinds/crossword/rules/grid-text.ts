import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { directionFault, toAnswer } from './letters'
import { BLOCK, WHITE, type Grid } from './model'

const BLOCKS = ['#', '■', '█']
const BLANKS = ['', '.', '_', '?', '-', '·', '□']
const DELIMITER = /[,;\t|]/

/** A grid from rows of `#`, `.` and letters. */
export function gridFrom(...rows: string[]): Grid {
  return rows.map((row) => Array.from(row))
}

/** Reads a grid file: a line per row, with its cells side by side or apart, as a spreadsheet saves them. */
export function readGrid(text: string): Grid {
  const written = text
    .replace(/^\ufeff/, '')
    .split(/\r?\r?\n|\r/)
    .map((content, index) => ({ content: content.normalize('NFC'), line: index + 1 }))
    .filter(({ content }) => content.trim() !== '' || content.includes('\t'))
  const lines = written.slice(countTitles(written.map(({ content }) => content)))
  if (lines.length === 0) throw new InputError(message('crossword-grid-empty'))

  enforce('gridSide', lines.filter(({ content }) => /[^\s",;]/.test(content)).length)

  // A delimiter that only pads the ends of lines separates nothing.
  const padless = lines.map(({ content }) => content.replace(/^[\s"]+|(?<![\s",;])[\s",;]+$/g, ''))
  const delimited = padless.some((content) => DELIMITER.test(content))
  const rows = lines
    .map(({ content, line }, index) => ({
      line,
      cells: withinLimit(delimited ? fieldsOf(content) : symbolsOf(padless[index])).map((symbol, column) =>
        cellOf(symbol, line, column + 1),
      ),
    }))
    .filter(({ cells }) => cells.length > 0)
  if (rows.length === 0) throw new InputError(message('crossword-grid-empty'))

  const expected = rows[rows.length >> 1].cells.length
  enforce('gridSide', rows.length)
  const odd = rows.find(({ cells }) => cells.length !== expected)
  if (odd) {
    throw new InputError(
      message('crossword-grid-ragged', { line: odd.line, length: odd.cells.length, expected }),
    )
  }
  const gaps = rows.filter(({ line }, index) => index > 0 && line > rows[index - 1].line + 1)
  if (gaps.length > 0 && gaps.length < rows.length - 1 && rows.length !== expected) {
    throw new InputError(message('crossword-grid-gap', { line: gaps[0].line - 1 }))
  }
  return rows.map(({ cells }) => cells)
}

/** The lines at the top that are words, as `Monday` or `My first grid` are, and could not be a row. */
function countTitles(lines: readonly string[]): number {
  const isWords = (line: string): boolean =>
    /\p{Ll}{2}/u.test(line) &&
    (/[\p{L}\d]{2}:? [\p{L}\d]/u.test(line) ||
      (/^"?\p{Lu}\p{Ll}+[\s",;]*$/u.test(line) && line.length !== lines.at(-1)?.length))
  return Math.max(
    0,
    lines.findIndex((line) => !isWords(line)),
  )
}

function withinLimit(symbols: string[]): string[] {
  enforce('gridSide', symbols.length)
  return symbols
}

function fieldsOf(line: string): string[] {
  return line.split(DELIMITER).map((field) => field.replaceAll('"', '').trim())
}

/** Word processors turn three dots into one character. */
function symbolsOf(line: string): string[] {
  const spaced = line.split(/\s+/)
  const apart = spaced.length > 1 && spaced.every((symbol) => Array.from(symbol).length === 1)
  return apart ? spaced : Array.from(line.replaceAll('…', '...'))
}

function cellOf(symbol: string, line: number, column: number): string {
  if (BLOCKS.includes(symbol)) return BLOCK
  if (BLANKS.includes(symbol)) return WHITE
  const reading = toAnswer(symbol)
  if (reading.type === 'answer' && Array.from(reading.answer).length === 1) return reading.answer
  const detail = directionFault(symbol)
  if (detail) throw new InputError(message('place-text', { line, column, detail }))
  throw new InputError(message('crossword-grid-symbol', { symbol, line, column }))
}

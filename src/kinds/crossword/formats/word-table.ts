// Finds which column of a table holds the answers, the clues and the scores, with or without a header.

import { message, type Message } from '@/core/messages'
import type { Work } from '@/core/work'
import { spell } from '../rules/letters'
import { headingOf, isLoneHeading } from './headings'
import { readTable, type Table, type TableOptions, type TableRow } from './table'

/** A row's cells by role, trimmed. A role that the row lacks is empty. */
export interface WordRow {
  readonly line: number
  readonly word: string
  readonly clue: string
  readonly score: string
}

/** Columns count from 0. */
interface Columns {
  readonly answer: number
  readonly clue?: number
  readonly score?: number
  /** Nothing showed which of two columns holds the answers, so the first was taken. */
  readonly guessed: boolean
}

export interface WordTable {
  /** The rows above the table. */
  readonly titles: readonly { readonly line: number; readonly text: string }[]
  readonly header?: { readonly line: number; readonly text: string }
  /** A spreadsheet's sum, below the table. */
  readonly total?: { readonly line: number; readonly text: string }
  readonly columns: Columns
  readonly rows: readonly WordRow[]
  /** What was assumed, and the comments that could have been rows. */
  readonly notes: readonly Message[]
  /** Each line is one cell, so a header is a word like the others. */
  readonly oneColumn: boolean
}

export interface WordTableOptions extends TableOptions {
  /** Overrides what the header or the cells suggest. */
  readonly answerColumn?: number
  /** In a word list, a word alone at the top is a row. In a table of clues, it is a title. */
  readonly bareWordsAreRows: boolean
}

const ROWS_ABOVE_HEADER = 10
const SAMPLE_ROWS = 500
const SAMPLE_COLUMNS = 100
const ROWS_PER_YIELD = 4000
const NUMBER = /^#?[-+]?\d+(?:[.,]\d+)?(?:E[-+]\d+|[.)])?$/
const TOTAL = /^(?:(?:grand |sub-?)?total(?:s|es| general| words| de palabras)?|suma?|count|recuento):?$/i
const FIGURE = /^(?:[\d\s.,]+(?:words|palabras)?|=.*)$/i
const CARD_SIDE = /^\s*(?:front|back)\s*$/i
const LIST_MARK = /^(?:\(?\d+[.)](?:\s+|(?=\p{L}))|[-*•·]\s+)/u

export function* readWordTable(text: string, options: WordTableOptions): Work<WordTable> {
  const table = yield* readTable(text, options)
  const headerIndex = table.named ? 0 : findHeader(table.rows)
  const header = headerIndex < 0 ? undefined : table.rows[headerIndex]
  const titles = table.rows.slice(0, header ? headerIndex : countTitles(table.rows, options))
  const body = table.rows.slice(titles.length + (header ? 1 : 0))

  const sample = body.slice(0, SAMPLE_ROWS)
  const width = header?.cells.length ?? usualWidth(sample, table)
  const columns = findColumns(sample, width, header, options)
  const rowLike = table.comments.filter(
    (row) => row.line > (header?.line ?? 0) && couldBeRow(row, columns, width, sample),
  )
  const [restored, skipped] = columns.clue === 0 ? [rowLike, []] : [[], rowLike]
  const rows: WordRow[] = []
  for (const row of restored.length > 0 ? [...body, ...restored].sort((a, b) => a.line - b.line) : body) {
    if (!header || !repeats(row, header)) rows.push(pick(row, columns, width, table.delimiter))
    if (row.line % ROWS_PER_YIELD === 0) yield ROWS_PER_YIELD
  }
  const describe = ({ line, cells }: TableRow): { line: number; text: string } => ({
    line,
    text: filled(cells).join(table.delimiter ? ', ' : ': '),
  })
  const last = body.at(-1)
  const total = last && isTotal(last, rows) ? describe(last) : undefined
  if (total) rows.pop()
  const notes = [
    ...table.notes,
    ...restored.map((row) => message('crossword-vocabulary-not-comment', describe(row))),
    ...skipped.map((row) => message('crossword-vocabulary-comment', describe(row))),
  ]
  const oneColumn = sample.every(({ cells }) => filled(cells).length < 2)
  return {
    titles: titles.map(describe),
    header: header && describe(header),
    total,
    columns,
    rows,
    notes,
    oneColumn,
  }
}

/** A line that starts with `#`, and has a word where the rows have their answers, spaced as theirs are. */
function couldBeRow(
  { cells }: TableRow,
  { answer, clue }: Columns,
  width: number,
  rows: readonly TableRow[],
): boolean {
  if (filled(cells).length < 2 || !cells[0].trim().startsWith('#')) return false
  const word = cells.at(clue === 0 ? answer + Math.max(0, cells.length - width) : answer) ?? ''
  if (
    cells[1].startsWith(' ') &&
    word.startsWith(' ') &&
    !rows.some((row) => row.cells.at(1)?.startsWith(' '))
  )
    return false
  return /^#? ?[\p{L}\d]\S*(?: \S+){0,2}$/u.test(word.trim()) && !filled(cells).every(headingOf)
}

/** TOTAL is a word too, so the row must also be unlike the others: no clue where they have one, or their sum. */
function isTotal({ cells }: TableRow, rows: readonly WordRow[]): boolean {
  const [label = '', ...figures] = filled(cells)
  if (rows.length < 2 || !TOTAL.test(label) || !figures.every((figure) => FIGURE.test(figure))) return false
  const above = rows.slice(0, -1)
  const isText = (text: string): boolean => text !== '' && !NUMBER.test(text)
  if (above.every(({ clue }) => isText(clue))) return true
  const scores = above.map(({ score, clue }) => Number((score || clue).replace(',', '.')))
  const sum = scores.reduce((a, b) => a + b, 0)
  return figures.some((figure) => {
    const value = Number(figure.replace(/[\s.,](?=\d{3}\b)/g, '').replace(',', '.'))
    return (
      (above.length > 1 && sum > 0 && value === sum) ||
      value > scores.reduce((a, b) => Math.max(a, b), 100) ||
      Number.isNaN(value)
    )
  })
}

function filled(cells: readonly string[]): string[] {
  return cells.map((cell) => cell.trim()).filter((cell) => cell !== '')
}

function repeats(row: TableRow, header: TableRow): boolean {
  return row.cells.length === header.cells.length && row.cells.every((cell, at) => cell === header.cells[at])
}

/** Two known titles make a header. One does only in the first full row, beside other short labels. */
function findHeader(rows: readonly TableRow[]): number {
  const top = rows.slice(0, ROWS_ABOVE_HEADER).map(({ cells }) => filled(cells))
  const first = top.findIndex((cells) => cells.length > 1)
  const certain = top.findIndex((cells, index) => {
    const headings = cells.map(headingOf)
    // Far down, "question, answer" is more likely a row of data than a header under that many full rows.
    if (top.slice(0, index).filter((above) => above.length >= cells.length).length > 2) return false
    return headings.includes('answer') && (headings.includes('clue') || headings.includes('score'))
  })
  if (first < 0) return findLoneHeader(top.map(([cell = '']) => cell))
  if (certain >= 0) return certain
  const cells = top[first]
  const headings = cells.map(headingOf)
  const labels = cells.every((cell) => cell.split(/\s+/).length <= 2 && !NUMBER.test(cell))
  const languages = headings.filter((heading) => heading === 'language').length
  const named =
    headings.includes('answer') || headings.slice(1).some((each) => each === 'clue' || each === 'score')
  return labels && (named || languages > 1) ? first : -1
}

/** The header of a single column, which only titles of several words may stand above. */
function findLoneHeader(top: readonly string[]): number {
  const at = top.findIndex((cell, index) => isLoneHeading(cell, top.slice(index + 1)))
  return at <= 2 && top.slice(0, Math.max(0, at)).every((cell) => /\S\s+\S/.test(cell)) ? at : -1
}

function countTitles(rows: readonly TableRow[], { bareWordsAreRows }: WordTableOptions): number {
  const top = rows.slice(0, ROWS_ABOVE_HEADER)
  const isFull = ({ cells }: TableRow): boolean => filled(cells).length > 1
  const gaps = top.flatMap((row, index) => (index > 0 && row.line > top[index - 1].line + 1 ? [index] : []))
  const firstFull = top.findIndex(isFull)
  // "Unit 3: Animals" splits like a row of words, but stands apart above rows that do not.
  const apart = gaps.length === 1 && gaps[0] === 1 && rows.length > 3 && /\p{L} \d/u.test(top[0].cells[0])
  if (!bareWordsAreRows) {
    const titled = firstFull > 0 && rows.filter(isFull).length * 2 >= rows.length - firstFull
    return titled
      ? firstFull
      : Number(apart && !NUMBER.test(top[0].cells[0]) && !LIST_MARK.test(top[0].cells[0]))
  }
  const isSentence = ({ cells }: TableRow): boolean => /\S\s+\S/.test(filled(cells)[0] ?? '')
  return firstFull > 0 && top.slice(0, firstFull).every(isSentence) && top.slice(firstFull).every(isFull)
    ? firstFull
    : 0
}

/** The number of columns, not counting those that a typed clue's own commas make. */
function usualWidth(rows: readonly TableRow[], { delimiter }: Table): number {
  const split = rows.filter(({ cells }) => cells.length > 1)
  if (delimiter === '\t') return Math.max(1, ...split.map(({ cells }) => cells.length))
  const widths = split.map(({ cells }) => {
    const texts = cells.filter((cell) => cell.trim() !== '' && !NUMBER.test(cell.trim()))
    const continued = texts.slice(1).filter((cell) => cell.startsWith(' ')).length
    return cells.length - Math.min(continued, Math.max(0, texts.length - 2))
  })
  const sorted = widths.sort((a, b) => a - b)
  const usual = sorted.at(sorted.length >> 1) ?? 1
  // A list of scores in which only some rows have a clue.
  const hasClues = split.some(({ cells }) => cells.length > 2 && NUMBER.test(cells[1].trim()))
  return usual === 2 && hasClues && split.every(({ cells }) => !/\s/.test(cells[1].trim())) ? 3 : usual
}

interface Profile {
  readonly column: number
  readonly numeric: boolean
  readonly meanWords: number
  readonly meanLength: number
  /** Most of its cells are the same, as a deck's name or its tags are. */
  readonly repetitive: boolean
  /** Most rows leave it empty. */
  readonly sparse: boolean
  /** The share of rows in which it holds a possible answer that no row above has. */
  readonly answers: number
}

function profile(rows: readonly TableRow[], column: number, width: number): Profile | undefined {
  const fitting = rows.filter(({ cells }) => cells.length <= width)
  const source = fitting.length * 2 >= rows.length ? fitting : rows
  const cells = filled(source.map((row) => row.cells.at(column) ?? '')).map((cell) =>
    cell.replace(LIST_MARK, ''),
  )
  if (cells.length === 0) return undefined
  const mean = (measure: (cell: string) => number): number =>
    cells.reduce((sum, cell) => sum + measure(cell), 0) / cells.length
  return {
    column,
    numeric: mean((cell) => Number(NUMBER.test(cell))) >= 0.3,
    meanWords: mean((cell) => cell.split(/\s+/).length),
    meanLength: mean((cell) => cell.length),
    sparse: cells.length * 2 <= source.length,
    repetitive: new Set(cells).size * 2 <= cells.length,
    answers: new Set(cells.filter((cell) => spell(cell).type === 'answer')).size / source.length,
  }
}

function findColumns(
  rows: readonly TableRow[],
  width: number,
  header: TableRow | undefined,
  { answerColumn, bareWordsAreRows }: WordTableOptions,
): Columns {
  // Either side of a flash card may be the question.
  const headings = header?.cells.map((cell) => (CARD_SIDE.test(cell) ? undefined : headingOf(cell))) ?? []
  const titled = (heading: string): number | undefined => {
    const column = headings.findIndex((each) => each === heading)
    return column < 0 ? undefined : column
  }
  const profiles = Array.from(
    { length: Math.min(width, SAMPLE_COLUMNS) },
    (_, column) => profile(rows, column, width) ?? [],
  ).flat()
  const texts = profiles.filter(({ numeric, column }) => !numeric && column !== titled('score'))
  const guess = guessAnswers(texts.filter(({ column }) => column !== titled('clue')))
  const stated = answerColumn ?? titled('answer')
  const answer = stated ?? guess.column

  const others = texts
    .filter(({ column, repetitive }) => column !== answer && !(header && repetitive))
    .sort(
      (a, b) =>
        Number(a.repetitive || a.sparse) - Number(b.repetitive || b.sparse) || b.meanLength - a.meanLength,
    )
  const clue = titled('clue') === answer ? undefined : titled('clue')
  const score = header
    ? undefined
    : profiles.find(({ numeric, column }) => numeric && column > answer)?.column
  return {
    answer,
    // A table of clues has no scores: in `uno,1` the number is the clue.
    clue: clue ?? others.at(0)?.column ?? (bareWordsAreRows ? undefined : score),
    score: titled('score') ?? score,
    guessed: stated === undefined && guess.doubtful,
  }
}

/** The leftmost column of short, different cells. */
function guessAnswers(texts: readonly Profile[]): { column: number; doubtful: boolean } {
  const most = Math.max(...texts.map(({ answers }) => answers))
  const varied = texts.filter(({ answers }) => answers >= most / 2)
  const fewestWords = Math.min(...varied.map(({ meanWords }) => meanWords))
  const short = varied.filter(({ meanWords }) => meanWords < fewestWords + 0.6)
  return { column: short.at(0)?.column ?? 0, doubtful: short.length > 1 }
}

function pick({ line, cells }: TableRow, columns: Columns, width: number, delimiter?: string): WordRow {
  const { clue } = columns
  // Cells beyond the table's width come from unquoted commas in the clue.
  const spill = clue === undefined || delimiter === '\t' ? 0 : Math.max(0, cells.length - width)
  const cell = (column: number | undefined): string =>
    column === undefined
      ? ''
      : (cells.at(clue !== undefined && column > clue ? column + spill : column) ?? '').trim()
  const parts =
    clue === undefined ? [] : cells.slice(clue, clue + spill + 1).filter((part) => part.trim() !== '')
  const text = parts.join(delimiter).replace(/\s+/g, ' ').trim()
  return {
    line,
    word: cell(columns.answer).replace(LIST_MARK, ''),
    clue: clue === 0 ? text.replace(LIST_MARK, '') : text,
    score: cell(columns.score),
  }
}

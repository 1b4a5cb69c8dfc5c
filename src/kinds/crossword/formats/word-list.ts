import { enforce, limitMessage, LIMITS } from '@/core/limits'
import { message, type Message } from '@/core/messages'
import type { Work } from '@/core/work'
import { lettersOf, type AnswerReading } from '../rules/letters'
import { answerReader, respelling } from './answers'
import { readWordTable, type WordTable, type WordRow } from './word-table'
import { readTable } from './table'

export interface ListedWord {
  readonly answer: string
  readonly score?: number
  readonly clue?: string
}

export interface RejectedRow {
  /** From 1. */
  readonly line: number
  readonly text: string
  readonly reason: Message
}

export interface WordList {
  /** In the order of the file, repeats included. */
  readonly words: readonly ListedWord[]
  readonly rejected: readonly RejectedRow[]
  /** What was assumed, and each word that is not spelt as in the file. Absent if there is nothing to say. */
  readonly notes?: readonly Message[]
}

/** What a file is used for. A clue bank's rows need a clue, and a block list's need only words. */
export type ListRole = 'list' | 'blocked' | 'clueBank'

const HIGHEST_SCORE = 100
/** Titles and a header. */
const ROWS_ABOVE_WORDS = 10
/** A big Spanish list would have a hundred thousand. */
const MOST_NOTES = 1000
const ROWS_PER_YIELD = 2000

/** Reads `WORD;SCORE` lines, plain words, or a table with clues. */
export function* readWordList(text: string, role: ListRole): Work<WordList> {
  yield* checkWordCount(text)
  const tidy = role === 'list' ? yield* readTidyList(text) : undefined
  enforce('words', tidy?.length ?? 0)
  if (tidy) return { words: tidy, rejected: [] }
  const wordTable = yield* readWordTable(text, { bareWordsAreRows: true })
  const rows = role === 'blocked' ? yield* blockedRows(text, wordTable) : wordTable.rows
  const { header, oneColumn } = wordTable
  const notes = [
    ...(header && oneColumn ? [message('crossword-vocabulary-header', header)] : []),
    ...wordTable.notes,
  ]
  const answerOf = answerReader(rows)
  enforce('words', rows.length)
  const words: ListedWord[] = []
  const rejected: RejectedRow[] = []
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]
    const read = readRow(row, answerOf(row.word), role)
    if ('answer' in read) {
      words.push(read)
      const reason = notes.length <= MOST_NOTES ? respelling(row.word, read.answer) : undefined
      if (reason) notes.push(message('crossword-at-line', { line: row.line, reason }))
    } else rejected.push({ line: row.line, text: row.word || row.clue || row.score, reason: read })
    if (index % ROWS_PER_YIELD === 0) yield ROWS_PER_YIELD
  }
  if (notes.length > MOST_NOTES) notes.splice(MOST_NOTES, Infinity, message('crossword-list-more-notes'))
  return { words, rejected, ...(notes.length > 0 && { notes }) }
}

/** Refuses a list that plainly has too many words, in a fraction of the time that reading it would take. */
export function* checkWordCount(text: string): Work<void> {
  const row = /[^\s#][^\r\n]*|(#)[^\r\n]*/g
  let rows = 0
  if (text.length < 2 * LIMITS.words) return
  for (let match = row.exec(text); match; match = row.exec(text)) {
    if (match[1]) continue
    enforce('words', ++rows - ROWS_ABOVE_WORDS)
    if (rows % ROWS_PER_YIELD === 0) yield 0
  }
}

/** Constructors' big lists are `WORD;SCORE` throughout, which reads several times faster than a table. */
function* readTidyList(text: string): Work<ListedWord[] | undefined> {
  const row = /([A-Za-z\d]{2,});(\d\d?|100)(?:[\r\n]+|$)/y
  const words: ListedWord[] = []
  while (row.lastIndex < text.length) {
    const match = row.exec(text)
    if (!match) return undefined
    if (words.push({ answer: match[1].toUpperCase(), score: Number(match[2]) }) % ROWS_PER_YIELD === 0)
      yield ROWS_PER_YIELD
  }
  return words
}

/** A block list may also be typed as a few long lines: `one, two, three`. */
function* blockedRows(text: string, { header, columns, rows }: WordTable): Work<readonly WordRow[]> {
  const table = yield* readTable(text)
  const runsOn = table.rows.length === 1 || table.rows.some(({ cells }) => cells.length !== 2)
  const onlyWords = table.rows.every(({ cells }) => cells.every((cell) => !/\S\s+\S+\s+\S/.test(cell)))
  if (header || columns.score !== undefined || !runsOn || !onlyWords) return rows
  return table.rows.flatMap(({ line, cells }) =>
    cells
      .filter((cell) => cell.trim() !== '')
      .map((word) => ({ line, word: word.trim(), clue: '', score: '' })),
  )
}

function readRow({ score, clue }: WordRow, reading: AnswerReading, role: ListRole): ListedWord | Message {
  if (reading.type === 'refused') return reading.reason
  const { answer } = reading
  if (role === 'blocked') return { answer }
  if (clue.length > LIMITS.clueLength) return limitMessage('clueLength')
  if (answer.length < 3 && lettersOf(answer).length < 2) return message('crossword-answer-short', { answer })
  if (role === 'clueBank') return clue ? { answer, clue } : message('crossword-row-no-clue', { answer })
  if (score === '') return { answer, clue: clue || undefined }
  const digits = score.normalize('NFKC')
  const value = /^\+?\d/.test(digits) ? Number(digits.replace(',', '.')) : NaN
  if (Number.isNaN(value)) return message('crossword-row-bad-score', { answer, score })
  const rounded = Math.round(value)
  return { answer, score: Math.min(rounded, HIGHEST_SCORE), clue: clue || undefined }
}

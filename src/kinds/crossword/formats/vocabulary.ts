import { limitMessage, LIMITS } from '@/core/limits'
import { InputError, message, type Message } from '@/core/messages'
import type { Work } from '@/core/work'
import { checkClue } from '../rules/clues/clue-checks'
import { lettersOf, toAnswer, type AnswerReading } from '../rules/letters'
import { garbledIn } from '../rules/misread'
import { answerReader, respelling } from './answers'
import { readWordTable, type WordTable, type WordRow } from './word-table'

interface RowAsRead {
  /** From 1. */
  readonly line: number
  /** As it was typed. */
  readonly word: string
  readonly clue: string
}

export interface UsableRow extends RowAsRead {
  readonly type: 'usable'
  readonly answer: string
  readonly enumeration: string
  /** Names the characters of the word that the answer drops or replaces. */
  readonly respelling?: Message
  /** Worth a look, though the row is used. */
  readonly warnings: readonly Message[]
}

interface UnusableRow extends RowAsRead {
  readonly type: 'unusable'
  readonly reason: Message
}

type VocabularyRow = UsableRow | UnusableRow

/** How a table of answers and clues was read. */
export interface Vocabulary {
  /** The first line above the table. */
  readonly title?: string
  /** From 1. */
  readonly answerColumn: number
  readonly clueColumn?: number
  readonly rows: readonly VocabularyRow[]
  /** What was skipped or assumed in reading it. */
  readonly notes: readonly Message[]
}

export interface VocabularyOptions {
  /** From 1. Without it, the header or the cells decide. */
  readonly answerColumn?: number
  /** Gives clues to a list that has none. */
  readonly suggest: (answer: string) => string | undefined
}

/** Three or more single words, as in `cat, dog, emu`. */
const ONE_LINE_OF_WORDS = /^\s*(?:\p{L}+ *[,;\t] *){2,}\p{L}+\s*$/u
const MOST_ROWS = 500
const MOST_LINES = 20 * MOST_ROWS
const LONGEST_ANSWER = 45

export function* readVocabulary(
  text: string,
  { answerColumn, suggest }: VocabularyOptions,
): Work<Vocabulary> {
  // Reading takes time, so a text that is plainly too long is refused first.
  const lines = text.match(/[\p{L}\d].*/gu)?.length ?? 0
  if (lines > MOST_LINES) throw tooMany(lines)
  const options = {
    answerColumn: answerColumn === undefined ? undefined : answerColumn - 1,
    bareWordsAreRows: false,
  }
  let wordTable = yield* readWordTable(
    ONE_LINE_OF_WORDS.test(text) ? text.replace(/[,;\t]/g, '\n') : text,
    options,
  )
  if (answerColumn === 1 && mayHoldClues(wordTable))
    wordTable = yield* readWordTable(text, { ...options, spaced: true })
  const { columns, titles } = wordTable
  if (wordTable.rows.length > MOST_ROWS) throw tooMany(wordTable.rows.length)
  if (answerColumn !== undefined && wordTable.rows.every(({ word }) => word === '')) {
    throw new InputError(message('crossword-vocabulary-empty-column', { column: answerColumn }))
  }
  const suggested = withSuggestions(wordTable.rows, suggest)
  const notes = notesOn(wordTable)
  if (suggested) notes.push(message('crossword-vocabulary-suggested'))

  const rows: VocabularyRow[] = []
  const firstWith = new Map<string, UsableRow>()
  const read = answerReader(wordTable.rows)
  for (const row of (suggested ?? wordTable.rows).map((each) => readRow(each, read(each.word)))) {
    const earlier = row.type === 'usable' ? firstWith.get(row.answer) : undefined
    if (!earlier) {
      if (row.type === 'usable') firstWith.set(row.answer, row)
      rows.push(row)
    } else if (earlier.clue === row.clue && isSameWord(row, earlier)) {
      notes.push(message('crossword-vocabulary-same-row', { line: row.line, earlier: earlier.line }))
    } else {
      rows.push(unusable(row, collision(row, earlier)))
    }
  }
  const clueColumn = columns.clue === undefined ? undefined : columns.clue + 1
  return { title: titles.at(0)?.text, answerColumn: columns.answer + 1, clueColumn, rows, notes }
}

function isSameWord(a: RowAsRead, b: RowAsRead): boolean {
  return a.word.normalize().toUpperCase() === b.word.normalize().toUpperCase()
}

function collision(row: RowAsRead, earlier: UsableRow): Message {
  const args = { answer: earlier.answer, earlier: earlier.line }
  return isSameWord(row, earlier)
    ? message('crossword-vocabulary-repeat', args)
    : message('crossword-vocabulary-same-letters', { ...args, word: row.word, other: earlier.word })
}

/** Lines of several words and no separator: "otter river animal" looks just like "cell wall". */
function mayHoldClues({ oneColumn, rows }: WordTable): boolean {
  return (
    oneColumn &&
    rows.length > 0 &&
    rows.filter(({ word }) => /\S\s+\S/.test(word)).length >= 0.8 * rows.length
  )
}

function tooMany(count: number): InputError {
  return new InputError(message('crossword-vocabulary-too-many', { count, limit: MOST_ROWS }))
}

function notesOn(wordTable: WordTable): Message[] {
  const { titles, header, total, columns, notes } = wordTable
  return [
    ...titles.map((title, index) =>
      message(index === 0 ? 'crossword-vocabulary-title' : 'crossword-vocabulary-above', title),
    ),
    ...(header ? [message('crossword-vocabulary-header', header)] : []),
    ...(total ? [message('crossword-vocabulary-total', total)] : []),
    ...notes,
    ...(mayHoldClues(wordTable) ? [message('crossword-vocabulary-phrases')] : []),
    ...(columns.guessed ? [message('crossword-vocabulary-guessed', { column: columns.answer + 1 })] : []),
  ]
}

/** Only for a list with no clues at all, and one that is mostly English: PAN and PIE are Spanish too. */
function withSuggestions(
  rows: readonly WordRow[],
  suggest: VocabularyOptions['suggest'],
): WordRow[] | undefined {
  if (rows.some(({ clue }) => clue !== '')) return undefined
  const clued = rows.map((row) => {
    const reading = toAnswer(row.word)
    return { ...row, clue: (reading.type === 'answer' ? suggest(reading.answer) : undefined) ?? '' }
  })
  return 2 * clued.filter(({ clue }) => clue !== '').length > rows.length ? clued : undefined
}

function readRow(row: RowAsRead, reading: AnswerReading): VocabularyRow {
  const { line, word, clue } = row
  if (reading.type === 'refused') return unusable(row, reading.reason)
  const { answer, enumeration } = reading
  const { length } = lettersOf(answer)
  if (length < 2) return unusable(row, message('crossword-answer-short', { answer }))
  if (length > LONGEST_ANSWER)
    return unusable(row, message('crossword-answer-long', { length, limit: LONGEST_ANSWER }))
  if (clue.length > LIMITS.clueLength) return unusable(row, limitMessage('clueLength'))
  if (clue === '') return unusable(row, message('crossword-row-no-clue', { answer }))
  const warnings = checkClue(answer, clue)
  const characters = garbledIn(clue)
  if (characters) warnings.push(message('crossword-answer-misread', { text: clue, characters }))
  return {
    type: 'usable',
    line,
    word,
    clue,
    answer,
    enumeration,
    respelling: respelling(word, answer),
    warnings,
  }
}

function unusable({ line, word, clue }: RowAsRead, reason: Message): UnusableRow {
  return { type: 'unusable', line, word, clue, reason }
}

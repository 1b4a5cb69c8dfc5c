// Splits text into rows of cells, whether a spreadsheet saved it or a person typed `word - clue` lines.

import Papa from 'papaparse'
import { message, type Message } from '@/core/messages'
import type { Work } from '@/core/work'
import { ankiHeaderOf, COLUMN_NAMES, fieldsOf, hasMarkup, isAnkiSetting } from './anki'
import { areSpacedRows, cardsOnOneLine, isInPairs, splitAtSpace } from './loose-rows'

export interface TableRow {
  /** Where the row starts, from 1. */
  readonly line: number
  /** Untrimmed: a space after a comma is evidence that the comma is part of a sentence. */
  readonly cells: readonly string[]
}

export interface Table {
  /** Absent if the text has one column, or its lines are split once at a dash, colon or gap. */
  readonly delimiter?: string
  /** Blank rows and comments are left out. */
  readonly rows: readonly TableRow[]
  /** Split as rows are, since a clue too may start with `#`. */
  readonly comments: readonly TableRow[]
  /** The file itself says that its first row names the columns. */
  readonly named: boolean
  /** What was assumed in reading it. */
  readonly notes: readonly Message[]
}

export interface TableOptions {
  /** The first word of each line is its answer, though nothing shows that. */
  readonly spaced?: boolean
}

const DELIMITERS = ['\t', ';', ',', '|']
// A run of spaces is tried only from its start, or a long one would take time by its square.
const TYPED_SEPARATOR = /(?<!\s)(?:\s+[-–—=]+>?\s+|(?<=\p{L})-\s+|\s+-(?=\p{L})|\s*[—=→:]\s*|[^\S\t]*\t\s*)/u
const GAP = /(?<=[^\s.)])\s{2,}/
const TRAILING_SCORE = /(?<!\s)\s+(?=\d+$)/
const EXCEL_HINT = /^"?sep=(.)"?\s*$/i
const COMMENT = /^\s*(?:#(?![,;|\t\d]| *[,;|]| ?(?:of|de) .*(?:[,;|]\S|\t))|\/\/|```)/
const BLANK = /^[\s,;|"]*$|^[\s|:=-]+$/
const MOST_CARD_LINES = 10_000
const SAMPLE_LINES = 200
const LINES_PER_YIELD = 2000
/** A quote that is still open after this many lines was never meant to open a cell. */
const LONGEST_CELL_LINES = 12

export function* readTable(text: string, { spaced = false }: TableOptions = {}): Work<Table> {
  const lines = linesOf(text.normalize())
  const anki = ankiHeaderOf(lines)
  const hint = EXCEL_HINT.exec(lines[0])
  const sample = sampleOf(lines)
  // A spreadsheet may have saved Anki's table again with another separator.
  const stated =
    hint?.[1] ?? [anki?.separator].find((each) => each && sample.some((line) => line.includes(each)))
  const found = stated ?? chooseSeparator(sample.map(masked))
  const atSpaces = stated === undefined && (spaced || (areSpacedRows(sample) && !isFirm(sample, found)))
  const separator = atSpaces ? undefined : found
  const html = anki?.html ?? sample.some(hasMarkup)
  const card = anki ?? (html ? { bookkeeping: [] } : undefined)
  if (anki?.namesAt !== undefined) lines[anki.namesAt] = lines[anki.namesAt].replace(COLUMN_NAMES, '')

  const rows: TableRow[] = []
  const comments: TableRow[] = []
  for (let index = hint ? 1 : (anki?.namesAt ?? 0); index < lines.length; index++) {
    if (index % LINES_PER_YIELD === LINES_PER_YIELD - 1) yield LINES_PER_YIELD
    const line = lines[index]
    if (BLANK.test(line) || (anki && isAnkiSetting(line))) continue
    // A lone column's cell may be quoted over several lines too.
    const delimiter = found === undefined && line.startsWith('"') ? '\t' : separator
    const { cells, extraLines } =
      typeof delimiter === 'string'
        ? splitDelimited(lines, index, delimiter)
        : {
            cells: atSpaces
              ? splitAtSpace(line.trim(), rows.length === 0)
              : splitOnce(line.trim(), delimiter),
            extraLines: 0,
          }
    const row = { line: index + 1, cells: card ? fieldsOf(cells, card, html) : cells }
    if (!COMMENT.test(line)) {
      rows.push(row)
      index += extraLines
    } else if (!atSpaces) comments.push(row)
  }
  const notes = [
    ...(atSpaces ? [message('crossword-vocabulary-spaced')] : []),
    ...(html && !anki ? [message('crossword-vocabulary-markup')] : []),
  ]
  return {
    ...(typeof separator === 'string' && { delimiter: separator }),
    rows,
    comments,
    named: anki?.namesAt !== undefined,
    notes,
  }
}

/** A line for each row, whatever parted the rows. */
function linesOf(text: string): string[] {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|[\r\n\u2028]/)
  if (lines.length > MOST_CARD_LINES) return lines
  if (lines.slice(1).every((line) => line.trim() === '')) return cardsOnOneLine(lines[0]) ?? lines
  if (!isInPairs(lines)) return lines
  const isFilled = (index: number): boolean => Boolean(lines[index]?.trim())
  return lines.map((line, index) =>
    isFilled(index) && isFilled(index + 1) ? `${line}\t${lines[index + 1]}` : '',
  )
}

function hasContent(line: string): boolean {
  return !BLANK.test(line) && !COMMENT.test(line)
}

/** Lines from all through the text. */
function sampleOf(lines: readonly string[]): string[] {
  const step = Math.ceil(lines.length / SAMPLE_LINES)
  return lines.filter((line, index) => (index < SAMPLE_LINES || index % step === 0) && hasContent(line))
}

function masked(line: string): string {
  return line.replace(/"[^"]*(?:"|$)/g, 'x')
}

/** Whether nearly every line has the separator, and not as a sentence has a comma. */
function isFirm(sample: readonly string[], separator: string | RegExp | undefined): boolean {
  if (separator === undefined) return false
  const has = (line: string): boolean =>
    typeof separator === 'string' ? firmness(line, separator) > 0 : separator.test(line)
  return sample.filter(has).length > 0.8 * sample.length
}

/** The separator that most lines have. Ties go to a tab, then to one with no space after it, then to the first. */
function chooseSeparator(sample: readonly string[]): string | RegExp | undefined {
  const candidates = [...DELIMITERS, TYPED_SEPARATOR, GAP]
  const votes = candidates.map(() => 0)
  for (const line of sample) {
    const places = candidates.map((each) =>
      typeof each === 'string' ? line.indexOf(each) : line.trim().search(each),
    )
    const first = Math.min(...places.filter((place) => place >= 0))
    candidates.forEach((candidate, index) => {
      if (places[index] >= 0)
        votes[index] += 10 + firmness(line, candidate) + (places[index] === first ? 1 : 0)
    })
  }
  const most = Math.max(...votes)
  const best = candidates[votes.indexOf(most)]
  // In a list of bare words, "canci—n" is a misread word and not an answer with its clue.
  const isStray = best === TYPED_SEPARATOR && isRare(sample, best)
  if (most > 0 && !isStray) return best
  const scored = sample.filter((line) => TRAILING_SCORE.test(line.trim()))
  return scored.length > 0.9 * sample.length ? TRAILING_SCORE : undefined
}

function isRare(sample: readonly string[], separator: RegExp): boolean {
  const split = sample.filter((line) => separator.test(line.trim()))
  return split.length < sample.length && split.every((line) => /^\p{L}*—\p{Ll}*$/u.test(line.trim()))
}

function firmness(line: string, separator: string | RegExp): number {
  if (typeof separator !== 'string') return separator === GAP ? -2 : 0
  if (separator === '\t') return line.trim().includes('\t') ? 6 : -5
  const pieces = line.split(separator).slice(1)
  return pieces.some((piece) => !/^ |^\d{3}\b\D/.test(piece)) ? 3 : 0
}

function splitOnce(line: string, separator: RegExp | undefined): string[] {
  const match = separator?.exec(line)
  const cells = match ? [line.slice(0, match.index), line.slice(match.index + match[0].length)] : [line]
  return cells.map((cell) =>
    cell.replace(/^"((?:[^"]|"")*)"$/, (_, inner: string) => inner.replaceAll('""', '"')),
  )
}

function splitDelimited(
  lines: readonly string[],
  start: number,
  delimiter: string,
): { cells: string[]; extraLines: number } {
  if (lines[start].includes('"')) {
    for (let end = start + 1; end <= Math.min(lines.length, start + LONGEST_CELL_LINES); end++) {
      const record = lines.slice(start, end).join('\n').trimEnd()
      const tight = record.replaceAll(`${delimiter} "`, `${delimiter}"`)
      const parsed = [record, tight].map((each) => Papa.parse<string[]>(each, { delimiter, newline: '\n' }))
      const sound = parsed.filter(({ errors, data }) => errors.length === 0 && data.length === 1)
      // In `cat, "small, furry"`, the quotes count only once the space before them is gone.
      const best = sound.find(({ data }) => !data[0].some((cell) => cell.startsWith(' "'))) ?? sound.at(0)
      if (best) return { cells: best.data[0], extraLines: end - start - 1 }
      if (parsed[0].errors.some(({ code }) => code !== 'MissingQuotes')) break
    }
  }
  // Without quotes, or with quotes that belong to the text, as in: "Hamlet" author.
  return { cells: lines[start].split(delimiter), extraLines: 0 }
}

// Splits text into rows of cells, whether a spreadsheet saved it or a person typed `word - clue` lines.

import Papa from 'papaparse'
import type { Work } from '@/core/work'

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
}

const DELIMITERS = ['\t', ';', ',', '|']
// A run of spaces is tried only from its start, or a long one would take time by its square.
const TYPED_SEPARATOR = /(?<!\s)(?:\s+[-–—=]+>?\s+|(?<=\p{L})-\s+|\s+-(?=\p{L})|\s*[—=→:]\s*|[^\S\t]*\t\s*)/u
const GAP = /(?<=[^\s.)])\s{2,}/
const TRAILING_SCORE = /(?<!\s)\s+(?=\d+$)/
const EXCEL_HINT = /^"?sep=(.)"?\s*$/i
const COMMENT = /^\s*(?:#(?![,;|\t\d]| *[,;|])|\/\/|```)/
const BLANK = /^[\s,;|"]*$|^[\s|:=-]+$/
const SAMPLE_LINES = 200
const LINES_PER_YIELD = 2000
/** A quote that is still open after this many lines was never meant to open a cell. */
const LONGEST_CELL_LINES = 12

export function* readTable(text: string): Work<Table> {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|[\r\n\u2028]/)
  const hint = EXCEL_HINT.exec(lines[0])
  const separator = hint?.[1] ?? chooseSeparator(sampleOf(lines))
  const rows: TableRow[] = []
  for (let index = hint ? 1 : 0; index < lines.length; index++) {
    if (index % LINES_PER_YIELD === LINES_PER_YIELD - 1) yield LINES_PER_YIELD
    if (!hasContent(lines[index])) continue
    const { cells, extraLines } =
      typeof separator === 'string'
        ? splitDelimited(lines, index, separator)
        : { cells: splitOnce(lines[index].trim(), separator), extraLines: 0 }
    rows.push({ line: index + 1, cells })
    index += extraLines
  }
  return typeof separator === 'string' ? { delimiter: separator, rows } : { rows }
}

function hasContent(line: string): boolean {
  return !BLANK.test(line) && !COMMENT.test(line)
}

/** Lines from all through the text, with their quoted parts masked. */
function sampleOf(lines: readonly string[]): string[] {
  const step = Math.ceil(lines.length / SAMPLE_LINES)
  const spread = lines.filter(
    (line, index) => (index < SAMPLE_LINES || index % step === 0) && hasContent(line),
  )
  return spread.map((line) => line.replace(/"[^"]*(?:"|$)/g, 'x'))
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
  if (most > 0) return candidates[votes.indexOf(most)]
  const scored = sample.filter((line) => TRAILING_SCORE.test(line.trim()))
  return scored.length > 0.9 * sample.length ? TRAILING_SCORE : undefined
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

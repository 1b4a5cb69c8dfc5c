import { fold } from '../rules/spelling'

/** Offsets in a line, from 0. The end is not included. */
export interface Range {
  readonly start: number
  readonly end: number
}

export interface Token extends Range {
  /** `unclosed` is a string that lacks its last quote. */
  readonly type: 'word' | 'mark' | 'string' | 'unclosed'
  /** For a string, what it holds. */
  readonly text: string
  /** What keywords are compared with. A string has none, so quotes turn any keyword into a name. */
  readonly key: string
}

export interface LexedLine {
  readonly tokens: readonly Token[]
  readonly comment?: Range
}

export const LINE_BREAK = /\r\n|\r|\n/

// A colon between digits is part of a word, for times such as 9:30. So is a slash there, for dates and
// fractions, and a # that follows a letter.
const WORD = String.raw`(?:[^\s,:()[\]=≠<>"“”«»!/]|!(?!=)|(?<=\d)[:/](?=\d))+`
const TOKEN = new RegExp(String.raw`(#)|(["“”«])|(${WORD})|!=|\S`, 'g')
const PLAIN = new RegExp(`^(?!#)${WORD}(?: (?!#)${WORD})*$`)
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/gu
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' }

export function lex(line: string): LexedLine {
  const tokens: Token[] = []
  TOKEN.lastIndex = 0
  for (let found = TOKEN.exec(line); found; found = TOKEN.exec(line)) {
    const { 0: text, index: start } = found
    if (found[1]) return { tokens, comment: { start, end: line.length } }
    const token: Token = found[2]
      ? stringAt(line, start)
      : { type: found[3] ? 'word' : 'mark', text, key: fold(text), start, end: start + text.length }
    tokens.push(token)
    TOKEN.lastIndex = token.end
  }
  return { tokens }
}

function stringAt(line: string, start: number): Token {
  const closers = line[start] === '"' ? '"' : line[start] === '«' ? '»' : '”"'
  let end = start + 1
  while (end < line.length && !closers.includes(line[end])) end += line[end] === '\\' ? 2 : 1
  const text = line
    .slice(start + 1, end)
    .replace(/\\(?:u([\da-f]{4})|([nrt"”»\\]))/g, (_, code: string | undefined, letter: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
    )
  const type = end < line.length ? 'string' : 'unclosed'
  return { type, text, key: '', start, end: Math.min(end + 1, line.length) }
}

export function quoted(text: string): string {
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(/\n/g, '\\n')
    .replace(UNPRINTABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return `"${escaped}"`
}

/** Whether the name is words with single spaces between them, which read back as they are written. */
export function isPlain(name: string): boolean {
  return PLAIN.test(name) && name.search(UNPRINTABLE) < 0
}

export function quotedIfNeeded(name: string): string {
  return isPlain(name) ? name : quoted(name)
}

export interface Name extends Range {
  readonly text: string
}

/** The name that some tokens spell: one string, or all that is written from the first to the last. */
export function nameOf(line: string, tokens: readonly Token[]): Name {
  const [{ start, type, text }] = tokens
  const { end } = tokens[tokens.length - 1]
  const isString = tokens.length === 1 && (type === 'string' || type === 'unclosed')
  return { start, end, text: isString ? text : line.slice(start, end).replace(/\s+/g, ' ') }
}

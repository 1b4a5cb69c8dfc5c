import type { DraftCell } from '../draft'
import { operatorSpelled } from '../spellings'

export type TokenType = DraftCell['type'] | 'keyword' | 'setting' | 'invalid'

/** `start` and `end` are offsets in the line, from 0. */
export interface Token {
  readonly type: TokenType
  readonly start: number
  readonly end: number
  readonly text: string
  /** What a token of the board stands for. */
  readonly cell?: DraftCell
}

export type SettingName = 'range' | 'evaluation' | 'bank'

const KEYWORDS = new Map<string, SettingName>([
  ['range', 'range'],
  ['rango', 'range'],
  ['evaluation', 'evaluation'],
  ['evaluación', 'evaluation'],
  ['evaluacion', 'evaluation'],
  ['bank', 'bank'],
  ['banco', 'bank'],
])

const BLOCKS = '#.■█'
const SEPARATOR = /[\s,;|]/
const KEYWORD = /^(\s*)(\p{L}+)\s*[:=]?\s*/u
// A longer number could not be held exactly.
const NUMBER = String.raw`[-−–]?\d{1,15}(?![.,]?\d)`
const NUMBER_CELL = new RegExp(String.raw`(?:(${NUMBER})|\[\s*(${NUMBER})?\s*\]|[?□☐]|_+)(!?)`, 'y')
const UNREADABLE = /\d+(?:[.,]\d+)+|\d+|\[[^\s\]]*\]?|\p{L}{2,}|[^]/uy

export function settingNamed(word: string): SettingName | undefined {
  return KEYWORDS.get(word.toLowerCase())
}

export function integerFrom(text: string): number {
  // Adding zero turns −0 into 0.
  return Number(text.replace(/[−–]/, '-')) + 0
}

/** The tokens of one line. No line depends on another, so an editor can highlight them one at a time. */
export function tokenizeLine(line: string): Token[] {
  const token = (type: TokenType, start: number, end: number): Token => ({
    type,
    start,
    end,
    text: line.slice(start, end),
  })
  const head = KEYWORD.exec(line)
  if (head && settingNamed(head[2])) {
    const keyword = token('keyword', head[1].length, head[1].length + head[2].length)
    const end = line.trimEnd().length
    return end > head[0].length ? [keyword, token('setting', head[0].length, end)] : [keyword]
  }

  const tokens: Token[] = []
  for (let start = 0; start < line.length;) {
    if (SEPARATOR.test(line[start])) {
      start++
      continue
    }
    const last = tokens.at(-1)
    const { length, cell } = readCell(line, start, last?.end === start && /given|hole/.test(last.type))
    tokens.push({ ...token(cell?.type ?? 'invalid', start, start + length), ...(cell && { cell }) })
    start += length
  }
  return tokens
}

function matchAt(pattern: RegExp, line: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start
  return pattern.exec(line)
}

/** Directly after a number, as in `9-4=5`, a minus is an operator and not a sign. */
function readCell(line: string, start: number, afterNumber: boolean): { length: number; cell?: DraftCell } {
  const character = line[start]
  const operator = operatorSpelled(character)
  const number = operator && afterNumber ? null : matchAt(NUMBER_CELL, line, start)
  if (number) {
    const [given, hidden] = [number.at(1), number.at(2)]
    const lock = number[3] === '!' && { locked: true }
    const cell: DraftCell =
      given === undefined
        ? { type: 'hole', ...(hidden !== undefined && { value: integerFrom(hidden) }), ...lock }
        : { type: 'given', value: integerFrom(given), ...lock }
    return { length: number[0].length, cell }
  }
  const length = matchAt(UNREADABLE, line, start)?.[0].length ?? 1
  if (length > 1) return { length }
  if (operator) return { length, cell: { type: 'operator', operator } }
  if ('=＝'.includes(character)) return { length, cell: { type: 'equals' } }
  return BLOCKS.includes(character) ? { length, cell: { type: 'block' } } : { length }
}

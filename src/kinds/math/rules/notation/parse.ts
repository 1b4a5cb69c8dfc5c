import { message, type Message } from '@/core/messages'
import type { Problem } from '@/core/messages/problem'
import type { DraftCell } from '../draft'
import { MAX_SIDE, type Evaluation, type Range } from '../model'
import { quoted } from '../validate'
import { alignRows, type TextRow } from './align'
import { integerFrom, settingNamed, tokenizeLine, type SettingName, type Token } from './tokens'

/** Where something stands in the text. Lines and columns count from 1. */
export interface TextSpan {
  readonly line: number
  readonly column: number
  readonly endColumn: number
}

/** Each is absent unless the text states it. */
interface Settings {
  readonly range?: Range
  readonly evaluation?: Evaluation
  readonly bank?: boolean | readonly number[]
}

export interface ParsedBoard extends Settings {
  /** A rectangle. What could not be read, and what a short row lacks, is a block. */
  readonly cells: readonly (readonly DraftCell[])[]
  /** Where each cell is written, if it is. */
  readonly spans: readonly (readonly (TextSpan | undefined)[])[]
  readonly problems: readonly Problem[]
}

const MOST_PROBLEMS = 100
const INTEGER = String.raw`[-−–]?\d{1,15}`
const RANGE = new RegExp(String.raw`^(${INTEGER})\s*(?:\.{2,3}|…|[-−–]|to|a)\s*(${INTEGER})$`)
const TILE = new RegExp(`^${INTEGER}$`)

export function parseBoard(text: string): ParsedBoard {
  const problems: Problem[] = []
  const report = (line: number, token: Token, reason: Message): void => {
    if (problems.length >= MOST_PROBLEMS) return
    problems.push({ severity: 'error', message: reason, place: { type: 'text', ...spanOf(line, token) } })
  }
  let settings: Settings = {}
  const rows: TextRow[] = []

  for (const [index, source] of text.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1
    const tokens = tokenizeLine(source)
    if (tokens.length === 0) continue
    const name = tokens[0].type === 'keyword' && settingNamed(tokens[0].text)
    if (name) {
      const value = tokens.at(1)
      const setting = readSetting(name, value?.text.toLowerCase() ?? '')
      if (name in settings) report(line, tokens[0], message('math-text-repeated', { name: tokens[0].text }))
      else if (setting) settings = { ...settings, ...setting }
      else report(line, value ?? tokens[0], message(`math-text-bad-${name}`))
      continue
    }
    const excess = tokens.at(rows.length < MAX_SIDE ? MAX_SIDE : 0)
    if (excess) report(line, excess, message('math-text-too-large', { limit: MAX_SIDE }))
    if (rows.length === MAX_SIDE) break
    rows.push({ line, source, tokens: tokens.slice(0, MAX_SIDE) })
    for (const token of tokens) {
      if (!token.cell) report(line, token, message('math-text-unknown', { text: quoted(token.text) }))
    }
  }

  const aligned = alignRows(rows).map((tokens, row) => {
    const excess = tokens.slice(MAX_SIDE).find((token) => token !== undefined)
    if (excess) report(rows[row].line, excess, message('math-text-too-large', { limit: MAX_SIDE }))
    return tokens.slice(0, MAX_SIDE)
  })
  return {
    ...settings,
    cells: aligned.map((tokens) => tokens.map((token) => token?.cell ?? { type: 'block' })),
    spans: aligned.map((tokens, row) => tokens.map((token) => token && spanOf(rows[row].line, token))),
    problems,
  }
}

function spanOf(line: number, { start, end }: Token): TextSpan {
  return { line, column: start + 1, endColumn: end + 1 }
}

/** Reads `1..20`, `1-20` or `1 to 20`. */
export function readRange(text: string): Range | undefined {
  const match = RANGE.exec(text.trim())
  return match ? { min: integerFrom(match[1]), max: integerFrom(match[2]) } : undefined
}

function readSetting(name: SettingName, value: string): Settings | undefined {
  switch (name) {
    case 'range': {
      const range = readRange(value)
      return range && { range }
    }
    case 'evaluation':
      if (/^(precedence|precedencia|jerarqu[ií]a)$/.test(value)) return { evaluation: 'precedence' }
      return /^(left.to.right|(de.)?izquierda.a.derecha)$/.test(value)
        ? { evaluation: 'left-to-right' }
        : undefined
    case 'bank': {
      if (/^(on|yes|s[ií])$/.test(value)) return { bank: true }
      if (/^(off|no)$/.test(value)) return { bank: false }
      const tiles = value.split(/[\s,;]+/).filter((tile) => tile !== '')
      return tiles.every((tile) => TILE.test(tile)) ? { bank: tiles.map(integerFrom) } : undefined
    }
  }
}

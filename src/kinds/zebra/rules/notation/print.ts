import type { Locale } from '@/core/translator'
import { aliasesOf } from '../model'
import type { Atom, Axis, Category, Clue, Entity, Riddle, Statement } from '../model'
import { entitiesIn } from '../relations'
import { fold } from '../spelling'
import { keywordAt, spell, type Keyword } from './keywords'
import { quoted, quotedIfNeeded } from './lexer'
import { Scope } from './scope'
import { allDifferent } from './statements'

const JOINERS = { all: 'and', any: 'or', one: 'or-else' } as const
/** These have a denial of their own, which `a not …` reads as, so their `not` needs brackets. */
const PAIRED_WITH_DENIAL = ['same', 'different', 'at', 'not-at', 'adjacent', 'not-adjacent']

/** The text that reads back as this riddle. Each clue's `text` is printed as the author's own. */
export function printRiddle(riddle: Riddle): string {
  const scope = new Scope(riddle)
  const { theme, locale, categories, axis, clues, questions = [] } = riddle
  const head = [
    ...(theme === undefined ? [] : [printSetting('theme', theme, scope.locale)]),
    ...(locale === undefined ? [] : [printSetting('language', locale, locale)]),
  ]
  const cast = [...categories.map(printCategory), ...(axis ? [printAxis(axis, scope.locale)] : [])]
  const asked = questions.map((entity) => printQuestion(entity, scope))
  const blocks = [head, cast, clues.map((clue) => printClue(clue, scope)), asked]
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n')
}

export function printSetting(setting: 'theme' | 'language', value: string, locale: Locale): string {
  return `${spell(setting, locale)}: ${quotedIfNeeded(value)}`
}

export function printCategoryName(name: string): string {
  return keywordAt([{ key: fold(name) }], 0, ['theme', 'language', 'ask'])
    ? quoted(name)
    : quotedIfNeeded(name)
}

export function printCategory(category: Category): string {
  const items = category.items.map((item) => printItem(item, aliasesOf(category, item)))
  return `${printCategoryName(category.name)}: ${items.join(', ')}`
}

/** Spaces keep `4 / 04` from being read as one word. */
export function printItem(item: string, aliases: readonly string[]): string {
  return [item, ...aliases]
    .map(quotedIfNeeded)
    .reduce((text, name) => text + (/\d$/.test(text) && /^\d/.test(name) ? ' / ' : '/') + name)
}

export function printAxis({ name, labels }: Axis, locale: Locale): string {
  return `${quotedIfNeeded(name)} (${spell('axis', locale)}): ${labels.map(quotedIfNeeded).join(', ')}`
}

export function printQuestion(entity: Entity, scope: Scope): string {
  return `${spell('ask', scope.locale)} ${scope.spellEntity(entity)}`
}

export function printClue(clue: Clue, scope: Scope, locked = false): string {
  const label = clue.id === undefined ? '' : `[${quotedIfNeeded(clue.id)}] `
  const lock = locked ? `${spell('locked', scope.locale)} ` : ''
  const foothold = clue.foothold ? `${spell('foothold', scope.locale)} ` : ''
  const code =
    clue.confirmed === undefined ? '' : ` ${spell('confirmed', scope.locale)} ${printCode(clue.confirmed)}`
  const wording = clue.text === undefined ? '' : `  ${quoted(clue.text)}${code}`
  return label + lock + foothold + printStatement(clue, scope, false) + wording
}

function printCode(code: string): string {
  return /^\w+$/.test(code) ? code : quoted(code)
}

function printStatement(statement: Statement, scope: Scope, nested: boolean): string {
  const word = (keyword: Keyword): string => spell(keyword, scope.locale)
  if ('a' in statement) return printAtom(statement, scope, false)
  if ('clue' in statement) {
    const { clue } = statement
    if ('a' in clue && !PAIRED_WITH_DENIAL.includes(clue.type)) return printAtom(clue, scope, true)
    return `${word('not')} (${printStatement(clue, scope, false)})`
  }
  const { type, of } = statement
  if (of.length < 2)
    return `${word(type)} (${of.map((part) => printStatement(part, scope, false)).join(', ')})`
  const distinct = type === 'all' ? listedAsDifferent(of) : undefined
  if (distinct)
    return `${word('all-different')} (${distinct.map((entity) => scope.spellEntity(entity)).join(', ')})`
  const joined = of.map((part) => printStatement(part, scope, true)).join(` ${word(JOINERS[type])} `)
  const text = type === 'one' ? `${word('either')} ${joined}` : joined
  return nested ? `(${text})` : text
}

/** The list that `all different` turns into exactly these parts, if there is one. */
function listedAsDifferent(parts: readonly Statement[]): Entity[] | undefined {
  if (parts.length < 3 || parts.some(({ type }) => type !== 'different')) return undefined
  const pairs = parts.map(entitiesIn)
  const order = [...new Set([...pairs.map(([a]) => a), ...pairs.map(([, b]) => b)])]
  const same = JSON.stringify(entitiesIn(allDifferent(order))) === JSON.stringify(pairs.flat())
  return same ? order : undefined
}

function printAtom(atom: Atom, scope: Scope, denied: boolean): string {
  const not =
    denied || atom.type === 'not-at' || atom.type === 'not-adjacent' ? [spell('not', scope.locale)] : []
  return [scope.spellEntity(atom.a), ...not, ...relationWords(atom, scope)].join(' ')
}

function relationWords(atom: Atom, scope: Scope): string[] {
  const word = (keyword: Keyword): string => spell(keyword, scope.locale)
  const b = 'b' in atom ? scope.spellEntity(atom.b) : ''
  switch (atom.type) {
    case 'same':
    case 'different':
    case 'immediately-left':
      return [word(atom.type), b]
    case 'adjacent':
    case 'not-adjacent':
      return [word('adjacent'), b]
    case 'before':
      return [word('somewhere-left'), b]
    case 'at':
    case 'not-at':
      return [word('at'), scope.spellPosition(atom.position)]
    case 'distance':
      return [word('exactly'), String(atom.distance), word('away'), b]
    case 'offset':
      return [String(Math.abs(atom.offset)), word(atom.offset < 0 ? 'right' : 'left'), b]
    case 'between':
      return [word('between'), b, word('and'), scope.spellEntity(atom.c)]
    case 'at-end':
      return [word('at-end')]
    case 'parity':
      return [word(atom.parity)]
  }
}

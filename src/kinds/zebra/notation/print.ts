import type { Locale } from '@/core/messages/translator'
import { aliasesOf } from '../rules/model'
import type { Atom, Axis, Category, Clue, Entity, Riddle, Statement } from '../rules/model'
import { amountOf, atomOf, denialOf, isMeasured, RELATIONS } from '../rules/relation-table'
import { entitiesIn } from '../rules/relations'
import { fold } from '../rules/spelling'
import { keywordAt, spell, type Keyword } from './keywords'
import { quoted, quotedIfNeeded } from './lexer'
import { Scope } from './scope'
import { allDifferent } from './statements'

const JOINERS = { all: 'and', any: 'or', one: 'or-else' } as const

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
    // `a not …` reads as the relation's own denial, if it has one, so there `not` needs brackets.
    if ('a' in clue && !RELATIONS[clue.type].denies && !denialOf(clue.type))
      return printAtom(clue, scope, true)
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
  const word = (keyword: Keyword): string => spell(keyword, scope.locale)
  const { notation = [], denies, isSided } = RELATIONS[atom.type]
  const amount = amountOf(atom)
  if (denies && notation.length === 0) return printAtom(atomOf(denies, entitiesIn(atom), amount), scope, true)
  const [way] = notation.filter(
    (one) => (one.amount ?? amount) === amount && (one.mirrored ?? false) === amount < 0,
  )
  const [a, ...others] = entitiesIn(atom).map((entity) => scope.spellEntity(entity))
  return [
    a,
    ...(denied ? [word('not')] : []),
    ...(isMeasured(atom.type) ? [...(isSided ? [] : [word('exactly')]), String(Math.abs(amount))] : []),
    word(way.word),
    ...('position' in atom ? [scope.spellPosition(atom.position)] : []),
    ...(others.length > 0 ? [others.join(` ${word('and')} `)] : []),
  ].join(' ')
}

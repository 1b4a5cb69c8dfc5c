// statement = "either" unit ("or" unit)+ | unit ("and" unit)* | unit ("or" unit)*
// unit      = "(" statement ")" | "not" unit | ("all of" | "any of" | "one of") "(" statement, … ")"
//           | "all different" "(" item, … ")" | item ["is"] ["not"] relation
import { message } from '@/core/messages'
import type { Atom, Entity, Statement } from '../rules/model'
import { amountOf, atomOf, denialOf, isMeasured, NOTATIONS, RELATIONS } from '../rules/relation-table'
import { entitiesIn } from '../rules/relations'
import { closest } from '../rules/spelling'
import { MAX_DEPTH, MAX_PARTS } from '../rules/validate'
import type { Cursor } from './cursor'
import { keywordAt, spell, spellingsOf } from './keywords'
import { nameOf } from './lexer'

const PLAIN = NOTATIONS.filter(({ type }) => !isMeasured(type))
/** These follow a number. */
const MEASURED = NOTATIONS.filter(({ type }) => isMeasured(type))
const MEASURED_WORDS = MEASURED.map(({ word }) => word)

/** In the order that completion offers them. */
export const RELATION_WORDS = [
  ...PLAIN.toSorted((a, b) => Number(a.loose ?? false) - Number(b.loose ?? false)).map(({ word }) => word),
  'exactly' as const,
]

/** Brackets may nest deeper than the statements in them, but not without bound. */
const MAX_NESTING = 4 * MAX_DEPTH

export function readStatement(cursor: Cursor, depth = 0): Statement {
  const exclusive = cursor.keyword(['either']) !== undefined
  const of = [readUnit(cursor, depth)]
  const joiner = cursor.keyword(exclusive ? ['or-else'] : ['and', 'or'])
  if (!joiner) return exclusive ? cursor.fail(message('zebra-expected-or')) : of[0]
  do of.push(readUnit(cursor, depth))
  while (cursor.keyword([joiner]))
  if (keywordAt(cursor.tokens, cursor.index, ['and', 'or'])) cursor.fail(message('zebra-brackets-needed'))
  return { type: exclusive ? 'one' : joiner === 'and' ? 'all' : 'any', of }
}

function readUnit(cursor: Cursor, depth: number): Statement {
  if (depth > MAX_NESTING) cursor.fail(message('zebra-clue-deep', { limit: MAX_DEPTH }))
  if (cursor.mark('(')) {
    const inner = readStatement(cursor, depth + 1)
    cursor.require(')')
    return inner
  }
  if (keywordAt(cursor.tokens, cursor.index, ['either'])) cursor.fail(message('zebra-brackets-needed'))
  const opener = cursor.keyword(['not', 'all-different', 'all', 'any', 'one'])
  switch (opener) {
    case undefined:
      return readAtom(cursor)
    case 'not':
      return { type: 'not', clue: readUnit(cursor, depth + 1) }
    case 'all-different': {
      const entities = readList(cursor, () => cursor.item().entity)
      if (entities.length > MAX_PARTS) cursor.fail(message('zebra-clue-large', { limit: MAX_PARTS }))
      return allDifferent(entities)
    }
    default:
      return { type: opener, of: readList(cursor, () => readStatement(cursor, depth + 1)) }
  }
}

/** Items of one category differ anyway, so their pairs are left out. */
export function allDifferent(entities: readonly Entity[]): Statement {
  const categoryOf = (entity: Entity): string => entity.slice(0, entity.indexOf(':'))
  const of = entities.flatMap((a, index) =>
    entities
      .slice(index + 1)
      .filter((b) => a === b || categoryOf(a) !== categoryOf(b))
      .map((b): Atom => ({ type: 'different', a, b })),
  )
  return { type: 'all', of }
}

function readList<T>(cursor: Cursor, read: () => T): T[] {
  cursor.require('(')
  if (cursor.mark(')')) return []
  const list = [read()]
  while (cursor.mark(',')) list.push(read())
  cursor.require(')')
  return list
}

function readAtom(cursor: Cursor): Statement {
  const a = cursor.item().entity
  const isFirst = cursor.keyword(['is'], 'relation') !== undefined
  const denied = cursor.keyword(['not']) !== undefined
  const is = isFirst || (denied && cursor.keyword(['is'], 'relation') !== undefined)
  cursor.expect(RELATION_WORDS)
  // "red is cat", against "red is next to cat". An item wins over a relation that is no longer than it.
  const relation = keywordAt(cursor.tokens, cursor.index, RELATION_WORDS)?.length ?? 0
  const item = cursor.scope.items.match(cursor.tokens, cursor.index)?.length ?? 0
  const same = is && item >= relation && (item > 0 || !/^\d+$/.test(cursor.next?.key ?? ''))
  const atom: Atom = same ? { type: 'same', a, b: cursor.item().entity } : readRelation(cursor, a)
  return denied ? denial(atom) : atom
}

function denial(atom: Atom): Statement {
  const type = denialOf(atom.type)
  return type ? atomOf(type, entitiesIn(atom), amountOf(atom)) : { type: 'not', clue: atom }
}

function readRelation(cursor: Cursor, a: Entity): Atom {
  const from = cursor.index
  const relation = cursor.keyword(RELATION_WORDS, 'relation')
  if (relation === 'left' || relation === 'right') {
    const { locale } = cursor.scope
    const readings = {
      directly: spell(`immediately-${relation}`, locale),
      somewhere: spell(`somewhere-${relation}`, locale),
    }
    cursor.warnings.push({ ...cursor.since(from), message: message('zebra-two-readings', readings) })
  }
  const way = PLAIN.find(({ word }) => word === relation)
  if (!way) {
    const amount = cursor.integer()
    if (amount !== undefined) return readMeasured(cursor, a, amount)
    return relation ? cursor.fail(message('zebra-expected-number')) : failRelation(cursor)
  }
  const { arity, amount } = RELATIONS[way.type]
  const entities = [a]
  if (arity > 1) entities.push(cursor.item().entity)
  if (arity > 2 && !cursor.keyword(['and'], 'relation')) cursor.fail(message('zebra-expected-and'))
  if (arity > 2) entities.push(cursor.item().entity)
  if (way.mirrored) entities.reverse()
  return atomOf(way.type, entities, amount === 'position' ? cursor.position() : way.amount)
}

function readMeasured(cursor: Cursor, a: Entity, amount: number): Atom {
  const direction = cursor.keyword(MEASURED_WORDS, 'relation')
  const way =
    MEASURED.find(({ word }) => word === direction) ?? cursor.fail(message('zebra-expected-direction'))
  return atomOf(way.type, [a, cursor.item().entity], way.mirrored ? 0 - amount : amount)
}

function failRelation(cursor: Cursor): never {
  const known = RELATION_WORDS.flatMap((word) => spellingsOf(word, cursor.scope.locale))
  for (let length = Math.min(5, cursor.tokens.length - cursor.index); length > 0; length--) {
    const typed = nameOf(cursor.line, cursor.tokens.slice(cursor.index, cursor.index + length))
    const suggestion = closest(typed.text, known)
    if (suggestion) cursor.fail(message('zebra-relation-misspelt', { name: typed.text, suggestion }), typed)
  }
  cursor.fail(message('zebra-expected-relation'))
}

// Turns what a sentence says of its terms into the simplest statement. Undefined means that it makes no sense.
import type { Entity, Statement } from '../rules/model'
import { amountOf, ATOM_TYPES, atomOf, denialOf, isGap, RELATIONS } from '../rules/relation-table'
import { entitiesIn, isTrue } from '../rules/relations'
import { rowOf, type Scale } from './scales'

/** An item, or whoever is at one of some positions. */
export type Term = Entity | readonly number[]

/** Whether a relation holds between two indexes of a scale. */
export type PairTest = (a: number, b: number) => boolean

export function categoryOf(entity: Entity): string {
  return entity.slice(0, entity.indexOf(':'))
}

export function isEntity(term: Term): term is Entity {
  return typeof term === 'string'
}

export function joined(
  type: 'all' | 'any' | 'one',
  parts: readonly (Statement | undefined)[],
): Statement | undefined {
  if (!parts.every((part) => part !== undefined)) return undefined
  if (parts.length === 1) return parts[0]
  return {
    type,
    of: type === 'all' ? parts.flatMap((part) => (part.type === 'all' ? part.of : [part])) : parts,
  }
}

export function denied(statement: Statement | undefined): Statement | undefined {
  if (!statement) return undefined
  if (statement.type === 'any' && statement.of.length > 0) return joined('all', statement.of.map(denied))
  const opposite = 'a' in statement && (RELATIONS[statement.type].denies ?? denialOf(statement.type))
  return opposite
    ? atomOf(opposite, entitiesIn(statement), amountOf(statement))
    : { type: 'not', clue: statement }
}

function within(a: Entity, positions: readonly number[], size: number): Statement | undefined {
  if (positions.length <= 1)
    return positions.length === 0 ? undefined : { type: 'at', a, position: positions[0] }
  const are = (test: (position: number) => boolean): boolean =>
    rowOf(size).values.every((position) => test(position) === positions.includes(position))
  if (are((position) => position === 1 || position === size)) return { type: 'at-end', a }
  if (are((position) => position % 2 === 1)) return { type: 'parity', a, parity: 'odd' }
  if (are((position) => position % 2 === 0)) return { type: 'parity', a, parity: 'even' }
  return { type: 'any', of: positions.map((position) => ({ type: 'at', a, position })) }
}

export function linked(a: Term, b: Term, size: number): Statement | undefined {
  if (isEntity(a)) return isEntity(b) ? { type: 'same', a, b } : within(a, b, size)
  return isEntity(b) ? within(b, a, size) : undefined
}

/** Items of one category, and any two positions, differ anyway. */
export function distinct(terms: readonly Term[], size: number): Statement[] {
  const groupOf = (term: Term): string => (isEntity(term) ? categoryOf(term) : '')
  return terms.flatMap((a, index) =>
    terms
      .slice(index + 1)
      .flatMap((b) => (groupOf(a) === groupOf(b) ? [] : (denied(linked(a, b, size)) ?? []))),
  )
}

export function related(
  a: Term,
  b: Term,
  { values, entities }: Scale,
  holds: PairTest,
): Statement | undefined {
  const size = values.length
  const indexes = values.map((_, index) => index)
  const pairs = indexes.flatMap((i) => indexes.filter((j) => holds(i, j)).map((j) => [i, j]))
  if (pairs.length === 0) return undefined
  const termAt = (index: number): Term => entities?.[index] ?? [index + 1]
  const indexOf = (term: Term): number => indexes.findIndex((index) => String(termAt(index)) === String(term))
  const [i, j] = [indexOf(a), indexOf(b)]
  if (i >= 0 && j >= 0) return undefined
  if (i >= 0 || j >= 0) {
    const free = i >= 0 ? b : a
    const fits = indexes.filter((index) => (i >= 0 ? holds(i, index) : holds(index, j)))
    if (!entities)
      return linked(
        free,
        fits.map((index) => index + 1),
        size,
      )
    return fits.length > 0
      ? joined(
          'any',
          fits.map((index) => linked(free, termAt(index), size)),
        )
      : undefined
  }
  if (!entities) {
    if (!isEntity(a) || !isEntity(b)) return undefined
    const atom = atomsLike(a, b, pairs[0][1] - pairs[0][0]).find((candidate) =>
      indexes.every((x) =>
        indexes.every((y) => holds(x, y) === isTrue(candidate, (entity) => (entity === a ? x : y) + 1, size)),
      ),
    )
    if (atom) return atom
  }
  return joined(
    'any',
    pairs.map(([x, y]) => joined('all', [linked(a, termAt(x), size), linked(b, termAt(y), size)])),
  )
}

/** The atoms that could hold when `b` is so many positions past `a`, the plainest first. */
function atomsLike(a: Entity, b: Entity, offset: number): Statement[] {
  const types = ATOM_TYPES.filter((type) => isGap(type) && !RELATIONS[type].denies)
  return ['before' as const, ...types].map((type) =>
    atomOf(type, RELATIONS[type].isSided && offset <= 0 ? [b, a] : [a, b], Math.abs(offset)),
  )
}

export function directlyBetween(a: Entity, b: Entity, c: Entity): Statement {
  return {
    type: 'all',
    of: [atomOf('between', [a, b, c]), atomOf('adjacent', [a, b]), atomOf('adjacent', [a, c])],
  }
}

export interface Betweenness {
  readonly directly: boolean
  readonly ordered: boolean
}

export function between(
  a: Term,
  b: Term,
  c: Term,
  size: number,
  { directly, ordered }: Betweenness,
): Statement | undefined {
  const left = (x: Term, y: Term): Statement | undefined =>
    related(x, y, rowOf(size), (i, j) => (directly ? i + 1 === j : i < j))
  const chain = (first: Term, last: Term): Statement | undefined =>
    joined('all', [left(first, a), left(a, last)])
  if (ordered) return chain(b, c)
  if (isEntity(a) && isEntity(b) && isEntity(c))
    return directly ? directlyBetween(a, b, c) : { type: 'between', a, b, c }
  const chains = [chain(b, c), chain(c, b)].filter((statement) => statement !== undefined)
  return chains.length > 0 ? joined('any', chains) : undefined
}

const MAX_PLACINGS = 120_000

/** Whether two statements hold in the same arrangements. False if there are too many to try. */
export function sameMeaning(first: Statement, second: Statement, size: number): boolean {
  const entities = [...new Set([...entitiesIn(first), ...entitiesIn(second)])]
  const placed = new Map<Entity, number>()
  const positionOf = (entity: Entity): number => placed.get(entity) ?? 0
  let placings = 0
  function agree(index: number): boolean {
    if (index === entities.length) {
      return (
        ++placings <= MAX_PLACINGS && isTrue(first, positionOf, size) === isTrue(second, positionOf, size)
      )
    }
    const entity = entities[index]
    const taken = entities
      .slice(0, index)
      .filter((other) => categoryOf(other) === categoryOf(entity))
      .map(positionOf)
    for (let position = 1; position <= size; position++) {
      placed.set(entity, position)
      if (!taken.includes(position) && !agree(index + 1)) return false
    }
    return true
  }
  return JSON.stringify(first) === JSON.stringify(second) || agree(0)
}

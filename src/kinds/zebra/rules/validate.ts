import { limitMessage, LIMITS } from '@/core/limits'
import { message, type Message } from '@/core/messages'
import type { JsonPath, Problem } from '@/core/messages/problem'
import { entitiesOf, type Atom, type Category, type Entity, type Riddle, type Statement } from './model'
import { closest } from './spelling'

export const MAX_CLUES = LIMITS.riddleClues
/** How many simple statements one clue may join, and how deeply. */
export const MAX_PARTS = 200
export const MAX_DEPTH = 16
export const MAX_NAME_LENGTH = 200
/** Past this many faults in the clues, more would only bury the first. */
const MAX_PROBLEMS = 50

function problemAt(path: JsonPath, reason: Message, severity: Problem['severity'] = 'error'): Problem {
  return { severity, message: reason, place: { type: 'json', path } }
}

/** What the schema cannot check. A clue that is merely false is no fault. */
export function validateRiddle(riddle: Riddle): Problem[] {
  return [...validateCast(riddle), ...validateClues(riddle)]
}

/** The faults in a riddle's categories and axis. */
export function validateCast({
  positions,
  categories,
  axis,
}: Pick<Riddle, 'positions' | 'categories' | 'axis'>): Problem[] {
  const problems: Problem[] = []
  categories.forEach(({ name, items, aliases = [] }, index) => {
    const fault = categoryNameFault(name, categories.slice(0, index))
    if (fault) problems.push(problemAt(['categories', index, 'name'], fault))
    problems.push(...validateList(name, items, positions, ['categories', index, 'items']))
    aliases.forEach(({ item, names }, at) => {
      const reason = items.includes(item) ? aliasFault(names) : message('zebra-alias-orphan', { name, item })
      if (reason) problems.push(problemAt(['categories', index, 'aliases', at, 'item'], reason))
    })
  })
  if (axis) {
    const fault = nameFault(axis.name)
    if (fault) problems.push(problemAt(['axis', 'name'], fault))
    problems.push(...validateList(axis.name, axis.labels, positions, ['axis', 'labels']))
  }
  return problems
}

function nameFault(name: string): Message | undefined {
  if (name === '') return message('zebra-name-empty')
  return name.length > MAX_NAME_LENGTH ? message('zebra-name-long', { limit: MAX_NAME_LENGTH }) : undefined
}

export function aliasFault(names: readonly string[]): Message | undefined {
  return names.map(nameFault).find((fault) => fault !== undefined)
}

export function categoryNameFault(name: string, others: readonly Category[]): Message | undefined {
  if (name.includes(':')) return message('zebra-category-colon', { name })
  if (others.some((other) => other.name === name)) return message('zebra-category-twice', { name })
  return nameFault(name)
}

export function itemFault(name: string, item: string, others: readonly string[]): Message | undefined {
  return nameFault(item) ?? (others.includes(item) ? message('zebra-item-twice', { name, item }) : undefined)
}

function validateList(name: string, items: readonly string[], positions: number, path: JsonPath): Problem[] {
  if (items.length !== positions) {
    return [problemAt(path, message('zebra-item-count', { name, count: items.length, positions }))]
  }
  const problems: Problem[] = []
  items.forEach((item, index) => {
    const fault = itemFault(name, item, items.slice(0, index))
    if (fault) problems.push(problemAt([...path, index], fault))
  })
  return problems
}

/** Why a clue is more than the engines take, if it is. */
export function sizeFault(clue: Statement & { readonly text?: string }): Message | undefined {
  if ((clue.text?.length ?? 0) > LIMITS.clueLength) return limitMessage('clueLength')
  const parts = countParts(clue, 0)
  if (parts === Infinity) return message('zebra-clue-deep', { limit: MAX_DEPTH })
  return parts > MAX_PARTS ? message('zebra-clue-large', { limit: MAX_PARTS }) : undefined
}

/** Infinite for a statement that nests too deeply. */
function countParts(statement: Statement, depth: number): number {
  if (depth > MAX_DEPTH) return Infinity
  if ('clue' in statement) return countParts(statement.clue, depth + 1)
  if (!('of' in statement)) return 1
  return Math.max(
    1,
    statement.of.reduce((sum, part) => sum + countParts(part, depth + 1), 0),
  )
}

function validateClues({ positions, categories, clues, questions = [] }: Riddle): Problem[] {
  if (clues.length > MAX_CLUES)
    return [problemAt(['clues'], message('zebra-clue-count', { limit: MAX_CLUES }))]
  const entities = new Set(entitiesOf(categories))
  const problems: Problem[] = []

  function checkEntity(entity: Entity, path: JsonPath, key: string | number): void {
    if (entities.has(entity) || problems.length >= MAX_PROBLEMS) return
    problems.push(problemAt([...path, key], unknownEntity(entity, [...entities])))
  }

  function check(statement: Statement, path: JsonPath): void {
    if ('clue' in statement) check(statement.clue, [...path, 'clue'])
    else if ('of' in statement) statement.of.forEach((part, index) => check(part, [...path, 'of', index]))
    else checkAtom(statement, path)
  }

  function checkAtom(atom: Atom, path: JsonPath): void {
    checkEntity(atom.a, path, 'a')
    if ('b' in atom) checkEntity(atom.b, path, 'b')
    if ('c' in atom) checkEntity(atom.c, path, 'c')
    if ('position' in atom && (atom.position < 1 || atom.position > positions)) {
      const reason = message('zebra-position-range', { position: String(atom.position), positions })
      problems.push(problemAt([...path, 'position'], reason))
    }
  }

  const ids = new Set<string>()
  clues.forEach((clue, index) => {
    const fault = sizeFault(clue)
    if (fault) problems.push(problemAt(['clues', index], fault))
    else check(clue, ['clues', index])
    if (clue.id === undefined) return
    if (ids.has(clue.id)) {
      problems.push(
        problemAt(['clues', index, 'id'], message('zebra-label-twice', { label: clue.id }), 'warning'),
      )
    }
    ids.add(clue.id)
  })
  questions.forEach((question, index) => checkEntity(question, ['questions'], index))
  return problems
}

function unknownEntity(entity: Entity, entities: readonly Entity[]): Message {
  const itemOf = (name: Entity): string => name.slice(name.indexOf(':') + 1)
  const suggestion = entities.find((other) => itemOf(other) === itemOf(entity)) ?? closest(entity, entities)
  return suggestion === undefined
    ? message('zebra-entity-unknown', { name: entity })
    : message('zebra-item-misspelt', { name: entity, suggestion })
}

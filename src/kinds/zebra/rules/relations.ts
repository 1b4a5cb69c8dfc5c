import type { Atom, Clue, Entity, Statement } from './model'
import { amountOf, RELATIONS } from './relation-table'

/** The entities that a statement names, in order and with repeats. */
export function entitiesIn(statement: Statement): Entity[] {
  if ('of' in statement) return statement.of.flatMap(entitiesIn)
  if ('clue' in statement) return entitiesIn(statement.clue)
  if ('c' in statement) return [statement.a, statement.b, statement.c]
  return 'b' in statement ? [statement.a, statement.b] : [statement.a]
}

export function atomsIn(statement: Statement): Atom[] {
  if ('of' in statement) return statement.of.flatMap(atomsIn)
  return 'clue' in statement ? atomsIn(statement.clue) : [statement]
}

export function renamedIn(statement: Statement, rename: (entity: Entity) => Entity): Statement {
  if ('of' in statement) return { ...statement, of: statement.of.map((part) => renamedIn(part, rename)) }
  if ('clue' in statement) return { ...statement, clue: renamedIn(statement.clue, rename) }
  return {
    ...statement,
    a: rename(statement.a),
    ...('b' in statement && { b: rename(statement.b) }),
    ...('c' in statement && { c: rename(statement.c) }),
  }
}

/** The plain definition of a clue's truth. The solvers have faster ways, which the tests hold to this one. */
export function isTrue(statement: Statement, positionOf: (entity: Entity) => number, size: number): boolean {
  const holds = (part: Statement): boolean => isTrue(part, positionOf, size)
  switch (statement.type) {
    case 'all':
      return statement.of.every(holds)
    case 'any':
      return statement.of.some(holds)
    case 'one':
      return statement.of.filter(holds).length === 1
    case 'not':
      return !holds(statement.clue)
    default: {
      const [a, b = 0, c = 0] = entitiesIn(statement).map(positionOf)
      return RELATIONS[statement.type].holds(a, b, c, amountOf(statement), size)
    }
  }
}

/** Without the label, wording and mark that only a whole clue has. */
export function bare(clue: Clue): Statement {
  const { id, text, confirmed, foothold, ...statement } = clue
  return statement
}

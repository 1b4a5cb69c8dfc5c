import type { Atom, Clue, Entity, Statement } from './model'

export type AtomType = Atom['type']

export interface Relation {
  /** How many of the fields `a`, `b` and `c` it has. */
  readonly arity: 1 | 2 | 3
  /** The field that holds its other argument. */
  readonly amount?: 'position' | 'distance' | 'offset' | 'parity'
  /** Its truth when its entities are at positions a, b and c, counting from 1, in a row of `size`. */
  holds(a: number, b: number, c: number, amount: number, size: number): boolean
}

export const RELATIONS: Readonly<Record<AtomType, Relation>> = {
  same: { arity: 2, holds: (a, b) => a === b },
  different: { arity: 2, holds: (a, b) => a !== b },
  at: { arity: 1, amount: 'position', holds: (a, _b, _c, position) => a === position },
  'not-at': { arity: 1, amount: 'position', holds: (a, _b, _c, position) => a !== position },
  adjacent: { arity: 2, holds: (a, b) => Math.abs(a - b) === 1 },
  'not-adjacent': { arity: 2, holds: (a, b) => Math.abs(a - b) !== 1 },
  'immediately-left': { arity: 2, holds: (a, b) => a + 1 === b },
  before: { arity: 2, holds: (a, b) => a < b },
  distance: { arity: 2, amount: 'distance', holds: (a, b, _c, distance) => Math.abs(a - b) === distance },
  offset: { arity: 2, amount: 'offset', holds: (a, b, _c, offset) => b - a === offset },
  between: { arity: 3, holds: (a, b, c) => (b < a && a < c) || (c < a && a < b) },
  'at-end': { arity: 1, holds: (a, _b, _c, _amount, size) => a === 1 || a === size },
  parity: { arity: 1, amount: 'parity', holds: (a, _b, _c, remainder) => a % 2 === remainder },
}

/** The `amount` that `holds` takes. */
export function amountOf(atom: Atom): number {
  switch (atom.type) {
    case 'at':
    case 'not-at':
      return atom.position
    case 'distance':
      return atom.distance
    case 'offset':
      return atom.offset
    case 'parity':
      return atom.parity === 'odd' ? 1 : 0
    default:
      return 0
  }
}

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

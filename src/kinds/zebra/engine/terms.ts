import {
  entitiesOf,
  type Atom,
  type Entity,
  type Riddle,
  type RiddleSolution,
  type Statement,
} from '../rules/model'
import { amountOf, RELATIONS } from '../rules/relation-table'
import { everywhere, zeroGap } from './masks'

/** A statement in the four shapes that the solvers work on. Entities are numbered as by `entitiesOf`. */
export type Term = Spots | Gap | Between | Tally<Term>

/** `a` is at one of these positions. */
export interface Spots {
  readonly op: 'spots'
  readonly a: number
  readonly spots: number
}

/** The gap from `a` to `b` is one of `gaps`. `back` is the same seen from `b`; `span` is every possible gap. */
export interface Gap {
  readonly op: 'gap'
  readonly a: number
  readonly b: number
  readonly gaps: number
  readonly back: number
  readonly span: number
}

export interface Between {
  readonly op: 'between'
  readonly a: number
  readonly b: number
  readonly c: number
}

/** From `min` to `max` of the parts are true. */
export interface Tally<Part> {
  readonly op: 'tally'
  readonly min: number
  readonly max: number
  readonly of: readonly Part[]
}

/** A riddle's logic without its names. */
export interface Model {
  readonly size: number
  readonly categories: number
  readonly terms: readonly Term[]
}

export function modelOf(riddle: Riddle): Model {
  const termOf = termReader(riddle)
  return { size: riddle.positions, categories: riddle.categories.length, terms: riddle.clues.map(termOf) }
}

export function termReader(cast: Pick<Riddle, 'positions' | 'categories'>): (statement: Statement) => Term {
  const numbers = new Map(entitiesOf(cast.categories).map((entity, number) => [entity, number]))
  const numberOf = (entity: Entity): number => {
    const number = numbers.get(entity)
    if (number === undefined) throw new Error(`The riddle was not validated: it has no ${entity}`)
    return number
  }
  const termOf = (statement: Statement): Term => {
    switch (statement.type) {
      case 'all':
        return {
          op: 'tally',
          min: statement.of.length,
          max: statement.of.length,
          of: statement.of.map(termOf),
        }
      case 'any':
        return { op: 'tally', min: 1, max: statement.of.length, of: statement.of.map(termOf) }
      case 'one':
        return { op: 'tally', min: 1, max: 1, of: statement.of.map(termOf) }
      case 'not':
        return { op: 'tally', min: 0, max: 0, of: [termOf(statement.clue)] }
      default:
        return atomTerm(statement, numberOf, cast.positions)
    }
  }
  return termOf
}

function atomTerm(atom: Atom, numberOf: (entity: Entity) => number, size: number): Term {
  const a = numberOf(atom.a)
  const b = 'b' in atom ? numberOf(atom.b) : a
  if (atom.type === 'between') {
    const c = numberOf(atom.c)
    return a === b || a === c || b === c ? { op: 'spots', a, spots: 0 } : { op: 'between', a, b, c }
  }
  const relation = RELATIONS[atom.type]
  const amount = amountOf(atom)
  if (a === b) {
    let spots = 0
    for (let at = 1; at <= size; at++) if (relation.holds(at, at, 0, amount, size)) spots |= 1 << (at - 1)
    return { op: 'spots', a, spots }
  }
  const rivals = Math.floor(a / size) === Math.floor(b / size)
  const span = everywhere(2 * size - 1) & ~(rivals ? zeroGap(size) : 0)
  let gaps = 0
  let back = 0
  for (let gap = 1 - size; gap < size; gap++) {
    if (!relation.holds(size, size + gap, 0, amount, size)) continue
    gaps |= 1 << (size - 1 + gap)
    back |= 1 << (size - 1 - gap)
  }
  return { op: 'gap', a, b, gaps: gaps & span, back: back & span, span }
}

/** The entities that a term names, with repeats. */
export function namedBy(term: Term): number[] {
  switch (term.op) {
    case 'spots':
      return [term.a]
    case 'gap':
      return [term.a, term.b]
    case 'between':
      return [term.a, term.b, term.c]
    case 'tally':
      return term.of.flatMap(namedBy)
  }
}

/** Whether a tally can have this truth when at least `least` and at most `most` of its parts are true. */
export function tallyAllows(
  { min, max }: Tally<unknown>,
  truth: boolean,
  least: number,
  most: number,
): boolean {
  return truth ? Math.max(least, min) <= Math.min(most, max) : least < min || most > max
}

/** The solution in which entity `e` is at `places[e]`, counting from 0. */
export function solutionAt(
  { positions, categories }: Pick<Riddle, 'positions' | 'categories'>,
  places: ArrayLike<number>,
): RiddleSolution {
  return Object.fromEntries(
    categories.map(({ name, items }, category) => {
      const row = [...items]
      items.forEach((item, index) => (row[places[category * positions + index]] = item))
      return [name, row]
    }),
  )
}

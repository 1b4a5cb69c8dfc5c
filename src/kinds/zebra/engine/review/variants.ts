// Ways to reword one clue so that it says more, or less, and is still true of the solution.

import type { Atom, Entity, Statement } from '../../rules/model'
import { amountOf, atomOf, isGap, RELATIONS } from '../../rules/relation-table'
import { bare, entitiesIn } from '../../rules/relations'
import type { Target } from './probe'

function leftToRight(target: Target, one: Entity, other: Entity): { a: Entity; b: Entity; gap: number } {
  const gap = target.positionOf(other) - target.positionOf(one)
  return gap >= 0 ? { a: one, b: other, gap } : { a: other, b: one, gap: -gap }
}

/** All that can be said of two entities together. */
function exactly(target: Target, one: Entity, other: Entity): Statement {
  const { a, b, gap } = leftToRight(target, one, other)
  return exactGap(a, b, gap)
}

/** That `b` is so many positions past `a`. */
export function exactGap(a: Entity, b: Entity, gap: number): Atom {
  return atomOf(gap === 0 ? 'same' : gap === 1 ? 'immediately-left' : 'offset', [a, b], gap)
}

/** What the table says follows from it. */
export function looserThan(atom: Atom): Atom[] {
  const amount = amountOf(atom)
  const entities = amount < 0 ? entitiesIn(atom).reverse() : entitiesIn(atom)
  return (RELATIONS[atom.type].looser ?? []).map((type) => atomOf(type, entities, Math.abs(amount)))
}

export function stronger(clue: Statement, target: Target): Statement[] {
  switch (clue.type) {
    case 'not-at':
    case 'at-end':
    case 'parity':
      return [{ type: 'at', a: clue.a, position: target.positionOf(clue.a) }]
    case 'different': {
      const { a, b } = leftToRight(target, clue.a, clue.b)
      return [{ type: 'before', a, b }, exactly(target, a, b)]
    }
    case 'between': {
      const { a: first, b: last } = leftToRight(target, clue.b, clue.c)
      return [
        {
          type: 'all',
          of: [
            { type: 'before', a: first, b: clue.a },
            { type: 'before', a: clue.a, b: last },
          ],
        },
      ]
    }
    case 'any':
    case 'one':
      return clue.of.filter((part) => target.holds(part))
    default:
      // A relation with looser ones says all that there is to say already.
      return 'b' in clue && isGap(clue.type) && !RELATIONS[clue.type].looser
        ? [exactly(target, clue.a, clue.b)]
        : []
  }
}

export function weaker(clue: Statement, target: Target): Statement[] {
  return looserForms(bare(clue), target).filter((variant) => target.holds(variant))
}

function looserForms(clue: Statement, { riddle, entities }: Target): Statement[] {
  switch (clue.type) {
    case 'at': {
      const { a, position } = clue
      const orElse = (other: number): Statement => ({
        type: 'one',
        of: [position, other].sort((x, y) => x - y).map((place) => ({ type: 'at', a, position: place })),
      })
      const neighbours = [position - 1, position + 1].filter(
        (other) => other >= 1 && other <= riddle.positions,
      )
      return [
        { type: 'at-end', a },
        { type: 'parity', a, parity: position % 2 === 1 ? 'odd' : 'even' },
        ...neighbours.map(orElse),
      ]
    }
    case 'same': {
      // The decoy is the next item of the category, and the two are named in the category's order.
      const number = entities.indexOf(clue.b)
      const decoy = number % riddle.positions === 0 ? number + 1 : number - 1
      const pair = [number, decoy].sort((x, y) => x - y)
      return [{ type: 'one', of: pair.map((other) => ({ type: 'same', a: clue.a, b: entities[other] })) }]
    }
    default:
      return 'a' in clue ? looserThan(clue) : []
  }
}

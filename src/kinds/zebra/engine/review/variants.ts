// Ways to reword one clue so that it says more, or less, and is still true of the solution.

import type { Entity, Statement } from '../../rules/model'
import { bare } from '../../rules/relations'
import type { Target } from './probe'

function leftToRight(target: Target, one: Entity, other: Entity): { a: Entity; b: Entity; gap: number } {
  const gap = target.positionOf(other) - target.positionOf(one)
  return gap >= 0 ? { a: one, b: other, gap } : { a: other, b: one, gap: -gap }
}

/** All that can be said of two entities together. */
function exactly(target: Target, one: Entity, other: Entity): Statement {
  const { a, b, gap } = leftToRight(target, one, other)
  if (gap === 0) return { type: 'same', a, b }
  return gap === 1 ? { type: 'immediately-left', a, b } : { type: 'offset', a, b, offset: gap }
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
    case 'adjacent':
    case 'not-adjacent':
    case 'before':
    case 'distance':
      return [exactly(target, clue.a, clue.b)]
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
      return []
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
    case 'immediately-left':
      return [
        { ...clue, type: 'adjacent' },
        { ...clue, type: 'before' },
      ]
    case 'offset': {
      const [a, b] = clue.offset > 0 ? [clue.a, clue.b] : [clue.b, clue.a]
      return [
        { type: 'distance', a: clue.a, b: clue.b, distance: Math.abs(clue.offset) },
        { type: 'before', a, b },
      ]
    }
    default:
      return []
  }
}

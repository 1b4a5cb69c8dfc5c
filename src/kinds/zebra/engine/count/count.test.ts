import { describe, expect, it } from 'vitest'
import { KEPT_SOLUTIONS } from '@/core/kind/logic'
import { Random } from '@/core/generation/random'
import { finish } from '@/core/work'
import {
  arrangementOf,
  bruteForce,
  holdsIn,
  parityKnot,
  randomSolution,
  randomStatement,
  riddleOf,
  trueStatement,
} from '../fixtures'
import { modelOf } from '../terms'
import { countSolutions } from '.'
import { search } from './search'

const count = (riddle, limit) => finish(countSolutions(riddle, limit))

describe('the counter', () => {
  it('agrees with brute force on clues of every type and nesting', () => {
    const random = new Random('count')
    const sizes = [
      [2, 1],
      [2, 4],
      [3, 1],
      [3, 2],
      [3, 3],
      [4, 1],
      [4, 2],
      [5, 1],
      [6, 1],
    ]
    const outcomes = new Set()
    for (let round = 0; round < 800; round++) {
      const blank = riddleOf(...random.pick(sizes))
      const arrangement = arrangementOf(randomSolution(blank, random))
      const clues = Array.from({ length: random.between(1, 7) }, () =>
        random.chance(0.85)
          ? trueStatement(blank, arrangement, random, 3)
          : randomStatement(blank, random, 3),
      )
      const riddle = { ...blank, clues }
      const expected = bruteForce(riddle).map((solution) => JSON.stringify(solution))
      const { found, exhausted, solutions } = count(riddle, 1000)
      expect({ found, exhausted }, JSON.stringify(riddle)).toEqual({
        found: expected.length,
        exhausted: true,
      })
      const kept = new Set(solutions.map((solution) => JSON.stringify(solution)))
      expect(kept.size).toBe(Math.min(found, KEPT_SOLUTIONS))
      expect([...kept].filter((solution) => !expected.includes(solution))).toEqual([])
      outcomes.add(Math.min(found, 2))
    }
    expect(outcomes.size).toBe(3)
  })

  it('says "at least" when the limit stops it, and is exact when it does not', () => {
    expect(count(riddleOf(5, 5), 2)).toMatchObject({ found: 2, exhausted: false })
    expect(count(riddleOf(3, 1), 5)).toMatchObject({ found: 5, exhausted: false })
    expect(count(riddleOf(3, 1), 6)).toMatchObject({ found: 6, exhausted: true })
    expect(count(riddleOf(2, 1, [{ type: 'at', a: 'a:a2', position: 1 }]), 2)).toEqual({
      found: 1,
      exhausted: true,
      solutions: [{ a: ['a2', 'a1'] }],
    })
  })

  it('goes on counting for as long as it keeps finding solutions', () => {
    const littlePatience = 1000
    expect(finish(search(modelOf(riddleOf(4, 4)), 1_000_000, littlePatience))).toMatchObject({
      found: 24 ** 4,
      exhausted: true,
    })
  })

  it('admits that it does not know when its budget runs out', () => {
    const model = modelOf(parityKnot(10))
    expect(finish(search(model, 2, 0))).toMatchObject({ found: 0, exhausted: false })
    expect(finish(search(model, 2))).toMatchObject({ found: 0, exhausted: true })
  })

  it('finds a small contradiction among the loose clues of a 10×10', () => {
    const random = new Random('knot')
    const blank = riddleOf(10, 10)
    const triangle = [
      ['h:h1', 'i:i1'],
      ['i:i1', 'j:j1'],
      ['j:j1', 'h:h1'],
    ].map(([a, b]) => ({ type: 'adjacent', a, b }))
    for (const size of [0, 20, 40, 60, 90]) {
      const arrangement = arrangementOf(randomSolution(blank, random))
      const clues = Array.from({ length: size }, () => trueStatement(blank, arrangement, random, 1))
      const { found, solutions } = count({ ...blank, clues }, 2)
      expect(found).toBe(2)
      expect(clues.every((clue) => holdsIn(arrangementOf(solutions[1]), clue, 10))).toBe(true)
      expect(count({ ...blank, clues: [...clues, ...triangle] }, 2)).toMatchObject({
        found: 0,
        exhausted: true,
      })
    }
  })

  it('takes a category named __proto__ as text', () => {
    const riddle = { ...riddleOf(2, 1), categories: [{ name: '__proto__', items: ['x', 'y'] }] }
    expect(Object.keys(count(riddle, 1).solutions[0])).toEqual(['__proto__'])
  })
})

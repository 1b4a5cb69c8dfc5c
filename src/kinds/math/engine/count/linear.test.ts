import { describe, expect, it } from 'vitest'
import { outcomeOf } from '@/core/kind/logic'
import { Random } from '@/core/generation/random'
import { finish } from '@/core/work'
import { count } from '.'
import { allowsLinear } from './linear'
import { networkOf } from './network'
import { advisor } from '../review'

const ring = ([top, left, right, bottom], [a, b, c, d], max = 1_000_000) => ({
  kind: 'math',
  range: { min: 1, max },
  evaluation: 'precedence',
  grid: [
    `? ${top} ? = ${a}`,
    `${left} # ${right} # #`,
    `? ${bottom} ? = ${b}`,
    '= # = # #',
    `${c} # ${d} # #`,
  ].map((row) => row.split(' ')),
})

describe('a wide range', () => {
  it('has no solution where the equations add up to a falsehood, and the review names them', () => {
    const puzzle = ring('----', [1, 1, 1, 2])
    expect(outcomeOf(finish(count(puzzle, 2, 10_000)))).toBe('none')
    const { conflict, unknown } = finish(advisor.review({ puzzle }))
    expect([conflict.length, unknown]).toEqual([4, undefined])
  })

  it('has none where an even sum must be odd', () => {
    const puzzle = { ...ring('----', []), grid: ['? * ? * 2 - ? * ? * 2 = 1'.split(' ')] }
    expect(outcomeOf(finish(count(puzzle, 2, 300_000)))).toBe('none')
  })

  it('is settled for any ring of sums and differences', () => {
    const random = new Random('rings')
    for (let round = 0; round < 100; round++) {
      const signs = [0, 1, 2, 3].map(() => random.pick(['+', '-']))
      const puzzle = ring(
        signs,
        signs.map((sign) => random.between(0, 3) + (sign === '+' ? 900_000 : 0)),
      )
      expect(outcomeOf(finish(count(puzzle, 2, 300_000))), JSON.stringify(puzzle)).not.toBe('unknown')
    }
  })

  it('never loses a solution to adding equations up', () => {
    const random = new Random('sound')
    const apply = (x, sign, y) => (sign === '+' ? x + y : sign === '-' ? x - y : x * y)
    for (let round = 0; round < 300; round++) {
      const signs = [0, 1, 2, 3].map(() => random.pick(['+', '-', '-', '*']))
      const values = [0, 1, 2, 3].map(() => random.between(1, 900))
      const [w, x, y, z] = values
      const results = [
        apply(w, signs[0], x),
        apply(y, signs[3], z),
        apply(w, signs[1], y),
        apply(x, signs[2], z),
      ]
      const { triples, domains } = networkOf(ring(signs, results))
      const known = domains.map((domain, hole) =>
        hole < 4 && random.chance(0.3) ? { min: values[hole], max: values[hole], size: 1 } : domain,
      )
      expect(allowsLinear(triples, known, { spent: 0 })).toBe(true)
    }
  })
})

import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { finish } from '@/core/work'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import { AssetStore } from '../asset-store'
import { combineTrials, configurationsOf, runTrial } from './selftest'

const assets = new AssetStore(readResource)
const [zebra, math] = kinds
const trial = (kind, size, level) => {
  const { params } = configurationsOf(kind).find((each) => each.size === size && each.level === level)
  return finish(runTrial(kind, { params, seed: 'a', index: 0 }, assets))
}

it('covers every size that a generator accepts, at every level', () => {
  expect(kinds.map((kind) => configurationsOf(kind).length / DIFFICULTIES.length)).toEqual([9 * 10, 4, 17])
})

it('shows a configuration that the generator refuses with its reason', () => {
  expect(trial(zebra, '2×2', 'expert')).toMatchObject({
    status: 'refused',
    reason: { key: 'zebra-refuse-two-positions' },
  })
})

describe('a configuration', () => {
  const broken = (change) => trial({ ...math, ...change }, '5×5', 'normal')
  const playing = (change) => broken({ play: { ...math.play, ...change } })

  it('is available once its evidence passes', () => {
    expect(broken({})).toEqual({
      status: 'available',
      passed: ['generation', 'counting', 'grading', 'saving', 'completion'],
      claims: { oneSolution: true, noGuessing: true },
    })
  })

  it('is coming soon while any stage fails, and that stage is named', () => {
    const giving = (value) =>
      function* () {
        yield 1
        return value
      }
    const faults = [
      broken({ generator: { ...math.generator, propose: giving({ type: 'rejected', stage: 'grade' }) } }),
      broken({ logic: { ...math.logic, count: giving({ found: 1, exhausted: false, solutions: [] }) } }),
      playing({ readMove: () => undefined }),
      playing({ hint: giving({ type: 'stuck', tiers: [] }) }),
      playing({ judge: () => 'logic' }),
      broken({ play: undefined }),
    ]
    expect(faults.map(({ failed }) => failed)).toEqual([
      'generation',
      'counting',
      'saving',
      'completion',
      'completion',
      'completion',
    ])
    expect(combineTrials([broken({}), faults[1], broken({})]).status).toBe('coming-soon')
  })
})

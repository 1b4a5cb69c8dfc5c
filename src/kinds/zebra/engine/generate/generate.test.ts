import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { generate } from '@/core/generation'
import { finish } from '@/core/work'
import { zebra } from '../..'
import { entitiesOf } from '../../rules/model'
import { achievedMix, MIX_RELATIONS } from '../../rules/params'
import { deduce } from '../deduce'
import { TOP_TIER } from '../deduce/rating'
import { explainRiddle } from '../explain'
import { arrangementOf, bruteForce, holdsIn } from '../fixtures'
import { modelOf } from '../terms'

const order = (settings, index = 0) =>
  finish(generate(zebra, { params: zebra.schemas.params.parse(settings), seed: 'test', index }, {}))

function make(settings, index) {
  const generation = order(settings, index)
  expect(generation.type, JSON.stringify([settings, generation])).toBe('generated')
  return generation.entry
}

const typesIn = (clue) => [clue.type, ...(clue.of ?? (clue.clue ? [clue.clue] : [])).flatMap(typesIn)]
const everyRelation = Object.fromEntries(MIX_RELATIONS.map((relation) => [relation, 1]))

describe('the generator', () => {
  it.each([
    [4, 4],
    [5, 4],
    [4, 8],
    [8, 4],
    [6, 6],
    [10, 10],
  ])('makes every level at %i×%i, with true clues and no guessing', (positions, categories) => {
    for (const difficulty of DIFFICULTIES) {
      const { puzzle, solution, evidence } = make({ positions, categories, difficulty })
      expect(evidence).toMatchObject({ grade: difficulty, guessing: false })
      const arrangement = arrangementOf(solution)
      expect(puzzle.clues.filter((clue) => !clue.text || !holdsIn(arrangement, clue, positions))).toEqual([])
    }
  })

  it('makes an Easy riddle at the smallest and narrowest sizes', () => {
    for (const [positions, categories] of [
      [2, 1],
      [2, 2],
      [2, 10],
      [3, 1],
      [10, 1],
    ]) {
      expect(make({ positions, categories, difficulty: 'easy' }).puzzle.questions).toHaveLength(1)
    }
  })

  it('keeps no clue that the level can do without', () => {
    for (const difficulty of DIFFICULTIES) {
      const { puzzle } = make({ difficulty })
      for (const clue of puzzle.clues) {
        const clues = puzzle.clues.filter((other) => other !== clue)
        expect(finish(deduce({ ...puzzle, clues }, { maxTier: TOP_TIER[difficulty] })).end).toBe('stalled')
      }
    }
  })

  it('has no vacuous clue, and no two that say nearly the same', () => {
    for (let index = 0; index < 20; index++) {
      const { puzzle } = make({ positions: 4, categories: 2, mix: everyRelation, footholds: 2 }, index)
      const arrangements = bruteForce({ ...puzzle, clues: [] }).map(arrangementOf)
      const ruledOut = (among, clue) =>
        among.filter((arrangement) => !holdsIn(arrangement, clue, 4)).length / among.length
      for (const known of puzzle.clues) {
        expect(ruledOut(arrangements, known)).toBeGreaterThan(0)
        const left = arrangements.filter((arrangement) => holdsIn(arrangement, known, 4))
        for (const clue of puzzle.clues.filter((other) => other !== known)) {
          expect(ruledOut(left, clue)).toBeGreaterThan(ruledOut(arrangements, clue) / 4)
        }
      }
    }
  })

  it.each([
    { same: 1, 'immediately-left': 3 },
    { at: 1, adjacent: 3, different: 2, before: 2 },
    { same: 2, before: 1, one: 2, any: 1, all: 1, not: 1 },
  ])('follows the mix %j, and uses no other relation', (mix) => {
    const clues = [0, 1, 2, 3, 4, 5].flatMap(
      (index) => make({ categories: 5, difficulty: 'hard', mix }, index).puzzle.clues,
    )
    const total = Object.values(mix).reduce((sum, weight) => sum + weight)
    const achieved = achievedMix({ clues })
    for (const [relation, weight] of Object.entries(mix)) {
      expect(Math.abs(achieved[relation] / clues.length - weight / total), relation).toBeLessThan(0.07)
    }
    expect(clues.flatMap(typesIn).filter((type) => !(type in mix))).toEqual([])
  })

  it('can use every relation', () => {
    const clues = [0, 1, 2].flatMap(
      (index) =>
        make({ positions: 6, categories: 6, difficulty: 'hard', mix: everyRelation }, index).puzzle.clues,
    )
    expect(Object.keys(achievedMix({ clues })).sort()).toEqual(MIX_RELATIONS.toSorted())
  })

  it('adds marked footholds that the riddle does not need, and keeps its level', () => {
    for (const difficulty of DIFFICULTIES) {
      const { puzzle } = make({ categories: 5, difficulty, footholds: 2 })
      const clues = puzzle.clues.filter(({ foothold }) => !foothold)
      expect(clues).toHaveLength(puzzle.clues.length - 2)
      expect(finish(explainRiddle({ ...puzzle, clues })).grade).toBe(difficulty)
    }
  })

  it('asks a question that is answered late', () => {
    for (let index = 0; index < 12; index++) {
      const { answers, steps } = finish(
        explainRiddle(make({ difficulty: DIFFICULTIES[index % 4] }, index).puzzle),
      )
      expect(answers[0].step / steps.length).toBeGreaterThan(0.6)
    }
  })

  it('gives a seed the same logic in every language', () => {
    const [en, es] = ['en', 'es'].map((locale) => make({ locale, difficulty: 'hard' }).puzzle)
    const asked = ({ categories, questions }) => entitiesOf(categories).indexOf(questions[0])
    expect([modelOf(es), asked(es)]).toEqual([modelOf(en), asked(en)])
    expect(es.clues[0].text).not.toBe(en.clues[0].text)
  })

  it.each([
    [
      { positions: 2, categories: 2, difficulty: 'expert' },
      'zebra-refuse-two-positions',
      { difficulty: 'easy' },
    ],
    [{ mix: { same: 1, adjacent: 3 } }, 'zebra-refuse-mirror', { mix: { same: 1, adjacent: 3, at: 1 } }],
    [{ mix: { parity: 1, adjacent: 3 } }, 'zebra-refuse-mirror', { difficulty: 'normal' }],
    [{ positions: 6, mix: { parity: 1, same: 3 } }, 'zebra-refuse-positions-alike', { positions: 6 }],
    [{ mix: { at: 1 }, difficulty: 'hard' }, 'zebra-refuse-no-links', { difficulty: 'easy', mix: { at: 1 } }],
    [{ mix: { at: 1, same: 3 } }, 'zebra-refuse-no-comparison', { difficulty: 'easy' }],
    [{ mix: { between: 3, at: 1 }, difficulty: 'expert' }, 'zebra-refuse-no-gap', { difficulty: 'hard' }],
    [{ mix: { at: 1, one: 1 }, difficulty: 'easy' }, 'zebra-refuse-alternatives', { difficulty: 'normal' }],
    [{ positions: 2, categories: 3 }, 'zebra-refuse-usual-mix', { difficulty: 'easy' }],
    [{ mix: { at: 0 } }, 'zebra-refuse-no-relation', { difficulty: 'normal' }],
    [
      { positions: 4, categories: 1, difficulty: 'expert' },
      'zebra-refuse-too-small',
      { difficulty: 'normal' },
    ],
    [
      { positions: 2, categories: 1, difficulty: 'easy', footholds: 5 },
      'generation-exhausted',
      { footholds: 0 },
    ],
  ])('refuses %j with its reason and a setting that works', (settings, key, nearest) => {
    expect(order(settings)).toMatchObject({ type: 'refused', reason: { key }, nearest })
  })
})

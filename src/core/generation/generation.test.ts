import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { examineByLogic } from '../gates'
import { generate } from './index'
import { message } from '../messages'
import { runGates } from '../gates/run'
import { finish } from '../work'

function* answer(value) {
  yield 1
  return value
}

/** A kind whose puzzles spell out what each check will say of them, with a generator that reads from a list. */
function scriptedKind(proposals, overrides = {}) {
  const logic = {
    count: ({ found = 1, exhausted = true }) => answer({ found, exhausted, solutions: ['right'] }),
    explain: ({ grade = 'easy' }) => answer({ grade, score: 1, guessing: false, signals: {}, steps: [] }),
    deduced: ({ deduced = 'right' }) => deduced,
  }
  let turn = 0
  return {
    id: 'toy',
    schemas: { puzzle: z.looseObject({}), solution: z.string() },
    validate: ({ broken }) => (broken ? [{ severity: 'error', message: message('broken') }] : []),
    toDraft: ({ puzzle: { lost, ...kept } }) => kept,
    compile: (puzzle) => ({ candidate: { puzzle }, problems: [] }),
    essence: ({ puzzle }) => puzzle,
    examine: (candidate) => examineByLogic(logic, candidate),
    generator: {
      version: 3,
      attempts: 8,
      objection: () => undefined,
      alternatives: () => [{ difficulty: 'hard' }, { difficulty: 'easy' }],
      sources: () => ({}),
      propose() {
        const puzzle = proposals[turn++ % proposals.length]
        return answer(
          puzzle.stage
            ? { type: 'rejected', stage: puzzle.stage }
            : { type: 'proposed', puzzle, solution: 'right' },
        )
      },
      ...overrides,
    },
  }
}
const order = (difficulty) => ({ params: { difficulty }, seed: 's', index: 0 })

describe('the gates', () => {
  it.each([
    ['breaks the rules', { broken: true }, 'broken'],
    ['has no solution', { found: 0 }, 'gate-no-solution'],
    ['has two solutions', { found: 2, exhausted: false }, 'gate-several-solutions'],
    ['was not counted to the end', { exhausted: false }, 'gate-count-unknown'],
    ['cannot be deduced', { grade: null }, 'gate-not-deducible'],
    ['is deduced to another solution', { deduced: 'wrong' }, 'gate-proofs-disagree'],
    ['changes when it is saved', { lost: true }, 'gate-round-trip'],
  ])('withhold a puzzle that %s', (_, puzzle, reason) => {
    expect(finish(runGates(scriptedKind([]), { puzzle })).gate.reason.key).toBe(reason)
  })

  it('withhold a puzzle whose one solution is not the intended one', () => {
    expect(finish(runGates(scriptedKind([]), { puzzle: {}, solution: 'other' })).gate.reason.key).toBe(
      'gate-other-solution',
    )
  })
})

describe('generation', () => {
  it('counts what each stage rejects on the way to a puzzle', () => {
    const kind = scriptedKind([
      { stage: 'reduce' },
      { found: 2 },
      { found: 0 },
      { grade: 'hard' },
      { lost: true },
      {},
    ])
    const { rejections, entry } = finish(generate(kind, order('easy')))
    expect(rejections).toEqual({ reduce: 1, count: 2, grade: 1, 'round-trip': 1 })
    expect(entry.recipe).toMatchObject({ kind: 'toy', seed: 's', index: 0, generatorVersion: 3 })
  })

  it('never relabels a level that it cannot reach, and offers only a setting that worked', () => {
    expect(finish(generate(scriptedKind([{}]), order('expert')))).toEqual({
      type: 'refused',
      reason: message('generation-exhausted', { attempts: 8, advice: message('stage-grade-advice') }),
      nearest: { difficulty: 'easy' },
      rejections: { grade: 8 },
    })
  })

  it('makes no attempt at a setting that is known to be hopeless', () => {
    const kind = scriptedKind([], { objection: () => message('hopeless') })
    expect(finish(generate(kind, order('easy')))).toEqual({
      type: 'refused',
      reason: message('hopeless'),
      rejections: {},
    })
  })
})

import { describe, expect, it } from 'vitest'
import { finish } from '../work'
import { isImpossible, stepsToContradiction } from './logic'

describe('a puzzle is called impossible', () => {
  const verdictOn = (found: number, exhausted: boolean) => {
    function* counting() {
      yield 1
      return { found, exhausted }
    }
    return finish(isImpossible(counting()))
  }

  it('when the whole search found no solution', () => {
    expect(verdictOn(0, true)).toBe(true)
  })

  it('never when the search gave up, or found a solution', () => {
    expect([verdictOn(0, false), verdictOn(1, false), verdictOn(1, true)]).toEqual([false, false, false])
  })
})

describe('the way to a contradiction', () => {
  const step = (technique: string, ...premises: number[]) => ({
    technique,
    premises,
    tier: 1,
    depth: 1,
    moves: 1,
    stall: false,
  })
  const steps = [
    step('aside'),
    step('first'),
    step('further aside', 0, 1),
    step('second', 1),
    step('clash', 1, 3),
  ]

  it('keeps only the steps that it rests on, which cite each other by their new numbers', () => {
    expect(stepsToContradiction({ end: 'contradiction', steps })).toEqual([
      step('first'),
      step('second', 0),
      step('clash', 0, 1),
    ])
  })

  it.each(['solved', 'stalled'] as const)('has no steps when the puzzle is %s', (end) => {
    expect(stepsToContradiction({ end, steps })).toEqual([])
  })
})

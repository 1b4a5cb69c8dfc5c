import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { generate } from '@/core/generation'
import { cellAt } from '@/core/grid/cells'
import { coreCatalog } from '@/core/locales'
import { outcomeOf } from '@/core/kind/logic'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { math } from '../..'
import { evaluate, holds } from '../../rules/arithmetic'
import { equationsOf, runText } from '../../rules/equations'
import { fillGrid, holesOf, inRange, type Grid, type MathPuzzle } from '../../rules/model'
import { LAYOUTS, profileOf, settingsOf, SIZES, withDefaultProfile, withProfile } from '../../rules/params'
import { solvedHoles } from '../../rules/replay'
import { count } from '../count'
import { explain } from '../deduce'

const assets = { bundled: () => new Uint8Array(), attached: () => '' }
const t = createTranslator('en', [coreCatalog, math.catalog])
const paramsOf = (settings: object) => math.schemas.params.parse(settings)
const attempt = (settings: object, seed = 'test') =>
  finish(generate(math, { params: paramsOf(settings), seed, index: 0 }, assets))

function make(settings: object, seed?: string) {
  const generation = attempt(settings, seed)
  if (generation.type === 'refused') throw new Error(t(generation.reason))
  const { puzzle, solution, evidence } = generation.entry
  return { puzzle: puzzle as MathPuzzle, solution: solution as Grid, evidence }
}

const linesOf = (solution: Grid) =>
  equationsOf(solution).map(({ numbers, operators }) => ({
    numbers: numbers.map((cell) => Number(cellAt(solution, cell))),
    operators,
  }))

const configurations = LAYOUTS.flatMap((layout) =>
  SIZES.flatMap((size) =>
    DIFFICULTIES.flatMap((difficulty) => [false, true].map((bank) => ({ layout, size, difficulty, bank }))),
  ),
)

describe('every size, level, layout and bank setting', () => {
  it.each(configurations)('$layout $size $difficulty, bank $bank', (settings) => {
    for (const evaluation of ['precedence', 'left-to-right'] as const) {
      const { puzzle, solution } = make({ ...settings, evaluation })
      const profile = profileOf(paramsOf(settings))
      expect([puzzle.grid.length, puzzle.grid[0].length]).toEqual([settings.size, settings.size])
      expect(puzzle.bank?.length).toBe(settings.bank ? holesOf(puzzle.grid).length : undefined)
      expect(math.validate(puzzle)).toEqual([])
      expect(outcomeOf(finish(count(puzzle, 2)))).toBe('unique')

      const { steps, grade, signals, guessing } = finish(explain(puzzle))
      expect(fillGrid(puzzle.grid, solvedHoles(steps))).toEqual(solution)
      expect({ grade, guessing }).toEqual({ grade: settings.difficulty, guessing: false })
      expect(signals.stalls > 0).toBe(['hard', 'expert'].includes(settings.difficulty))
      expect(inRange(signals.depth, profile.depth) && inRange(signals.stalls, profile.stalls)).toBe(true)

      const texts = equationsOf(solution).map((equation) => runText(solution, equation))
      expect(new Set(texts).size).toBe(texts.length)
      expect(texts.join('\n')).not.toMatch(/[×÷] 1\b|\b1 ×|\b0\b/)
      for (const equation of equationsOf(puzzle.grid)) expect(runText(puzzle.grid, equation)).toContain('?')
      for (const { numbers, operators } of linesOf(solution)) {
        expect(holds(numbers, operators, evaluation)).toBe(true)
        expect(numbers.every((value) => inRange(value, profile.range) && value <= 100)).toBe(true)
        operators.forEach((_, last) =>
          expect(evaluate(numbers, operators.slice(0, last), evaluation)).toBeGreaterThan(0),
        )
      }
    }
  })
})

describe('levels', () => {
  it.each(LAYOUTS.flatMap((layout) => SIZES.map((size) => ({ layout, size }))))(
    'rise in holes and depth on a $layout of $size',
    (settings) => {
      const totals = DIFFICULTIES.map((difficulty) => {
        const signals = [...'abcdef'].map((seed) => make({ ...settings, difficulty }, seed).evidence.signals)
        return ['holes', 'depth'].map((name) => signals.reduce((sum, signal) => sum + signal[name], 0))
      })
      totals
        .slice(1)
        .forEach((total, level) =>
          total.forEach((sum, index) => expect(sum).toBeGreaterThan(totals[level][index])),
        )
    },
  )

  it('keep their own defaults when the size or level of parsed settings changes', () => {
    const params = paramsOf({ size: 7, difficulty: 'hard' })
    expect(settingsOf(params).bank).toBe(false)
    expect(settingsOf({ ...params, size: 5 }).bank).toBe(true)
    const tuned = withProfile(params, { holeRatio: 0.5 })
    expect(profileOf(paramsOf(tuned)).holeRatio).toBe(0.5)
    expect(profileOf({ ...tuned, difficulty: 'easy' })).toEqual(profileOf(paramsOf({ difficulty: 'easy' })))
    expect(withDefaultProfile(tuned)).toEqual(params)
  })

  it('follow a changed profile', () => {
    const hard = {
      range: { min: 2, max: 60 },
      hardest: 'one-equation',
      stalls: { min: 2, max: 2 },
      holeRatio: 0.5,
    }
    const { puzzle, evidence } = make({ size: 9, bank: true, difficulty: 'hard', profiles: { hard } })
    expect(puzzle.range).toEqual(hard.range)
    expect(evidence.signals).toMatchObject({ tier: 2, stalls: 2 })
    expect(evidence.signals.holes).toBeLessThanOrEqual(13)
  })

  it('subtract as often as the weights say', () => {
    const share = (weight: number) => {
      const profiles = { normal: { weights: { '+': 4, '-': weight, '*': 2, '/': 2 } } }
      const operators = linesOf(make({ size: 11, layout: 'sparse', profiles }).solution).flatMap(
        (line) => line.operators,
      )
      return operators.filter((operator) => operator === '-').length / operators.length
    }
    expect(share(0)).toBe(0)
    expect(share(24)).toBeGreaterThan(0.55)
  })
})

describe('for a class', () => {
  it.each([[['+']], [['-']], [['+', '-']]])('uses only %j on the default lattice', (operators) => {
    const used = linesOf(make({ difficulty: 'easy', operators }).solution).flatMap((line) => line.operators)
    expect([...new Set(used)].sort()).toEqual(operators)
  })

  it('keeps to the times tables', () => {
    const { solution } = make({ layout: 'sparse', size: 9, operators: ['*', '/'], tables: 5 })
    for (const { numbers, operators } of linesOf(solution)) {
      const factors = operators[0] === '*' ? numbers.slice(0, 2) : numbers.slice(1)
      expect(Math.min(...factors)).toBeLessThanOrEqual(5)
      expect(Math.max(...factors)).toBeLessThanOrEqual(10)
    }
  })

  it('never carries or borrows', () => {
    const { solution } = make({ size: 9, operators: ['+', '-'], noCarrying: true })
    for (const { numbers, operators } of linesOf(solution)) {
      let units = numbers[0] % 10
      operators.forEach((operator, index) => {
        units += (operator === '+' ? 1 : -1) * (numbers[index + 1] % 10)
        expect(inRange(units, { min: 0, max: 9 })).toBe(true)
      })
    }
  })
})

describe('settings that cannot work', () => {
  const hard = (profile: object) => ({ difficulty: 'hard', profiles: { hard: profile } })
  it.each([
    [hard({ hardest: 'one-unknown' }), 'the profile stops at “One unknown”'],
    [hard({ stalls: { min: 0, max: 0 } }), 'allows no stall'],
    [hard({ stalls: { min: 30, max: 40 } }), '30 stalls need as many holes'],
    [hard({ holeRatio: 0.05 }), 'too few to put one in each of 8 equations'],
    [hard({ range: { min: 9, max: 3 } }), 'the range starts at 9'],
    [hard({ range: { min: 10, max: 15 } }), 'too few equations'],
    [{ profiles: { normal: { depth: { min: 1, max: 2 } } } }, 'cannot give Normal'],
    [{ size: 5, profiles: { normal: { depth: { min: 9, max: 9 } } } }, 'depth 9 needs as many holes'],
    [{ operators: ['*'] }, 'the product of 9 of its numbers'],
    [{ operators: ['-'], noCarrying: true }, 'no full board of true equations'],
  ])('%j is refused with its reason and a setting that works', (settings, reason) => {
    const generation = attempt(settings)
    if (generation.type !== 'refused') throw new Error('It was generated')
    expect(t(generation.reason)).toContain(reason)
    expect(attempt(generation.nearest!).type).toBe('generated')
    expect(paramsOf(generation.nearest!).operators).toEqual(paramsOf(settings).operators)
  })
})

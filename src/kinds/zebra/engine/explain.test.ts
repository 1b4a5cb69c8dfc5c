import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { Random } from '@/core/generation/random'
import { createTranslator, LOCALES } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { zebraCatalog } from '../locales'
import { compileDraft } from '../rules/draft'
import { narrate } from '../narration'
import { sampleText } from '../rules/samples'
import { countSolutions } from './count'
import { deduce, deducedSolution } from './deduce'
import { LADDER } from './deduce/ladder'
import { explainRiddle } from './explain'
import {
  arrangementOf,
  holdsIn,
  parityKnot,
  randomSolution,
  randomStatement,
  riddleOf,
  trueStatement,
} from './fixtures'

const explain = (riddle, marks) => finish(explainRiddle(riddle, marks))
const count = (riddle) => finish(countSolutions(riddle, 2))
const sample = (id) => compileDraft({ text: sampleText(id, 'en') }).candidate.puzzle

function statementOf({ holds, ...cell }) {
  if ('b' in cell) return { type: holds ? 'same' : 'different', ...cell }
  return { type: holds ? 'at' : 'not-at', ...cell }
}

/** Unique by the counter's word alone, with no clue to spare: as hard as a careless author could make it. */
function minimalRiddle(positions, categories, random) {
  const blank = riddleOf(positions, categories)
  const solution = randomSolution(blank, random)
  const depth = random.below(3)
  let clues = []
  while (count({ ...blank, clues }).found > 1)
    clues.push(trueStatement(blank, arrangementOf(solution), random, depth))
  for (const clue of clues.toReversed()) {
    const others = clues.filter((other) => other !== clue)
    if (count({ ...blank, clues: others }).found === 1) clues = others
  }
  return { riddle: { ...blank, clues }, solution }
}

const random = new Random('explain')
const SIZES = [
  [2, 3],
  [3, 3],
  [4, 2],
  [4, 3],
  [4, 4],
  [5, 3],
  [6, 2],
  [7, 1],
]
const unique = [
  ...Array.from({ length: 96 }, (_, index) => SIZES[index % SIZES.length]),
  [5, 5],
  [6, 5],
  [6, 5],
  [7, 4],
].map((size) => {
  const { riddle, solution } = minimalRiddle(...size, random)
  return { riddle, solution, explanation: explain(riddle) }
})
const damaged = unique.map(({ riddle }, index) => {
  const clues =
    index % 3 === 0
      ? riddle.clues.slice(1)
      : [...riddle.clues.slice(index % 2), randomStatement(riddle, random, 2)]
  return { riddle: { ...riddle, clues }, explanation: explain({ ...riddle, clues }) }
})
damaged.push({ riddle: parityKnot(5), explanation: explain(parityKnot(5)) })
const all = [...unique, ...damaged]

describe('the deducer', () => {
  it('solves every unique riddle, and never removes a true cell', () => {
    for (const { riddle, solution, explanation } of unique) {
      expect(explanation.end).toBe('solved')
      expect(deducedSolution(riddle, explanation.steps)).toEqual(solution)
      const effects = explanation.steps.flatMap((step) => step.effects)
      const arrangement = arrangementOf(solution)
      expect(effects.filter((fact) => !holdsIn(arrangement, statementOf(fact), riddle.positions))).toEqual([])
    }
  })

  it('stalls on an ambiguous riddle, and finds the contradiction in an impossible one', () => {
    const ends = damaged.map(({ explanation }) => explanation.end)
    expect(ends).toEqual(
      damaged.map(({ riddle }) => ['contradiction', 'solved', 'stalled'][count(riddle).found]),
    )
    expect(new Set(ends).size).toBe(3)
    expect(
      damaged.filter(({ explanation: { end, grade } }) => (end === 'solved') === (grade === null)),
    ).toEqual([])
  })

  it('cites all that each step rests on, whatever the technique', () => {
    const seen = new Set()
    for (const { riddle, explanation } of all) {
      for (const step of explanation.steps) {
        const denial = step.contradiction
          ? []
          : [{ type: 'not', clue: { type: 'all', of: step.effects.map(statementOf) } }]
        const clues = [
          ...step.clues.map((index) => riddle.clues[index]),
          ...step.because.map(statementOf),
          ...denial,
        ]
        const { found, exhausted } = count({ ...riddle, clues })
        if (found > 0 || !exhausted) expect.fail(JSON.stringify({ riddle, step }))
        seen.add(step.technique)
      }
    }
    expect([...seen].sort()).toEqual([...LADDER.map(({ name }) => name), 'what-if', 'nested-what-if'].sort())
  })

  it('names as premises exactly the steps that made the marks it cites', () => {
    for (const { explanation } of all) {
      const authors = new Map()
      explanation.steps.forEach(({ because, effects, premises, contradiction }, index) => {
        expect(new Set(because.map((fact) => authors.get(JSON.stringify(fact))))).toEqual(new Set(premises))
        expect(effects.length > 0).toBe(!contradiction)
        for (const fact of effects) authors.set(JSON.stringify(fact), index)
      })
    }
  })

  it('takes a harder step only when no easier one is left', () => {
    for (const { riddle, explanation } of unique.slice(0, 40)) {
      explanation.steps.forEach(({ tier, stall }, index) => {
        if (!stall) return
        const marks = explanation.steps.slice(0, index).flatMap((step) => step.effects)
        expect(finish(deduce(riddle, { marks, maxTier: tier - 1 })).steps).toEqual([])
      })
    }
  })

  it('rates a riddle the same when its clues, items and categories are reordered', () => {
    const rating = ({ grade, score, signals }) => ({ grade, score, signals })
    for (const { riddle, explanation } of unique) {
      const categories = random
        .shuffled(riddle.categories)
        .map(({ name, items }) => ({ name, items: random.shuffled(items) }))
      expect(rating(explain({ ...riddle, categories, clues: random.shuffled(riddle.clues) }))).toEqual(
        rating(explanation),
      )
    }
  })

  it('scores every harder grade above every easier one', () => {
    const grades = unique
      .map(({ explanation }) => explanation)
      .sort((a, b) => a.score - b.score)
      .map(({ grade }) => grade)
    expect(grades.filter((grade, index) => grade !== grades[index - 1])).toEqual(DIFFICULTIES)
  })

  it('goes on from given marks, and finds a wrong one out', () => {
    const riddle = riddleOf(3, 1, [{ type: 'before', a: 'a:a1', b: 'a:a2' }])
    const { end, steps } = explain(riddle, [{ a: 'a:a3', position: 2, holds: true }])
    expect(end).toBe('solved')
    expect(
      deducedSolution(riddle, [...steps, { effects: [{ a: 'a:a3', position: 2, holds: true }] }]),
    ).toEqual({ a: ['a1', 'a3', 'a2'] })
    expect(explain(riddle, [{ a: 'a:a1', position: 3, holds: true }]).end).toBe('contradiction')
  })

  it('gives the zebra to the Japanese and water to the Norwegian, without guessing', () => {
    const { grade, guessing, steps, answers } = explain(sample('zebra-1962'))
    expect({ grade, guessing }).toEqual({ grade: 'hard', guessing: false })
    expect(steps.length).toBeLessThan(60)
    const said = answers.map(({ question, answer }) => `${question} ${answer}`.toLowerCase()).sort()
    expect(said).toEqual([
      expect.stringMatching(/water .*norwegian/),
      expect.stringMatching(/zebra .*japanese/),
    ])
    for (const { question, answer, step } of answers) {
      expect(steps[step].effects).toContainEqual({ a: answer, b: question, holds: true })
    }
  })

  it('does little work on a 10×10 that has few clues yet', () => {
    const blank = riddleOf(10, 10)
    const arrangement = arrangementOf(randomSolution(blank, random))
    const clues = Array.from({ length: 8 }, () => trueStatement(blank, arrangement, random, 1))
    const work = explainRiddle({ ...blank, clues })
    expect([...work].reduce((sum, units) => sum + units, 0)).toBeLessThan(2500)
  })
})

describe('narration', () => {
  it('has a whole sentence for every step, in every language', () => {
    for (const locale of LOCALES) {
      const t = createTranslator(locale, [zebraCatalog])
      for (const { riddle, explanation } of all.filter(
        (_, index) => index % 100 > 70 || index === all.length - 1,
      )) {
        const sentences = narrate(riddle, explanation, t)
        expect(sentences).toHaveLength(explanation.steps.length)
        expect(
          sentences.filter((sentence) => !/^\p{Lu}.*\.$/u.test(sentence) || / [ ,.]|[{}]/.test(sentence)),
        ).toEqual([])
      }
    }
  })

  it('counts clues from 1, and says what a step rests on', () => {
    const riddle = riddleOf(4, 1, [
      { type: 'immediately-left', a: 'a:a1', b: 'a:a2' },
      { type: 'at', a: 'a:a1', position: 2 },
    ])
    const say = (locale) => narrate(riddle, explain(riddle), createTranslator(locale, [zebraCatalog]))
    expect(say('en')).toContain('Since a1 is in position 2, clue 1 means that a2 is in position 3.')
    expect(say('es')).toContain('Por la pista 2, a1 está en la posición 2.')
  })
})

import { describe, expect, it } from 'vitest'
import { generate } from '@/core/generation'
import { Random } from '@/core/generation/random'
import { finish } from '@/core/work'
import { zebra } from '../..'
import { readSource } from '../../notation'
import { setClueLock } from '../../notation/edits'
import {
  arrangementOf,
  bruteForce,
  randomSolution,
  randomStatement,
  riddleOf,
  trueStatement,
} from '../fixtures'
import { advisor, reviewTasks } from '.'

const draftOf = (...clues) => ({
  text: ['pet: cat, dog, fox', 'drink: tea, milk, soda', ...clues].join('\n'),
})
const solutionsOf = (draft) => finish(zebra.logic.count(readSource(draft.text).riddle, 2)).solutions
const generated = (seed, settings) =>
  finish(generate(zebra, { params: zebra.schemas.params.parse(settings), seed, index: 0 })).entry

describe('a review, against brute force', () => {
  const cases = Array.from({ length: 150 }, (_, seed) => {
    const random = new Random('review', seed)
    const blank = riddleOf(
      ...random.pick([
        [3, 2],
        [4, 2],
        [3, 3],
        [5, 1],
      ]),
    )
    const solution = randomSolution(blank, random)
    const clues = Array.from({ length: random.below(16) }, () =>
      trueStatement(blank, arrangementOf(solution), random, 1),
    )
    if (seed % 3 === 0) clues.push(randomStatement(blank, random, 1), randomStatement(blank, random, 1))
    const puzzle = { ...blank, clues: random.shuffled(clues) }
    const solve = (chosen) => bruteForce({ ...blank, clues: chosen })
    return {
      puzzle,
      solution,
      solve,
      all: solve(clues),
      review: finish(advisor.review({ puzzle, solution })),
    }
  })
  const having = (test) => {
    const chosen = cases.filter(({ all }) => test(all.length))
    expect(chosen.length).toBeGreaterThan(5)
    return chosen
  }

  it('names a conflict from which no clue can be spared', () => {
    for (const { puzzle, solve, review } of having((count) => count === 0)) {
      const clues = review.conflict.map((index) => puzzle.clues[index])
      expect([solve(clues), review.repairs, review.redundant]).toEqual([[], [], []])
      for (const index of clues.keys()) expect(solve(clues.toSpliced(index, 1))).not.toEqual([])
    }
  })

  it('gives repairs that leave one solution, the intended one if it can be, and have no clue to spare', () => {
    for (const { puzzle, solution, solve, all, review } of having((count) => count > 1)) {
      expect(review.repairs.length).toBeGreaterThan(0)
      const possible = all.some((other) => JSON.stringify(other) === JSON.stringify(solution))
      for (const repair of review.repairs) {
        expect(solve([...puzzle.clues, ...repair])).toEqual([possible ? solution : expect.anything()])
        for (const index of repair.keys())
          expect(solve([...puzzle.clues, ...repair.toSpliced(index, 1)]).length).toBeGreaterThan(1)
      }
    }
  })

  it('lists exactly the clues that a unique riddle can lose', () => {
    for (const { puzzle, solve, review } of having((count) => count === 1)) {
      const redundant = [...puzzle.clues.keys()].filter(
        (index) => solve(puzzle.clues.toSpliced(index, 1)).length === 1,
      )
      expect(review).toEqual({ conflict: [], repairs: [], redundant })
    }
  })
})

describe('a draft with no solution', () => {
  const draft = draftOf('tea = cat', 'dog at 1', 'milk = fox', 'cat directly left of dog')

  it('shows the conflict on its lines, with only the steps that lead to the contradiction', () => {
    const { parts, explanation } = finish(advisor.conflict(draft))
    expect(parts.map(({ place }) => place.line)).toEqual([4, 6])
    expect(new Set(explanation.steps.flatMap(({ clues }) => clues))).toEqual(new Set([1, 3]))
    expect(explanation.steps.at(-1).contradiction).toBe(true)
  })

  it('is mended by changing a clue of the conflict, but never a locked one', () => {
    const offers = finish(advisor.repairs({ text: setClueLock(draft.text, 3, true) }))
    expect(offers.length).toBeGreaterThan(0)
    for (const offer of offers) {
      expect(offer).toMatchObject({ found: 1, exhausted: true })
      expect(offer.draft.text).toContain('cat directly left of dog')
    }
  })

  it('is mended towards the intended solution', () => {
    const intended = { pet: ['dog', 'cat', 'fox'], drink: ['soda', 'tea', 'milk'] }
    const offers = finish(advisor.repairs({ ...draft, intended }))
    expect(offers.length).toBeGreaterThan(0)
    for (const offer of offers) expect(solutionsOf(offer.draft)).toEqual([intended])
  })
})

describe('a draft with several solutions', () => {
  const draft = draftOf('tea = cat', 'milk = dog', 'fox at 3', 'cat next to dog')

  it('is offered a stronger clue, a new clue and a reveal', () => {
    const offers = finish(advisor.repairs(draft))
    expect(new Set(offers.map(({ changes }) => changes[0].key))).toEqual(
      new Set(['zebra-offer-replace', 'zebra-offer-add', 'zebra-offer-reveal']),
    )
    for (const offer of offers) expect(solutionsOf(offer.draft)).toHaveLength(1)
  })

  it('is offered the one word that a loose “left of” lacks, with no intended solution to go by', () => {
    const text = zebra.samples('en')[0].draft.text.replace('directly left', 'somewhere left')
    expect(finish(advisor.repairs({ text })).map((offer) => offer.draft.text)).toContain(
      zebra.samples('en')[0].draft.text,
    )
  })

  it('knows the cells that all of them share', () => {
    expect(finish(reviewTasks.certain.run(draft))).toEqual([
      ['pet:fox', 3],
      ['drink:soda', 3],
    ])
  })
})

describe('a clue’s worth', () => {
  const worths = (...clues) => finish(reviewTasks.worth.run(draftOf(...clues)))
  const lean = ['cat at 1', 'dog at 2', 'tea = cat', 'milk = dog']

  it('is the number of solutions without it, if it is required', () => {
    expect(worths(...lean)).toEqual(Array(4).fill({ type: 'required', without: 2, exact: true }))
  })

  it('is a near-duplicate, or noise, if it adds nothing', () => {
    expect(worths(...lean, 'cat = tea')[4]).toEqual({ type: 'duplicate', of: 2 })
    expect(worths(...lean, 'fox not next to tea')[4].type).toBe('noise')
  })

  it('is a foothold if the riddle is harder without it', () => {
    const { text } = zebra.samples('en')[0].draft
    expect(finish(reviewTasks.worth.run({ text: `${text}\nzebra at 5` }))[14].type).toBe('foothold')
  })
})

describe.each(['a', 'b', 'c'])('tuning the riddle of seed %s', (seed) => {
  const entry = generated(seed, { difficulty: 'easy' })
  const plain = zebra.toDraft(entry)
  const draft = { ...plain, text: [0, 1].reduce((text, index) => setClueLock(text, index, true), plain.text) }
  const lockedIn = ({ text }) =>
    readSource(text)
      .clues.filter(({ locked }) => locked)
      .map(({ clue }) => clue)

  function expectSound(offer) {
    expect(solutionsOf(offer.draft)).toEqual([entry.solution])
    expect(lockedIn(offer.draft)).toEqual(lockedIn(draft))
    const { grade, score, guessing } = finish(zebra.logic.explain(readSource(offer.draft.text).riddle))
    expect({ grade, score, guessing }).toEqual({ grade: offer.grade, score: offer.score, guessing: false })
  }

  it('offers small edits in each direction, each with its true grade', () => {
    for (const [direction, sign] of [
      ['harder', 1],
      ['easier', -1],
    ]) {
      const offers = finish(advisor.adjustments(draft, direction))
      expect(offers.length).toBeGreaterThan(0)
      for (const offer of offers) {
        expectSound(offer)
        expect([offer.changes.length, Math.sign(offer.score - entry.evidence.score)]).toEqual([1, sign])
      }
    }
  })

  it('goes to Hard and back', () => {
    const hard = finish(advisor.reach(draft, 'hard'))
    const easy = finish(advisor.reach(hard.draft, 'easy'))
    expect([hard.grade, easy.grade]).toEqual(['hard', 'easy'])
    for (const offer of [hard, easy]) expectSound(offer)
  })
})

it('never offers one clue twice, as "A is B" and "B is A"', () => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const small = zebra.toDraft(generated(seed, { positions: 3, categories: 3, difficulty: 'normal' }))
    const offers = finish(advisor.adjustments(small, 'easier')).map(({ changes }) => JSON.stringify(changes))
    expect(offers).toEqual([...new Set(offers)])
  }
})

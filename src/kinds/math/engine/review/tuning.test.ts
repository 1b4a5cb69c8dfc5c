import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { generate } from '@/core/generation'
import { cellAt, cellsOf } from '@/core/grid/cells'
import { outcomeOf } from '@/core/kind/logic'
import { finish } from '@/core/work'
import { advisor } from '.'
import { math } from '../..'
import { compile } from '../../rules/compile'
import { intendedGrid, puzzleOf, toDraft, type MathDraft } from '../../rules/draft'
import { setLocked } from '../../rules/edits'
import { holesOf, isInteger, type Grid, type MathPuzzle } from '../../rules/model'
import { LAYOUTS, SIZES } from '../../rules/params'
import { draftFromText } from '../../rules/samples'
import { count } from '../count'
import { explain } from '../deduce'
import { lockedCells } from './edit'

const assets = { bundled: () => new Uint8Array(), attached: () => '' }

function generated(settings: object): MathDraft {
  const generation = finish(
    generate(math, { params: math.schemas.params.parse(settings), seed: 'tune', index: 0 }, assets),
  )
  if (generation.type === 'refused') throw new Error(generation.reason.key)
  return toDraft({
    puzzle: generation.entry.puzzle as MathPuzzle,
    solution: generation.entry.solution as Grid,
  })
}

function withLocks(draft: MathDraft): MathDraft {
  const { grid } = puzzleOf(draft)
  return [holesOf(grid)[0], cellsOf(grid, isInteger)[0]].reduce(
    (locked, cell) => setLocked(locked, cell, true),
    draft,
  )
}

/** The trace of an edited draft, which must be unique, with the same solution and locks. */
function checked(before: MathDraft, after: MathDraft) {
  const counted = finish(count(puzzleOf(after), 2))
  expect([outcomeOf(counted), counted.solutions]).toEqual(['unique', [intendedGrid(before)]])
  expect(compile(after).problems).toEqual([])
  for (const cell of lockedCells(before))
    expect(cellAt(after.cells, cell)).toEqual(cellAt(before.cells, cell))
  return finish(explain(puzzleOf(after)))
}

describe('Make it…', () => {
  it.each(LAYOUTS.flatMap((layout) => SIZES.map((size) => ({ layout, size }))))(
    'takes an Easy $layout board of $size to Hard',
    (settings) => {
      const draft = generated({ ...settings, difficulty: 'easy' })
      expect(checked(draft, finish(advisor.reach(draft, 'hard'))!.draft).grade).toBe('hard')
    },
  )

  it.each(DIFFICULTIES)(
    'takes a board that is %s to every other level, and keeps its locks',
    (difficulty) => {
      const draft = withLocks(generated({ size: 7, difficulty }))
      for (const level of DIFFICULTIES.filter((other) => other !== difficulty)) {
        const offer = finish(advisor.reach(draft, level))!
        expect(checked(draft, offer.draft)).toMatchObject({
          grade: level,
          score: offer.score,
          guessing: false,
        })
      }
    },
  )

  it('gives up on a level that the board cannot have, and on a board that is not unique', () => {
    expect(finish(advisor.reach(draftFromText('2 + [3] = 5'), 'normal'))).toBeUndefined()
    expect(finish(advisor.reach(draftFromText('[2] + [3] = 5'), 'easy'))).toBeUndefined()
    expect(finish(advisor.reach(draftFromText('2 + + = 5'), 'easy'))).toBeUndefined()
  })
})

describe('Harder and Easier', () => {
  it.each(['normal', 'hard'])('move the score of a %s board as they predict', (difficulty) => {
    const draft = withLocks(generated({ size: 7, difficulty }))
    const { score } = finish(explain(puzzleOf(draft)))
    for (const [direction, sign] of [
      ['harder', 1],
      ['easier', -1],
    ] as const) {
      const offers = finish(advisor.adjustments(draft, direction))
      expect(offers).not.toEqual([])
      for (const offer of offers) {
        expect(checked(draft, offer.draft)).toMatchObject({ grade: offer.grade, score: offer.score })
        expect(Math.sign(offer.score - score)).toBe(sign)
        expect(offer.changes.length).toBeLessThanOrEqual(2)
      }
    }
  })
})

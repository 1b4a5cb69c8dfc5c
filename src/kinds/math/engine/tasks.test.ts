import { describe, expect, it } from 'vitest'
import { cellAt } from '@/core/grid/cells'
import { finish } from '@/core/work'
import { compile } from '../rules/compile'
import { intendedGrid, puzzleOf, type MathDraft } from '../rules/draft'
import { setLocked, setValue } from '../rules/edits'
import { cellName } from '../rules/equations'
import { holesOf } from '../rules/model'
import { paramsSchema } from '../rules/params'
import { blankDraft, draftFromText, samples } from '../rules/samples'
import { explain } from './deduce'
import { digAgain } from './dig-again'
import { digMap } from './dig-map'
import { worthOf } from './review/worth'

const effects = (draft: MathDraft) =>
  Object.fromEntries(
    finish(digMap(draft)).map(({ cell, action, effect }) => [cellName(cell), `${action} ${effect}`]),
  )
const redug = (draft: MathDraft, difficulty: string) =>
  finish(digAgain(draft, paramsSchema.parse({ difficulty }), 'seed'))
const [firstSteps, crissCross] = samples().map(({ draft }) => draft)

describe('the samples', () => {
  it('are sound, and range from Normal to Expert', () => {
    expect(samples().flatMap(({ draft }) => compile(draft).problems)).toEqual([])
    expect(samples().map(({ draft }) => finish(explain(puzzleOf(draft))).grade)).toEqual([
      'normal',
      'hard',
      'expert',
    ])
  })
})

describe('what if I dig here?', () => {
  it('tells safe, harder and ambiguous digs apart', () => {
    expect(effects(draftFromText('20 - 1 = 19'))).toEqual({ A1: 'dig safe', C1: 'dig safe', E1: 'dig safe' })
    expect(effects(draftFromText('[20] - 1 = 19'))).toEqual({
      A1: 'restore safe',
      C1: 'dig harder',
      E1: 'dig ambiguous',
    })
  })

  it('says which restored hole eases a board or makes it unique', () => {
    expect(effects(draftFromText('? - ? = 19'))).toMatchObject({ A1: 'restore easier' })
    expect(effects(draftFromText('[2] + [3] = 5'))).toMatchObject({
      A1: 'restore unique',
      E1: 'dig ambiguous',
    })
    expect(effects(draftFromText('? + ? = 5'))).toMatchObject({ A1: 'restore unknown' })
  })
})

describe('what each part is worth', () => {
  const worth = (text: string, part: 'givens' | 'equations') =>
    finish(worthOf(draftFromText(text)))?.[part].map(({ role, found, exhausted }) => [role, found, exhausted])

  it('tells required givens, footholds and noise apart, and counts the solutions without each', () => {
    expect(worth('range: 1..20\n[20] - 1 = 19\n. . . . .\n2 + 3 = 5', 'givens')).toEqual([
      ['foothold', 1, true],
      ['required', 19, true],
      ...Array(3).fill(['noise', 1, true]),
    ])
    expect(worth('range: 1..9\n[4] x 5 = 20', 'givens')?.at(-1)?.[0]).toBe('fixed')
  })

  it('does the same for equations, on a unique board only', () => {
    expect(worth('range: 1..500\n[4] + 1 = 5\n. . . . .\n2 + 3 = 5', 'equations')).toEqual([
      ['required', 100, false],
      ['noise', 1, true],
    ])
    expect(worth('? + ? = 5', 'equations')).toBeUndefined()
  })
})

describe('digging again', () => {
  it.each(['easy', 'normal', 'hard', 'expert'])(
    'reaches %s with the same numbers and locks',
    (difficulty) => {
      const draft = setLocked(setLocked(crissCross, [0, 0], true), [2, 6], true)
      const result = redug(draft, difficulty)
      if (result.type !== 'dug') throw new Error(result.reason.key)
      expect(intendedGrid(result.draft)).toEqual(intendedGrid(draft))
      expect(cellAt(result.draft.cells, [0, 0])).toEqual({ type: 'hole', value: 19, locked: true })
      expect(cellAt(result.draft.cells, [2, 6])).toEqual({ type: 'given', value: 36, locked: true })
      expect(holesOf(puzzleOf(result.draft).grid)).not.toEqual(holesOf(puzzleOf(draft).grid))
      expect(finish(explain(puzzleOf(result.draft))).grade).toBe(difficulty)
      expect(redug(draft, difficulty)).toEqual(result)
    },
  )

  it('refuses locked holes that nothing can settle', () => {
    const result = redug(draftFromText('[2]! + [3]! = 5'), 'hard')
    expect(result).toMatchObject({
      type: 'refused',
      reason: { key: 'math-redig-failed', args: { locked: 2 } },
    })
  })

  it('says why it cannot', () => {
    expect(redug(setValue(firstSteps, [0, 0], 4), 'easy')).toMatchObject({
      reason: { key: 'math-redig-broken' },
    })
    expect(redug(blankDraft(), 'easy')).toMatchObject({ reason: { key: 'math-redig-unknown-values' } })
  })
})

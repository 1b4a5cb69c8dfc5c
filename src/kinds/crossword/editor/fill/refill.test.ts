import { describe, expect, it } from 'vitest'
import { draftOf } from '../../rules/draft'
import { setLocked } from '../../rules/edits'
import { gridFrom } from '../../rules/grid-text'
import { answerOf, entriesOf } from '../../rules/entries/numbering'
import { fillAgain, loosened, refillAround, type Search } from './refill'

const rowsOf = (grid) => grid.map((row) => row.join(''))

/** Answers with the first of these grids that keeps the draft's letters and has no banned word. */
function searchAmong(...grids: string[][]): Search {
  return async (draft) => {
    const grid = grids
      .map((rows) => gridFrom(...rows))
      .find(
        (each) =>
          draft.grid.flat().every((cell, index) => cell === '.' || cell === each.flat()[index]) &&
          entriesOf(each).every((entry) => !draft.banned.includes(answerOf(each, entry)!)),
      )
    return grid ? { status: 'filled', grid, work: 0 } : { status: 'out-of-budget', work: 0 }
  }
}

const START = ['CAT', 'A#O', 'BOW']
const start = draftOf(gridFrom(...START))
const [cat] = entriesOf(start.grid)

describe('another fill', () => {
  it('differs from the last even when the search prefers the same words', async () => {
    const { cleared, outcome } = await fillAgain(start, cat.cells, searchAmong(START, ['COT', 'A#O', 'BOW']))
    expect(outcome).toMatchObject({ grid: gridFrom('COT', 'A#O', 'BOW') })
    expect(cleared.banned).toEqual([])
  })

  it('says so when there is no other', async () => {
    expect((await fillAgain(start, cat.cells, searchAmong(START))).outcome.status).toBe('no-other')
  })
})

describe('refilling around a banned word', () => {
  const banned = { ...start, banned: ['CAT'] }
  const far = ['DIP', 'I#E', 'GUN']

  it('changes the word alone if that is enough', async () => {
    const { cleared } = await refillAround(banned, cat, searchAmong(far, ['CUT', 'A#O', 'BOW']))
    expect(rowsOf(cleared.grid)).toEqual(['...', 'A#O', 'BOW'])
  })

  it('reaches further until there is a fill', async () => {
    expect((await refillAround(banned, cat, searchAmong(far))).outcome).toMatchObject({
      grid: gridFrom(...far),
    })
  })

  it('gives up rather than change a locked letter', async () => {
    const { cleared, outcome } = await refillAround(setLocked(banned, [[2, 1]], true), cat, searchAmong(far))
    expect(outcome.status).toBe('out-of-budget')
    expect(rowsOf(cleared.grid)).toEqual(['...', '.#.', '.O.'])
  })
})

it('offers other words for a full entry around the letters that full crossings need', () => {
  const draft = draftOf(gridFrom('CAT', 'A#.', 'B..'))
  expect(rowsOf(loosened(draft, cat).grid)).toEqual(['C..', 'A#.', 'B..'])
})

import type { Offer } from '@/core/kind/advisor'
import { outcomeOf } from '@/core/kind/logic'
import type { Message } from '@/core/messages'
import { within, type Work } from '@/core/work'
import { intendedGrid, puzzleOf, type MathDraft } from '../../rules/draft'
import type { Grid } from '../../rules/model'
import { findCorrections } from './corrections'
import { adopting, departures, lockedCells, offersOf, revealing, switchingBank, type Edit } from './edit'
import { preferredSolutions, probe } from './probe'
import { revealsFor } from './reveals'

const MOST_OFFERS = 5
/** Work units for finding corrections, and again for making them unique. */
const BUDGET = 40_000_000

/** Each leaves exactly one solution. */
export function* repairsFor(draft: MathDraft): Work<Offer<MathDraft>[]> {
  const start: Edit = { draft, changes: [] }
  const counted = yield* probe(puzzleOf(draft), 2)
  if (counted.found > 1) {
    const reveals = (yield* byRevealing(start)).slice(0, MOST_OFFERS - 1)
    return yield* offersOf([...reveals, ...(yield* byBank(start))], MOST_OFFERS)
  }
  if (outcomeOf(counted) !== 'none') return []

  const corrections: Edit[] = []
  yield* within(BUDGET, findCorrections(start, corrections))
  const settled: Edit[] = []
  yield* within(BUDGET, settle(corrections, settled))
  return yield* offersOf(shortlist(draft, settled), MOST_OFFERS)
}

/** Those that keep the intended values come first, then the shortest. Each sort of change gets a place. */
function shortlist(draft: MathDraft, edits: readonly Edit[]): Edit[] {
  const lost = (edit: Edit): number => departures(draft, intendedGrid(edit.draft)).length
  const ranked = edits.toSorted(
    (a, b) =>
      Math.sign(lost(a)) - Math.sign(lost(b)) || a.changes.length - b.changes.length || lost(a) - lost(b),
  )
  const firstOfEach = (sortOf: (change: Message) => string): Edit[] => {
    const sorts = ranked.map(({ changes }) => sortOf(changes[0]))
    return ranked.filter((_, index) => sorts.indexOf(sorts[index]) === index)
  }
  const varied = [
    ...firstOfEach(({ key }) => key),
    ...firstOfEach(({ key, args }) => JSON.stringify([key, args?.cell])),
  ]
  const chosen = [...new Set(varied)].slice(0, MOST_OFFERS)
  return ranked.filter((edit) => chosen.includes(edit))
}

/** A correction may leave several solutions. Reveals then finish the job. */
function* settle(corrections: readonly Edit[], settled: Edit[]): Work<void> {
  const ambiguous: Edit[] = []
  for (const edit of corrections) {
    const counted = yield* probe(puzzleOf(edit.draft), 2)
    if (outcomeOf(counted) === 'unique') settled.push(...adopted(edit, counted.solutions[0]))
    else ambiguous.push(edit)
  }
  for (const edit of ambiguous) settled.push(...(yield* byRevealing(edit)).slice(0, 1))
}

function* byRevealing(edit: Edit): Work<Edit[]> {
  const { draft } = edit
  const repairs = yield* revealsFor(puzzleOf(draft), intendedGrid(draft), lockedCells(draft))
  return repairs.flatMap(({ cellValues, solution }) =>
    adopted(edit, solution).map((kept) => revealing(kept, cellValues)),
  )
}

function* byBank(edit: Edit): Work<Edit[]> {
  const { draft } = edit
  const solutions = draft.bank ? [] : yield* preferredSolutions(puzzleOf(draft), intendedGrid(draft), 1)
  return solutions.flatMap((solution) => adopted(edit, solution)).map(switchingBank)
}

function adopted(edit: Edit, solution: Grid): Edit[] {
  const kept = adopting(edit, solution)
  return kept ? [kept] : []
}

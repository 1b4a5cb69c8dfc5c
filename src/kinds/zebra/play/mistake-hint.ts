import { culpritAmong } from '@/core/kind/culprit'
import { isImpossible } from '@/core/kind/logic'
import type { Candidate } from '@/core/gates'
import type { Hint } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { search, type Search } from '../engine/count/search'
import { modelOf } from '../engine/terms'
import { FactWords } from '../narration/fact-words'
import type { Riddle, RiddleSolution } from '../rules/model'
import { entitiesIn } from '../rules/relations'
import { placeOfClue, placeOfHeading } from './places'
import type { PlayerMarkGrid } from './mark-grid'
import { keyOf, type RiddleMove } from './state'
import { isWrong, placesIn } from './truth'

/** Work units for one look at whether a draft can still be finished. */
const PATIENCE = 500_000

export function glanceAt(riddle: Riddle): Work<Search> {
  return search(modelOf(riddle), 1, PATIENCE)
}

/** Points at a wrong mark: one in a clash if there is any, and a yes before a cross. */
export function* mistakeHint(
  { puzzle, solution }: Candidate<Riddle, RiddleSolution>,
  markGrid: PlayerMarkGrid,
  t: Translate,
): Work<Hint<RiddleMove> | undefined> {
  const suspects = [...new Set([...markGrid.clashes, ...markGrid.own])]
  const places = solution && placesIn(puzzle, solution)
  const wrong = places
    ? suspects.find((marking) => isWrong(places, marking))
    : ((yield* culpritAmong(suspects, (marks) => isImpossible(glanceAt(markGrid.withMarks(marks))))) ??
      markGrid.clashes.at(0))
  if (!wrong) return undefined

  const words = new FactWords(puzzle, t)
  const { cell } = wrong
  const subject = markGrid.subjectOf(cell[0])
  const broken = markGrid.brokenClues.find((clue) => entitiesIn(puzzle.clues[clue]).includes(String(subject)))
  const reason = t('zebra-hint-wrong', {
    fact: words.facts([markGrid.factOf(wrong)]),
    cause: markGrid.clashes.includes(wrong)
      ? 'clash'
      : broken === undefined || wrong.mark === 'no'
        ? 'other'
        : 'clue',
    clue: (broken ?? 0) + 1,
  })
  return {
    type: 'mistake',
    tiers: [
      {
        lines: [t('zebra-hint-wrong-where', { item: words.name(subject) })],
        places: [placeOfHeading(cell[0])],
      },
      {
        lines: [reason, t('zebra-hint-clear')],
        places: [keyOf(cell), ...(broken === undefined ? [] : [placeOfClue(broken)])],
      },
    ],
    move: { type: 'mark', marks: [{ cell, mark: 'unknown' }] },
  }
}

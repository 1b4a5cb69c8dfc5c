import { culpritAmong } from '@/core/culprit'
import type { Candidate } from '@/core/gates'
import type { Hint } from '@/core/play'
import type { Translate } from '@/core/translator'
import type { Work } from '@/core/work'
import { search } from '../engine/count/search'
import { modelOf } from '../engine/terms'
import { FactWords } from '../rules/fact-words'
import type { Riddle, RiddleSolution } from '../rules/model'
import { entitiesIn } from '../rules/relations'
import { placeOfClue, placeOfHeading } from './places'
import type { Sheet } from './sheet'
import { keyOf, type RiddleMove } from './state'
import { isWrong, placesIn } from './truth'

/** Work units for one look at whether a draft can still be finished. */
const PATIENCE = 500_000

export function* isImpossible(riddle: Riddle): Work<boolean> {
  const { found, exhausted } = yield* search(modelOf(riddle), 1, PATIENCE)
  return exhausted && found === 0
}

/** Points at a wrong mark: one in a clash if there is any, and a yes before a cross. */
export function* mistakeHint(
  { puzzle, solution }: Candidate<Riddle, RiddleSolution>,
  sheet: Sheet,
  t: Translate,
): Work<Hint<RiddleMove> | undefined> {
  const suspects = [...new Set([...sheet.clashes, ...sheet.own])]
  const places = solution && placesIn(puzzle, solution)
  const wrong = places
    ? suspects.find((marking) => isWrong(places, marking))
    : ((yield* culpritAmong(suspects, (marks) => isImpossible(sheet.withMarks(marks)))) ??
      sheet.clashes.at(0))
  if (!wrong) return undefined

  const words = new FactWords(puzzle, t)
  const { cell } = wrong
  const subject = sheet.subjectOf(cell[0])
  const broken = sheet.brokenClues.find((clue) => entitiesIn(puzzle.clues[clue]).includes(String(subject)))
  const reason = t('zebra-hint-wrong', {
    fact: words.facts([sheet.factOf(wrong)]),
    cause: sheet.clashes.includes(wrong)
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

import type { Advisor, Conflict, Offer } from '@/core/kind/advisor'
import type { Candidate } from '@/core/gates'
import { task } from '@/core/kind'
import { isImpossible } from '@/core/kind/logic'
import type { Problem } from '@/core/messages/problem'
import type { Work } from '@/core/work'
import { draftSchema, type RiddleDraft } from '../../rules/draft'
import type { Entity, Riddle, RiddleSolution } from '../../rules/model'
import { readSource } from '../../notation'
import { citeClue, narrateReview, type RiddleReview, type Worth } from '../../rules/review'
import type { RiddleStep } from '../../rules/trace'
import { countSolutions } from '../count'
import { adjustmentsFor, routeTo } from './adjust'
import { offerOf, subjectOf, type Change, type Subject } from './changes'
import { explainConflict, irreducibleConflict } from './conflict'
import { doubtsAbout, probe, Target } from './probe'
import { additionsFor, repairsFor } from './repairs'
import { redundantClues, worthOfClues } from './worth'

export const advisor: Advisor<Riddle, RiddleSolution, RiddleDraft, RiddleStep> = {
  review,
  narrate: narrateReview,
  conflict,
  repairs: (draft) => offers(draft, repairsFor),
  adjustments: (draft, direction) => offers(draft, (subject) => adjustmentsFor(subject, direction)),
  *reach(draft, level) {
    const subject = subjectOf(draft)
    const changes = subject && (yield* routeTo(subject, level))
    return subject && changes && (yield* offerOf(subject, changes))
  },
}

export const reviewTasks = {
  worth: task(draftSchema, function* (draft): Work<Worth[]> {
    const subject = subjectOf(draft)
    return subject ? yield* worthOfClues(subject.riddle) : []
  }),
  certain: task(draftSchema, certainPlaces),
}

function* review({ puzzle, solution }: Candidate<Riddle, RiddleSolution>): Work<RiddleReview> {
  const { found, exhausted } = yield* countSolutions(puzzle, 2)
  const empty = { conflict: [], repairs: [], redundant: [] }
  const unless = (isKnown: boolean): Pick<RiddleReview, 'unknown'> => (isKnown ? {} : { unknown: true })
  if (found > 1) {
    const repairs = yield* additionsFor(puzzle, Target.of(puzzle, solution))
    return { ...empty, repairs, ...unless(repairs.length > 0) }
  }
  if (!exhausted) return { ...empty, unknown: true }
  if (found === 1) {
    const { redundant, isKnown } = yield* redundantClues(puzzle)
    return { ...empty, redundant, ...unless(isKnown) }
  }
  const conflict = yield* irreducibleConflict(puzzle)
  // A clue also stays in the conflict when the counter could not tell that it may go.
  for (const left of conflict) {
    const rest = puzzle.clues.filter((_, index) => index !== left && conflict.includes(index))
    if ((yield* probe(puzzle, rest, 1)).found === 0) return { ...empty, conflict, unknown: true }
  }
  return { ...empty, conflict }
}

function* conflict(draft: RiddleDraft): Work<Conflict<RiddleStep> | undefined> {
  const { riddle, clues } = readSource(draft.text, draft.ownTheme)
  if (!riddle || !(yield* isImpossible(probe(riddle, riddle.clues, 1)))) return undefined
  const indexes = yield* irreducibleConflict(riddle)
  const lines = draft.text.split(/\r\n|\r|\n/)
  const parts = indexes.map((index): Problem => {
    const { line } = clues[index]
    const place = { type: 'text', line, column: 1, endColumn: lines[line - 1].length + 1 } as const
    return { severity: 'error', message: citeClue(riddle, index), place }
  })
  return { parts, explanation: yield* explainConflict(riddle, indexes) }
}

function* offers(
  draft: RiddleDraft,
  find: (subject: Subject) => Work<readonly (readonly Change[])[]>,
): Work<Offer<RiddleDraft>[]> {
  const subject = subjectOf(draft)
  if (!subject) return []
  const made: Offer<RiddleDraft>[] = []
  for (const changes of yield* find(subject)) made.push(yield* offerOf(subject, changes))
  return made
}

/** The entities that every solution puts in the same place, with that position from 1. */
function* certainPlaces(draft: RiddleDraft): Work<[Entity, number][]> {
  const riddle = subjectOf(draft)?.riddle
  const places = riddle && (yield* probe(riddle, riddle.clues, 1)).arrangements.at(0)
  if (!riddle || !places) return []
  const target = new Target(riddle, places)
  const { disputed } = yield* doubtsAbout(target, riddle.clues, 1)
  return target.entities.flatMap((entity, number): [Entity, number][] =>
    disputed.includes(number) ? [] : [[entity, places[number] + 1]],
  )
}

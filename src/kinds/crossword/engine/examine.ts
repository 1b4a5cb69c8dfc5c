// The gates. They read only the finished puzzle, and share no code with the filler or the pattern generator.

import type { Assets } from '@/core/kind/assets'
import { failed, isClosed, passed, type Candidate, type Examination, type GateResult } from '@/core/gates'
import { message } from '@/core/messages'
import type { Work } from '@/core/work'
import {
  answerFault,
  answersWithheld,
  clueFault,
  gridFault,
  strictestStyle,
  unfilledFault,
  withStyleAdvice,
} from '../rules/checks/faults'
import type { Crossword, Solution } from '../rules/model'
import { runsOf } from '../rules/entries/puzzle-numbering'
import { rate } from './rating'
import { loadWords, wordSourcesSchema } from './words'

type Subject = Candidate<Crossword, Solution>

const DEFAULT_WORDS = wordSourcesSchema.parse({})
const NO_ANSWERS: GateResult = {
  gate: 'answers',
  verdict: 'unknown',
  reason: message('crossword-gate-withheld'),
}

/** Without answers the other gates still run, and the gate `answers` stands last in place of theirs. */
export function* examine(candidate: Subject, assets: Assets): Work<Examination<Solution>> {
  const { puzzle } = candidate
  const solution = answersWithheld(candidate) ? undefined : candidate.solution
  const bank = yield* loadWords(DEFAULT_WORDS, assets)
  const familyOf = (answer: string): string => bank.familyOf(answer)
  const entries = runsOf(puzzle)
  const faults = Object.entries({
    'crossword-grid': gridFault(puzzle, entries),
    ...(solution && {
      'crossword-answers': answerFault(puzzle, solution, entries, familyOf) ?? unfilledFault(solution),
    }),
    'crossword-clues': clueFault(puzzle),
  })
  const first = faults.findIndex(([, fault]) => fault)
  const gates = faults.map(([name, fault], index) => {
    if (!fault) return passed(name)
    return failed(name, index === first ? withStyleAdvice(fault, candidate, familyOf) : fault)
  })
  yield entries.length
  if (!solution) return { gates: [...gates, NO_ANSWERS] }
  return gates.some(isClosed) ? { gates } : { gates, solution, rating: rate(solution, entries, bank) }
}

/** Another program's file names no style, so its puzzle is given the strictest that it keeps. */
export function* adopt(candidate: Subject, assets: Assets): Work<Subject> {
  const bank = yield* loadWords(DEFAULT_WORDS, assets)
  const style = strictestStyle(candidate, (answer) => bank.familyOf(answer))
  return style === 'standard' ? candidate : { ...candidate, puzzle: { ...candidate.puzzle, style } }
}

import type { Advisor, Conflict } from '@/core/kind/advisor'
import type { Candidate } from '@/core/gates'
import { outcomeOf } from '@/core/kind/logic'
import { within, type Work } from '@/core/work'
import { compile } from '../../rules/compile'
import type { MathDraft } from '../../rules/draft'
import { equationsOf, type Equation } from '../../rules/equations'
import type { Grid, MathPuzzle } from '../../rules/model'
import { narrateReview, placeOf, type MathReview } from '../../rules/review'
import type { MathStep } from '../../rules/trace'
import { count } from '../count'
import { adjustmentsFor } from './adjust'
import { describeConflict, irreducibleConflict } from './conflict'
import { probe } from './probe'
import { routeTo } from './reach'
import { repairsFor } from './repairs'
import { revealsFor } from './reveals'

/** Work units for a conflict, or for all of the redundant equations. */
const BUDGET = 200_000_000

export const advisor: Advisor<MathPuzzle, Grid, MathDraft, MathStep> = {
  review,
  narrate: narrateReview,
  conflict,
  *repairs(draft) {
    return compile(draft).candidate ? yield* repairsFor(draft) : []
  },
  *adjustments(draft, direction) {
    return compile(draft).candidate ? yield* adjustmentsFor(draft, direction) : []
  },
  *reach(draft, level) {
    return compile(draft).candidate && (yield* routeTo(draft, level))
  },
}

function* review({ puzzle, solution }: Candidate<MathPuzzle, Grid>): Work<MathReview> {
  const counted = yield* count(puzzle, 2)
  const outcome = outcomeOf(counted)
  const conflicting = outcome === 'none' ? yield* conflictIn(puzzle) : undefined
  const repairs = counted.found > 1 ? yield* revealsFor(puzzle, solution) : []
  const redundant: Equation[] = []
  const isKnown = {
    none: conflicting !== undefined,
    unique: outcome === 'unique' && (yield* within(BUDGET, findRedundant(puzzle, redundant))),
    several: repairs.length > 0,
    'at-least': repairs.length > 0,
    unknown: false,
  }[outcome]
  return {
    conflict: conflicting?.map(placeOf) ?? [],
    repairs: repairs.map(({ cellValues }) =>
      cellValues.map(({ cell: [row, column], value }) => ({ row, column, value })),
    ),
    redundant: redundant.map(placeOf),
    ...(!isKnown && { unknown: true }),
  }
}

function* conflict(draft: MathDraft): Work<Conflict<MathStep> | undefined> {
  const puzzle = compile(draft).candidate?.puzzle
  if (!puzzle || outcomeOf(yield* count(puzzle, 1)) !== 'none') return undefined
  const equations = yield* conflictIn(puzzle)
  return equations && (yield* describeConflict(puzzle, equations))
}

function conflictIn(puzzle: MathPuzzle): Work<readonly Equation[] | undefined> {
  return within(BUDGET, irreducibleConflict(puzzle, equationsOf(puzzle.grid)))
}

/** False if some equation could be proved neither needed nor needless. */
function* findRedundant(puzzle: MathPuzzle, found: Equation[]): Work<boolean> {
  let isKnown = true
  const all = equationsOf(puzzle.grid)
  for (const equation of all) {
    const equations = all.filter((other) => other !== equation)
    const outcome = outcomeOf(yield* probe(puzzle, 2, { equations }))
    if (outcome === 'unique') found.push(equation)
    isKnown &&= outcome !== 'unknown'
  }
  return isKnown
}

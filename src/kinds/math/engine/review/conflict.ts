import type { Conflict } from '@/core/kind/advisor'
import { sameCell } from '@/core/grid/cells'
import { stepsToContradiction, type Explanation } from '@/core/kind/logic'
import { message } from '@/core/messages'
import type { Problem } from '@/core/messages/problem'
import type { Work } from '@/core/work'
import { equationsOf, type Equation } from '../../rules/equations'
import type { MathPuzzle } from '../../rules/model'
import { citeEquation, rangeTexts, tilesText } from '../../rules/review'
import { RUNGS, type MathStep } from '../../rules/trace'
import { explain } from '../deduce'
import { canHold, roomyRange } from './probe'

/** Work units for a count that only saves time, or only adds a remark. */
const GLANCE = 300_000

/**
 * An irreducible set among these equations, which together must be impossible. Empty if the bank alone is at
 * fault, and undefined if some equation could be proved neither needed nor needless.
 */
export function* irreducibleConflict(
  puzzle: MathPuzzle,
  equations: readonly Equation[],
): Work<readonly Equation[] | undefined> {
  if ((yield* canHold(puzzle, [], GLANCE)) === false) return []
  // One false equation is the plainest conflict there is, and dropping others might pass it by.
  for (const equation of equations) {
    if ((yield* canHold(puzzle, [equation], GLANCE)) === false) return [equation]
  }

  let kept = equations
  const { steps } = yield* explainConflict(puzzle, equations)
  const cited = equations.filter((_, index) => steps.some((step) => step.equations.includes(index)))
  if (cited.length > 0 && (yield* canHold(puzzle, cited, GLANCE)) === false) kept = cited

  // An equation that is needed stays needed as others go. One in doubt is asked about again, with more patience.
  let doubtful = kept
  for (const budget of [GLANCE, undefined, undefined]) {
    const asked = doubtful
    const before = kept.length
    doubtful = []
    for (const equation of asked) {
      const rest = kept.filter((other) => other !== equation)
      const holds = yield* canHold(puzzle, rest, budget)
      if (holds === false) kept = rest
      else if (holds === undefined) doubtful = [...doubtful, equation]
    }
    if (budget === undefined && kept.length === before) break
  }
  return doubtful.length === 0 ? kept : undefined
}

export function* describeConflict(
  puzzle: MathPuzzle,
  conflict: readonly Equation[],
): Work<Conflict<MathStep>> {
  const all = equationsOf(puzzle.grid)
  const indexes = conflict.map(({ cells, direction }) =>
    all.findIndex((other) => other.direction === direction && sameCell(other.cells[0], cells[0])),
  )
  const cite = (equations: readonly number[]): number[] => equations.map((index) => indexes[index])
  const explanation = yield* explainConflict(puzzle, conflict)
  const steps = explanation.steps.map((step) => ({
    ...step,
    equations: cite(step.equations),
    ready: cite(step.ready),
  }))
  const parts = conflict.map((equation): Problem => ({
    severity: 'error',
    message: citeEquation(puzzle.grid, equation),
    place: { type: 'cells', cells: equation.cells },
  }))
  return {
    parts: [...parts, ...(yield* limitAtFault(puzzle, conflict))],
    explanation: { ...explanation, steps },
  }
}

/** The bank, or else the range, if the equations could hold without it. */
function* limitAtFault(puzzle: MathPuzzle, conflict: readonly Equation[]): Work<Problem[]> {
  const { bank, ...unbanked } = puzzle
  if (!(yield* canHold({ ...unbanked, range: roomyRange(puzzle) }, conflict, GLANCE))) return []
  const limit = bank
    ? message('math-review-bank', { count: bank.length, tiles: tilesText(bank) })
    : message('math-review-range', rangeTexts(puzzle.range))
  return [{ severity: 'error', message: limit }]
}

/** Only the steps that the contradiction rests on. None if the deducer does not reach one. */
function* explainConflict(puzzle: MathPuzzle, equations: readonly Equation[]): Work<Explanation<MathStep>> {
  const { stalls: _, ...explanation } = yield* explain(puzzle, RUNGS.length, equations)
  return { ...explanation, steps: stepsToContradiction(explanation) }
}

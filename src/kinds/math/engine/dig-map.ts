import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { cellAt, cellsOf, type Cell } from '@/core/grid/cells'
import { outcomeOf, type CountOutcome } from '@/core/kind/logic'
import { within, type Work } from '@/core/work'
import { compile } from '../rules/compile'
import { holdsNumber, puzzleOf, type MathDraft } from '../rules/draft'
import { dig, restore } from '../rules/edits'
import type { Equation } from '../rules/equations'
import type { Grid, MathPuzzle } from '../rules/model'
import { count } from './count'
import { explain } from './deduce'

/** Work units for each cell's count, and again for its trace. The map is many analyses, so each gets less. */
const BUDGET = 3_000_000
const MOST_COUNTED = 100

/**
 * What would become of the board. `safe`: still unique, and solved in the same way. `harder` and `easier`: still
 * unique, with another grade, hardest technique or number of stalls. `unique`: it becomes so.
 * `impossible`: it has no solution. `unknown`: the counter ran out of budget, or the hole's value is not known.
 */
export type DigEffect = 'safe' | 'harder' | 'easier' | 'unique' | 'ambiguous' | 'impossible' | 'unknown'

export interface Outlook {
  readonly effect: DigEffect
  /** The grade that the board would have; null unless it is unique and deducible. */
  readonly grade: Difficulty | null
  /** The solutions that it would have; at least this many, unless the count is `exhausted`. */
  readonly found: number
  readonly exhausted: boolean
}

export interface DigForecast extends Outlook {
  readonly cell: Cell
  /** A given is dug, and a hole restored. */
  readonly action: 'dig' | 'restore'
  /** The value that would be hidden or shown, if it is known. */
  readonly value?: number
}

interface Standing extends Omit<Outlook, 'effect'> {
  readonly outcome: CountOutcome
  readonly solution?: Grid
  /** Compared from the left. */
  readonly hardness: readonly number[]
}

/** A forecast for every given and hole, in reading order. Empty for a malformed board. */
export function* digMap(draft: MathDraft): Work<DigForecast[]> {
  const { candidate } = compile(draft)
  if (!candidate) return []
  const now = yield* standingOf(candidate.puzzle)
  const forecasts: DigForecast[] = []
  for (const cell of cellsOf(draft.cells, holdsNumber)) {
    const content = cellAt(draft.cells, cell)
    const action = content.type === 'given' ? 'dig' : 'restore'
    const found = now.solution && Number(cellAt(now.solution, cell))
    const value = holdsNumber(content) ? (content.value ?? found) : undefined
    if (value === undefined) {
      forecasts.push({ cell, action, effect: 'unknown', grade: null, found: 0, exhausted: false })
      continue
    }
    const edited = action === 'dig' ? dig(draft, cell) : restore(draft, cell, value)
    forecasts.push({ cell, action, value, ...(yield* changeFrom(now, puzzleOf(edited))) })
  }
  return forecasts
}

/** What becomes of a board if it turns into this puzzle, or keeps only these equations. */
export function* changeFrom(
  now: Standing,
  puzzle: MathPuzzle,
  equations?: readonly Equation[],
): Work<Outlook> {
  const then = yield* standingOf(puzzle, equations)
  return { effect: effectOf(now, then), grade: then.grade, found: then.found, exhausted: then.exhausted }
}

export function* standingOf(puzzle: MathPuzzle, equations?: readonly Equation[]): Work<Standing> {
  const counted = yield* count(puzzle, MOST_COUNTED, BUDGET, { equations })
  const { found, exhausted } = counted
  const outcome = found === 1 && !exhausted ? 'unknown' : outcomeOf(counted)
  yield puzzle.grid.length * puzzle.grid[0].length
  if (outcome !== 'unique') return { outcome, found, exhausted, grade: null, hardness: [] }
  const explanation = yield* within(BUDGET, explain(puzzle, undefined, equations))
  const hardness = explanation?.grade
    ? [DIFFICULTIES.indexOf(explanation.grade), explanation.signals.tier || 1, explanation.signals.stalls]
    : [DIFFICULTIES.length, 0, 0]
  return {
    outcome,
    found,
    exhausted,
    solution: counted.solutions[0],
    grade: explanation?.grade ?? null,
    hardness,
  }
}

function effectOf(now: Standing, then: Standing): DigEffect {
  if (then.outcome === 'unknown') return 'unknown'
  if (then.outcome === 'none') return 'impossible'
  if (then.outcome !== 'unique') return 'ambiguous'
  if (now.outcome !== 'unique') return 'unique'
  const change = then.hardness.map((figure, index) => figure - now.hardness[index]).find((gap) => gap !== 0)
  return change === undefined ? 'safe' : change > 0 ? 'harder' : 'easier'
}

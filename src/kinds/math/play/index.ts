import { cellAt } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import { outcomeOf } from '@/core/kind/logic'
import type { Play } from '@/core/play'
import { count } from '../engine/count'
import { cellName } from '../rules/equations'
import { withValues, type Grid, type MathPuzzle } from '../rules/model'
import { TECHNIQUES } from '../rules/trace'
import { hint } from './hint'
import { lesson } from './lesson'
import { numberText, rulesOf } from './rules'
import { applyMove, cellValuesOf, readMove, START, type MathMove, type MathState } from './state'
import { survey } from './visible'

const TECHNIQUE_TERMS = Object.keys(TECHNIQUES).filter((name) => name !== 'check')

export const play: Play<MathPuzzle, Grid, MathState, MathMove> = {
  kind: 'math',
  mistakes: ['arithmetic', 'logic'],
  glossary: ['hole', 'equation', 'bank', ...TECHNIQUE_TERMS],
  *solve(puzzle) {
    const counted = yield* count(puzzle, 2)
    return outcomeOf(counted) === 'unique' ? counted.solutions[0] : undefined
  },
  sizeOf: ({ grid }) => `${grid.length}×${grid[0].length}`,
  rules: rulesOf,
  lesson: () => lesson,
  start: () => START,
  readMove,
  apply: (_, state, move) => applyMove(state, move),
  status: ({ puzzle }, state) => survey(puzzle, state).status,
  judge({ puzzle, solution }, state, move) {
    if (move.type !== 'enter') return undefined
    const { cellValues, equations, breaches, status } = survey(puzzle, applyMove(state, move))
    const cellValue = cellValues.find(({ cell }) => cellName(cell) === move.cell)
    if (!cellValue || status === 'solved') return undefined
    // A right value that shows up an earlier slip is not a second mistake.
    if (solution && Number(cellAt(solution, cellValue.cell)) === move.value) return undefined
    if (equations.some((equation) => equation.truth === 'false' && crosses(equation, cellValue.cell))) {
      return 'arithmetic'
    }
    return solution || breaches.some(({ cell }) => cell === cellValue.cell) ? 'logic' : undefined
  },
  hint,
  describe(_, move, t) {
    const values = move.type === 'erase' ? [] : move.type === 'enter' ? [move.value] : move.values
    const args = { cell: move.cell, count: values.length, values: values.map(numberText).join(', ') }
    return { text: t(`math-move-${move.type}`, args), places: [move.cell] }
  },
  withEntries: (puzzle, state) => withValues(puzzle, cellValuesOf(puzzle, state)),
}

import { culpritAmong } from '@/core/kind/culprit'
import { isImpossible, type Count } from '@/core/kind/logic'
import type { Candidate } from '@/core/gates'
import { cellAt, type Cell } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import type { Hint } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { count } from '../engine/count'
import { cellName, runName, runText } from '../rules/equations'
import { holesOf, withValues, type CellValue, type Grid, type MathPuzzle } from '../rules/model'
import { placeOfRun, runNames } from './places'
import { numberText, rangeArgs } from './rules'
import type { MathMove, MathState } from './state'
import type { Survey } from './visible'

/** Work units for one look at whether a draft can still be finished. */
const PATIENCE = 1_000_000

export function glanceAt(puzzle: MathPuzzle): Work<Count> {
  return count(puzzle, 1, PATIENCE)
}

/** Points at a wrong value, one that the rules on show give away if there is any, or else at wrong pencil marks. */
export function* mistakeHint(
  { puzzle, solution }: Candidate<MathPuzzle, Grid>,
  state: MathState,
  seen: Survey,
  t: Translate,
): Work<Hint<MathMove> | undefined> {
  const faultOf = ({ cell, value }: CellValue): string | undefined => {
    const broken = seen.equations.find((equation) => equation.truth === 'false' && crosses(equation, cell))
    if (broken) return t('math-hint-false', { run: runName(broken), equation: runText(seen.grid, broken) })
    const rule = seen.breaches.find((breach) => breach.cell === cell)?.rule
    return rule && t(`math-breach-${rule}`, { value: numberText(value), ...rangeArgs(puzzle) })
  }
  const pointAt = (cell: Cell, about: 'entry' | 'notes', reason: string, move: MathMove): Hint<MathMove> => {
    const runs = seen.equations.filter((equation) => crosses(equation, cell))
    const area = runs.find(({ truth }) => truth === 'false') ?? runs[0]
    const args = { cell: move.cell, where: runNames([area], t) }
    const tiers = [
      { lines: [t(`math-hint-${about}-where`, args)], places: [placeOfRun(area)] },
      { lines: [reason, t(`math-hint-${about}-erase`, args)], places: [placeOfRun(area), move.cell] },
    ]
    return { type: 'mistake', tiers, move }
  }

  const showing = seen.cellValues.filter(faultOf)
  const suspects = [...showing, ...seen.cellValues.filter((cellValue) => !showing.includes(cellValue))]
  const wrong = solution
    ? suspects.find(({ cell, value }) => Number(cellAt(solution, cell)) !== value)
    : ((yield* culpritAmong(suspects, (cellValues) => cannotStand(puzzle, cellValues))) ?? showing.at(0))
  if (wrong) {
    const cell = cellName(wrong.cell)
    const reason = faultOf(wrong) ?? t('math-hint-dead-end', { cell, value: numberText(wrong.value) })
    return pointAt(wrong.cell, 'entry', reason, { type: 'erase', cell })
  }

  for (const hole of holesOf(seen.grid)) {
    const cell = cellName(hole)
    const notes = state.notes[cell]
    if (!notes) continue
    const isWrong = solution
      ? !notes.includes(Number(cellAt(solution, hole)))
      : yield* areAllImpossible(withValues(puzzle, seen.cellValues), hole, notes)
    if (isWrong) {
      return pointAt(hole, 'notes', t('math-hint-notes-miss', { cell }), { type: 'notes', cell, values: [] })
    }
  }
  return undefined
}

function* cannotStand(puzzle: MathPuzzle, cellValues: readonly CellValue[]): Work<boolean> {
  const { min, max } = puzzle.range
  return (
    cellValues.some(({ value }) => value < min || value > max) ||
    (yield* isImpossible(glanceAt(withValues(puzzle, cellValues))))
  )
}

function* areAllImpossible(puzzle: MathPuzzle, cell: Cell, values: readonly number[]): Work<boolean> {
  for (const value of values) if (!(yield* cannotStand(puzzle, [{ cell, value }]))) return false
  return !(yield* isImpossible(glanceAt(puzzle)))
}

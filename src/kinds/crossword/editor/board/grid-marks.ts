import { computed, type ComputedRef } from 'vue'
import { cellKey, type Cell } from '@/core/grid/cells'
import type { CellMarks, Frame } from '../../board/grid/marks'
import { lettersOf } from '../../rules/letters'
import { isWhite, partnerOf, WHITE } from '../../rules/model'
import type { CrosswordBench } from '../crossword-bench'

/** The clue list shows these better than the grid would. */
const CLUE_PROBLEMS = ['crossword-rule-unclued', 'crossword-rule-clue']

/** The marks that are also told in words, each by the message `crossword-cell-NAME`. */
export const CELL_STATES = ['locked', 'dead', 'fault'] as const

/** Gives a cell's marks. What covers the whole grid is worked out at an edit, and not at each move of the cursor. */
export function useMarks(
  bench: CrosswordBench,
  withHeat: () => boolean,
): ComputedRef<(cell: Cell) => CellMarks> {
  const keysOf = (cells: readonly Cell[]): Set<number> => new Set(cells.map(cellKey))
  const locked = computed(() => keysOf(bench.draft.value.locks))
  const faults = computed(() => {
    const found = new Map<number, CellMarks['fault']>()
    const problems = [...bench.compiled.value.problems, ...bench.related.value]
    for (const { severity, message, place } of problems) {
      if (place?.type !== 'cells' || CLUE_PROBLEMS.includes(message.key)) continue
      for (const cell of place.cells)
        if (found.get(cellKey(cell)) !== 'error') found.set(cellKey(cell), severity)
    }
    return found
  })
  // The survey may be of the grid one edit ago.
  const survey = computed(() => (withHeat() && !bench.tooOpen.value ? bench.survey.answer.value : undefined))
  const dead = computed(() => keysOf(survey.value?.dead.flatMap(({ entry }) => entry.cells) ?? []))

  return computed(() => {
    const { grid } = bench.draft.value
    const [locks, faulty, deadCells, heat] = [locked.value, faults.value, dead.value, survey.value?.heat]
    const lit = (bench.region.value ? [] : (bench.entry.value?.cells ?? [])).map(cellKey)
    const trial = lettersOf(bench.trial.value ?? '')
    return (cell) => {
      const [row, column] = cell
      const key = cellKey(cell)
      const choices = grid[row][column] === WHITE ? (heat?.[row][column] ?? 0) : 0
      return {
        locked: locks.has(key),
        fault: faulty.get(key),
        dead: deadCells.has(key) && isWhite(grid, cell),
        choices: choices === 0 ? undefined : choices,
        lit: lit.includes(key),
        ghost: trial.length === lit.length ? trial[lit.indexOf(key)] : undefined,
      }
    }
  })
}

/** The region, where the last fill broke, and in an unfinished grid the cursor's symmetric partner. */
export function framesOf(bench: CrosswordBench): Frame[] {
  const { grid, symmetry } = bench.draft.value
  const report = bench.filling.report.value
  const failure = report && 'failure' in report ? report.failure : undefined
  const frames: Frame[] = (failure?.entries ?? []).map(({ cells }) => ({ type: 'trouble', cells }))
  if (failure?.cell) frames.push({ type: 'crossing', cells: [failure.cell] })
  if (bench.region.value) frames.push({ type: 'region', cells: bench.region.value })
  else if (grid.some((cells) => cells.includes(WHITE)))
    frames.push({ type: 'partner', cells: [partnerOf(grid, symmetry, bench.cursor.value.cell)] })
  return frames
}

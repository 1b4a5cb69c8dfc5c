import type { CellMarks, Frame } from '../board/marks'
import { lettersOf } from '../rules/letters'
import { cellKey, cellsOf, isWhite, partnerOf, WHITE, type Cell } from '../rules/model'
import type { CrosswordBench } from './crossword-bench'

/** The clue list shows these better than the grid would. */
const CLUE_PROBLEMS = ['crossword-rule-unclued', 'crossword-rule-clue']

/** The marks that are also told in words, each by the message `crossword-cell-NAME`. */
export const CELL_STATES = ['locked', 'dead', 'fault'] as const

export function marksOf(bench: CrosswordBench, withHeat: boolean): Map<number, CellMarks> {
  const { grid, locks } = bench.draft.value
  const survey = bench.survey.answer.value
  const marks = new Map<number, CellMarks>()
  const mark = (cells: readonly Cell[], more: CellMarks): void => {
    for (const cell of cells) marks.set(cellKey(cell), { ...marks.get(cellKey(cell)), ...more })
  }

  mark(locks, { locked: true })
  const problems = [...bench.compiled.value.problems, ...bench.related.value]
  for (const fault of ['warning', 'error'] as const) {
    for (const { severity, message, place } of problems) {
      if (severity === fault && place?.type === 'cells' && !CLUE_PROBLEMS.includes(message.key))
        mark(place.cells, { fault })
    }
  }
  if (withHeat && survey && !bench.tooOpen.value) {
    // The survey may be of the grid one edit ago.
    const open = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => isWhite(grid, cell))
    for (const { entry } of survey.dead) mark(open(entry.cells), { dead: true })
    for (const [row, column] of cellsOf(grid)) {
      const choices = survey.heat[row][column]
      if (choices && grid[row][column] === WHITE) mark([[row, column]], { choices })
    }
  }
  const cells = bench.region.value ? [] : (bench.entry.value?.cells ?? [])
  mark(cells, { lit: true })
  const trial = lettersOf(bench.trial.value ?? '')
  if (trial.length === cells.length) cells.forEach((cell, index) => mark([cell], { ghost: trial[index] }))
  return marks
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

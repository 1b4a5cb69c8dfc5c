// Edits that give an impossible board a solution. Any such edit must touch every conflict, so one conflict
// says where to look.
import { cellAt, sameCell, type Cell } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import { KEPT_SOLUTIONS } from '@/core/kind/logic'
import { message } from '@/core/messages'
import type { Work } from '@/core/work'
import { intendedGrid, puzzleOf, type MathDraft } from '../../rules/draft'
import { setBank, setEvaluation, setOperator, setRange, setTiles, setValue } from '../../rules/edits'
import { cellName, equationsOf, symbolOf, type Equation } from '../../rules/equations'
import {
  EVALUATIONS,
  fillGrid,
  HOLE,
  holesOf,
  MAX_VALUE,
  OPERATORS,
  withoutTiles,
  type Grid,
  type MathPuzzle,
} from '../../rules/model'
import { numberText, rangeTexts, tilesText } from '../../rules/review'
import { invert } from '../deduce/invert'
import { irreducibleConflict } from './conflict'
import { followed, type Edit } from './edit'
import { canHold, cellValuesAt, intendedValues, probe, roomyRange } from './probe'

/** Work units for a count that tries out one idea. */
const TRIAL = 500_000
/** New values that are tried for one given. */
const MOST_VALUES = 3
/** Separate faults that one repair may mend. */
const MOST_FAULTS = 4

/** The indexes of the equations that are to hold. */
type Wanted = readonly number[]

/** Adds each correction to `found` as it goes, so that a budget may cut it short. */
export function* findCorrections(
  start: Edit,
  found: Edit[],
  wanted?: Wanted,
  faults = MOST_FAULTS,
): Work<void> {
  const puzzle = puzzleOf(start.draft)
  const all = equationsOf(puzzle.grid)
  const indexes = wanted ?? [...all.keys()]
  const equations = among(puzzle, indexes)
  if ((yield* canHold(puzzle, equations)) !== false) return
  const conflict = yield* irreducibleConflict(puzzle, equations)
  if (!conflict) return

  const keep = function* (edits: readonly Edit[]): Work<void> {
    for (const edit of edits) {
      const edited = puzzleOf(edit.draft)
      if (yield* canHold(edited, among(edited, indexes), TRIAL)) found.push(edit)
    }
  }
  const cells = new Map(conflict.flatMap((equation) => equation.cells.map((cell) => [cell.join(), cell])))
  for (const cell of cells.values()) yield* keep(yield* rewritings(start, cell, equations))
  yield* keep(yield* widenings(start, equations))
  yield* keep(yield* retilings(start, equations))
  yield* keep(otherEvaluations(start))
  if (faults === 1 || conflict.length === 0) return

  // Mend what lies outside this conflict first.
  const rest = indexes.filter((_, at) => !conflict.includes(equations[at]))
  const partial: Edit[] = []
  yield* findCorrections(start, partial, rest, faults - 1)
  for (const edit of partial) {
    if (found.length < KEPT_SOLUTIONS) yield* findCorrections(edit, found, indexes, 1)
  }
}

function among({ grid }: MathPuzzle, wanted: Wanted): Equation[] {
  return equationsOf(grid).filter((_, index) => wanted.includes(index))
}

/** Other operators for an operator, and likely values for a given. */
function* rewritings(start: Edit, cell: Cell, equations: readonly Equation[]): Work<Edit[]> {
  const { draft } = start
  const content = cellAt(draft.cells, cell)
  const rewritten = (edited: MathDraft, old: string, text: string): Edit =>
    followed(start, edited, message('math-offer-rewrite', { cell: cellName(cell), old, text }))
  if (content.type === 'operator') {
    return OPERATORS.filter((operator) => operator !== content.operator).map((operator) =>
      rewritten(setOperator(draft, cell, operator), symbolOf(content.operator), symbolOf(operator)),
    )
  }
  if (content.type !== 'given' || content.locked) return []
  const values = yield* valuesFor(draft, cell, equations)
  return values
    .filter((value) => value !== content.value)
    .slice(0, MOST_VALUES)
    .map((value) => rewritten(setValue(draft, cell, value), numberText(content.value), numberText(value)))
}

/** What a given would have to be: by the intended values, as a hole, or by the equations that do not cross it. */
function* valuesFor(draft: MathDraft, cell: Cell, equations: readonly Equation[]): Work<number[]> {
  const puzzle = puzzleOf(draft)
  const through = equations.filter((equation) => crosses(equation, cell))
  const others = equations.filter((equation) => !through.includes(equation))
  const grids = [intendedGrid(draft)]
  if (!puzzle.bank) {
    const grid = puzzle.grid.with(cell[0], puzzle.grid[cell[0]].with(cell[1], HOLE))
    grids.push(...(yield* probe({ ...puzzle, grid }, KEPT_SOLUTIONS, { equations }, TRIAL)).solutions)
  }
  grids.push(...(yield* probe(puzzle, KEPT_SOLUTIONS, { equations: others }, TRIAL)).solutions)

  const demand = (grid: Grid, { numbers, operators }: Equation): number => {
    const values = cellValuesAt(grid, numbers).map(({ value }) => value)
    const position = numbers.findIndex((other) => sameCell(other, cell))
    return values.some(Number.isNaN) ? NaN : invert(values, operators, puzzle.evaluation, position) + 0
  }
  const least = Math.min(0, puzzle.range.min)
  const values = grids.flatMap((grid) => {
    const [value, crossing = value] = through.map((equation) => demand(grid, equation))
    return value === crossing && value >= least && value <= MAX_VALUE ? [value] : []
  })
  const [intended, old] = [demand(grids[0], through[0]), Number(cellAt(puzzle.grid, cell))]
  const distance = (value: number): number => (value === intended ? 0 : Math.abs(value - old))
  return [...new Set(values)].sort((a, b) => distance(a) - distance(b))
}

/** The narrowest range that is found to hold the intended values, the tiles or some solution. */
function* widenings(start: Edit, equations: readonly Equation[]): Work<Edit[]> {
  const puzzle = puzzleOf(start.draft)
  const { range, bank } = puzzle
  const needs = [bank ?? intendedValues(puzzle, intendedGrid(start.draft)).map(({ value }) => value)]
  const { min, max } = roomyRange(puzzle)
  for (const wider of bank
    ? []
    : [
        { ...range, max },
        { min: Math.min(0, range.min), max },
        { min, max },
      ]) {
    const { solutions } = yield* probe({ ...puzzle, range: wider }, KEPT_SOLUTIONS, { equations }, TRIAL)
    const span = (values: number[]): number => Math.max(range.max, ...values) - Math.min(range.min, ...values)
    needs.push(
      ...solutions
        .map((solution) => holeValues(puzzle, solution))
        .sort((a, b) => span(a) - span(b))
        .slice(0, 1),
    )
    if (solutions.length > 0) break
  }
  return needs
    .map((values) => ({ min: Math.min(range.min, ...values), max: Math.max(range.max, ...values) }))
    .filter((wider) => wider.min >= -MAX_VALUE && wider.max <= MAX_VALUE)
    .map((wider) =>
      followed(start, setRange(start.draft, wider), message('math-offer-range', rangeTexts(wider))),
    )
}

/** The tiles of the intended solution, or of the nearest that the board has without its bank; or no bank. */
function* retilings(start: Edit, equations: readonly Equation[]): Work<Edit[]> {
  const { bank, ...puzzle } = puzzleOf(start.draft)
  if (!bank) return []
  const intended = fillGrid(puzzle.grid, intendedValues(puzzle, intendedGrid(start.draft)))
  const { solutions } = yield* probe(puzzle, KEPT_SOLUTIONS, { equations }, TRIAL)
  const nearest = solutions
    .map((solution) => holeValues(puzzle, solution))
    .sort((a, b) => withoutTiles(a, bank).length - withoutTiles(b, bank).length)
  const banks = [
    ...(holesOf(intended).length === 0 ? [holeValues(puzzle, intended)] : []),
    ...nearest.slice(0, 1),
  ]
  return [
    ...banks.map((tiles) => {
      const [old, added] = [withoutTiles(bank, tiles), withoutTiles(tiles, bank)]
      const how = old.length === 0 ? 'add' : added.length === 0 ? 'remove' : 'replace'
      const change = message('math-offer-tiles', { how, old: tilesText(old), added: tilesText(added) })
      return followed(start, setTiles(start.draft, tiles), change)
    }),
    followed(start, setBank(start.draft, false), message('math-offer-bank-off')),
  ]
}

function otherEvaluations(start: Edit): Edit[] {
  return EVALUATIONS.filter((evaluation) => evaluation !== start.draft.evaluation).map((evaluation) =>
    followed(start, setEvaluation(start.draft, evaluation), message(`math-offer-${evaluation}`)),
  )
}

function holeValues({ grid }: MathPuzzle, solution: Grid): number[] {
  return cellValuesAt(solution, holesOf(grid)).map(({ value }) => value)
}

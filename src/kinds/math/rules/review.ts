import type { Review } from '@/core/kind/advisor'
import type { Direction } from '@/core/grid/cells'
import type { Run } from '@/core/grid/runs'
import { message, type Message } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import { cellName, equationsOf, runName, runText, symbolOf } from './equations'
import { ascending, holesOf, inRange, type Grid, type MathPuzzle, type Range } from './model'

/** An equation, by its first cell. */
export interface EquationPlace {
  readonly row: number
  readonly column: number
  readonly direction: Direction
}

/** A hole that becomes a given. Its tile leaves the bank. */
interface Reveal {
  readonly row: number
  readonly column: number
  readonly value: number
}

/** Leaving an equation out lifts that equation alone: every hole still takes a value of the range, and a tile. */
export type MathReview = Review<EquationPlace, Reveal>

export function placeOf({ row, column, direction }: Run): EquationPlace {
  return { row, column, direction }
}

export function citeEquation(grid: Grid, equation: Run): Message {
  return message('math-review-equation', { run: runName(equation), text: runText(grid, equation) })
}

export function numberText(value: number): string {
  return symbolOf(String(value))
}

export function tilesText(tiles: readonly number[]): string {
  return ascending(tiles).map(numberText).join(' ')
}

export function rangeTexts({ min, max }: Range): { min: string; max: string } {
  return { min: numberText(min), max: numberText(max) }
}

export function narrateReview(puzzle: MathPuzzle, review: MathReview, t: Translate): string[] {
  const { grid, bank, range } = puzzle
  if (bank && (bank.length !== holesOf(grid).length || !bank.every((tile) => inRange(tile, range)))) {
    return [t('math-step-wrong-bank')]
  }
  const section = (heading: string, places: readonly EquationPlace[]): string[] => {
    const lines = equationsOf(grid)
      .filter(({ row, column, direction }) =>
        places.some((at) => at.row === row && at.column === column && at.direction === direction),
      )
      .map((equation) => `  ${t(citeEquation(grid, equation))}`)
    return lines.length > 0 ? [heading, ...lines] : []
  }
  const revealed = ({ row, column, value }: Reveal): string =>
    `${cellName([row, column])} = ${numberText(value)}`
  const limits = { limit: bank ? 'bank' : 'range', ...rangeTexts(range) }
  const lines = [
    ...section(t('math-review-conflict', { count: review.conflict.length, ...limits }), review.conflict),
    ...review.repairs.map((repair, index) =>
      t('math-review-repair', { number: index + 1, cells: repair.map(revealed).join(', ') }),
    ),
    ...section(t('math-review-redundant'), review.redundant),
    ...(review.unknown ? [t('review-unknown')] : []),
  ]
  return lines.length > 0 ? lines : [t('math-review-nothing')]
}

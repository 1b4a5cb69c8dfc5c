import { cellAt, type Cell } from '@/core/grid/cells'
import { KEPT_SOLUTIONS } from '@/core/kind/logic'
import { within, type Work } from '@/core/work'
import { holesOf, withValues, type CellValue, type Grid, type MathPuzzle } from '../../rules/model'
import { cellValuesAt, probe } from './probe'

/** Work units for all holes, and for one. */
const BUDGET = 60_000_000
const HOLE_BUDGET = 2_000_000

export interface Certainty {
  /** The holes that are proved to have the same value in every solution. */
  readonly certain: readonly CellValue[]
  /** The holes about which the counter could not tell. The rest differ between solutions. */
  readonly undecided: readonly Cell[]
}

/** Undefined if no solution is found. */
export function* certainty(puzzle: MathPuzzle): Work<Certainty | undefined> {
  const counted = yield* probe(puzzle, KEPT_SOLUTIONS)
  if (counted.found === 0) return undefined
  let agreed = cellValuesAt(counted.solutions[0], holesOf(puzzle.grid))
  const hear = (solutions: readonly Grid[]): void => {
    agreed = agreed.filter(({ cell, value }) =>
      solutions.every((other) => Number(cellAt(other, cell)) === value),
    )
  }
  hear(counted.solutions)
  if (counted.exhausted) return { certain: agreed, undecided: [] }

  const certain: CellValue[] = []
  const challenge = function* (): Work<void> {
    for (const cellValue of agreed) {
      const { cell, value } = cellValue
      let isProved = true
      for (const range of [
        { min: -Infinity, max: value - 1 },
        { min: value + 1, max: Infinity },
      ]) {
        if (!agreed.includes(cellValue)) break
        const other = yield* probe(withValues(puzzle, certain), 1, { confined: { cell, range } }, HOLE_BUDGET)
        hear(other.solutions)
        isProved &&= other.exhausted
      }
      if (isProved && agreed.includes(cellValue)) certain.push(cellValue)
    }
  }
  yield* within(BUDGET, challenge())
  return {
    certain,
    undecided: agreed.filter((cellValue) => !certain.includes(cellValue)).map(({ cell }) => cell),
  }
}

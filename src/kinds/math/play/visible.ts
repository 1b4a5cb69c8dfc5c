// What the rules on show say about a player's values. Nothing here looks at the solution.
import { cellAt } from '@/core/grid/cells'
import type { Status } from '@/core/play'
import { holds } from '../rules/arithmetic'
import { equationsOf, type Equation } from '../rules/equations'
import { fillGrid, HOLE, holesOf, inRange, type CellValue, type Grid, type MathPuzzle } from '../rules/model'
import { cellValuesOf, type MathState } from './state'

type Truth = 'open' | 'true' | 'false'

interface Breach extends CellValue {
  /** `tile`: the bank has fewer tiles of this value than the board uses. */
  readonly rule: 'range' | 'tile'
}

export interface Survey {
  /** With the values in it. */
  readonly grid: Grid
  readonly cellValues: readonly CellValue[]
  readonly equations: readonly (Equation & { readonly truth: Truth })[]
  readonly breaches: readonly Breach[]
  readonly status: Status
}

export function survey(puzzle: MathPuzzle, state: MathState): Survey {
  const { range, bank, evaluation } = puzzle
  const cellValues = cellValuesOf(puzzle, state)
  const grid = fillGrid(puzzle.grid, cellValues)
  const equations = equationsOf(grid).map((equation): Survey['equations'][number] => {
    const texts = equation.numbers.map((cell) => cellAt(grid, cell))
    if (texts.includes(HOLE)) return { ...equation, truth: 'open' }
    return { ...equation, truth: holds(texts.map(Number), equation.operators, evaluation) ? 'true' : 'false' }
  })
  const used = cellValues.map(({ value }) => value)
  const breaches = cellValues.flatMap((cellValue): Breach[] => {
    if (!inRange(cellValue.value, range)) return [{ ...cellValue, rule: 'range' }]
    return bank && copies(used, cellValue.value) > copies(bank, cellValue.value)
      ? [{ ...cellValue, rule: 'tile' }]
      : []
  })
  const isSound =
    breaches.length === 0 &&
    equations.every(({ truth }) => truth === 'true') &&
    (!bank || bank.length === cellValues.length)
  const status = holesOf(grid).length > 0 ? 'open' : isSound ? 'solved' : 'full'
  return { grid, cellValues, equations, breaches, status }
}

function copies(values: readonly number[], value: number): number {
  return values.filter((other) => other === value).length
}

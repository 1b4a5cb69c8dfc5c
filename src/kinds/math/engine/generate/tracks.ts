import { stepFrom, type Cell, type Direction } from '@/core/grid/cells'
import { BLOCK, EQUALS, type Grid, type Operator } from '../../rules/model'
import { factOf, INVERSE } from './equation-limits'

/** Where an equation starts. Numbers lie on the even rows and columns. */
export interface Track {
  readonly start: Cell
  readonly direction: Direction
}

export interface Written extends Track {
  /** Its operands, then its result. */
  readonly numbers: readonly number[]
  readonly operators: readonly Operator[]
}

export function cellAlong({ start, direction }: Track, offset: number): Cell {
  return stepFrom(start, direction, offset)
}

export function repeatsFact(equations: readonly Written[]): boolean {
  return (
    new Set(equations.map(({ numbers, operators }) => factOf(numbers, operators))).size < equations.length
  )
}

/** An equation of one operator on a board that is turned half round: 2 + 3 + 4 = 9 becomes 9 − 4 − 3 = 2. */
export function turned(size: number, equation: Written): Written {
  const { direction, numbers, operators } = equation
  const [row, column] = cellAlong(equation, 2 * (numbers.length - 1))
  return {
    start: [size - 1 - row, size - 1 - column],
    direction,
    numbers: numbers.toReversed(),
    operators: operators.map((operator) => INVERSE[operator]),
  }
}

export function gridOf(size: number, equations: readonly Written[]): Grid {
  const grid = Array.from({ length: size }, () => Array.from({ length: size }, () => BLOCK))
  for (const equation of equations) {
    const texts = equation.numbers.flatMap((value, index) => [
      String(value),
      equation.operators.at(index) ?? EQUALS,
    ])
    texts.slice(0, -1).forEach((text, offset) => {
      const [row, column] = cellAlong(equation, offset)
      grid[row][column] = text
    })
  }
  return grid
}

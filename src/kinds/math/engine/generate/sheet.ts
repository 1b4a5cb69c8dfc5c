import type { Direction } from '../../rules/equations'
import { BLOCK, EQUALS, type Cell, type Grid, type Operator } from '../../rules/model'
import { factOf } from './manners'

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

export function cellAlong({ start: [row, column], direction }: Track, offset: number): Cell {
  return direction === 'across' ? [row, column + offset] : [row + offset, column]
}

export function repeatsFact(equations: readonly Written[]): boolean {
  return (
    new Set(equations.map(({ numbers, operators }) => factOf(numbers, operators))).size < equations.length
  )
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

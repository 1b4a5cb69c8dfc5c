// Fills the full lattice. The operands are chosen cell by cell, each with the operator on its left and the one
// above it, so that its row and its column both stay within the limits. That fixes the last row and column, whose
// operators are then derived so that they meet at the corner.
import type { Operator } from '../../rules/model'
import type { Settings } from '../../rules/params'
import { operatorsOf, type EquationLimits, type Prefix } from './equation-limits'
import type { Palette } from './palette'
import type { Written } from './tracks'

/** How many ways of writing the last operand are tried for a meeting at the corner. */
const LAST_CELL_TRIES = 24

/** A line's first operand has no operator to choose. */
const FIRST: readonly Operator[] = ['+']

/** An operand, as the prefixes that it gives its row and its column. */
type Fit = readonly [across: Prefix, down: Prefix]

/** One try, with operands drawn from `pool`. Undefined at a dead end. */
export function fillLattice(
  settings: Settings,
  limits: EquationLimits,
  palette: Palette,
  pool: readonly number[],
): Written[] | undefined {
  const side = (settings.size - 1) / 2
  // Products and quotients would otherwise fill the board with twos.
  const mostUses = Math.max(side - 1, Math.ceil((2 * side * side) / pool.length))
  const rows: Prefix[] = []
  const columns: Prefix[] = []
  const operands = Array.from({ length: side }, (): number[] => [])

  const goOn = (
    before: Prefix | undefined,
    operator: Operator,
    value: number,
    isLast: boolean,
  ): Prefix | undefined => {
    const prefix = before ? limits.extend(before, operator, value) : limits.start(value)
    return prefix && (!isLast || limits.shows(prefix.value)) ? prefix : undefined
  }

  /** The ways to write a cell, drawn by weight: first its two operators, then a value that suits both. */
  function* fitsAt(row: number, column: number): Generator<Fit> {
    const [left, above] = [rows.at(row), columns.at(column)]
    const pairs: [Operator, Operator][] = []
    for (const across of left ? settings.operators : FIRST) {
      for (const down of above ? settings.operators : FIRST) pairs.push([across, down])
    }
    for (const [across, down] of palette.draw(
      pairs,
      (pair) => palette.want(pair[0]) * palette.want(pair[1]) || 1,
    )) {
      const fits: Fit[] = []
      for (const value of pool) {
        if (palette.usesOf(value) >= mostUses) continue
        const inRow = goOn(left, across, value, column === side - 1)
        const inColumn = inRow && goOn(above, down, value, row === side - 1)
        if (inColumn) fits.push([inRow, inColumn])
      }
      yield* palette.draw(fits, ([{ operand }]) => palette.freshness(operand))
    }
  }

  const write = (row: number, column: number, [across, down]: Fit): void => {
    rows[row] = across
    columns[column] = down
    operands[row][column] = across.operand
  }
  const use = (fit: Fit): void =>
    palette.use(
      fit.filter(({ before }) => before).map(({ operator }) => operator),
      [fit[0].operand],
    )

  for (let cell = 0; cell < side * side - 1; cell++) {
    const [row, column] = [Math.floor(cell / side), cell % side]
    const fit = fitsAt(row, column).next()
    if (fit.done) return undefined
    write(row, column, fit.value)
    use(fit.value)
  }

  let tries = 0
  for (const fit of fitsAt(side - 1, side - 1)) {
    write(side - 1, side - 1, fit)
    const corner = meetAtCorner(limits, palette, rows, columns)
    if (corner) {
      use(fit)
      palette.use(corner.flatMap(operatorsOf), [])
      return equationsFrom(operands, rows, columns, corner)
    }
    if (++tries === LAST_CELL_TRIES) break
  }
  return undefined
}

function equationsFrom(
  operands: readonly (readonly number[])[],
  rows: readonly Prefix[],
  columns: readonly Prefix[],
  corner: Fit,
): Written[] {
  const right = rows.map(({ value }) => value)
  const bottom = columns.map(({ value }) => value)
  const matrix = [...operands.map((line, row) => [...line, right[row]]), [...bottom, corner[0].value]]
  return [
    ...[...rows, corner[0]].map((prefix, row): Written => {
      return {
        start: [2 * row, 0],
        direction: 'across',
        numbers: matrix[row],
        operators: operatorsOf(prefix),
      }
    }),
    ...[...columns, corner[1]].map((prefix, column): Written => {
      const numbers = matrix.map((line) => line[column])
      return { start: [0, 2 * column], direction: 'down', numbers, operators: operatorsOf(prefix) }
    }),
  ]
}

function meetAtCorner(
  limits: EquationLimits,
  palette: Palette,
  rows: readonly Prefix[],
  columns: readonly Prefix[],
): Fit | undefined {
  const acrosses = limits.joinings(columns.map(({ value }) => value))
  const downs = acrosses.length > 0 ? limits.joinings(rows.map(({ value }) => value)) : []
  const meetings = acrosses.flatMap((across) =>
    downs.filter(({ value }) => value === across.value).map((down): Fit => [across, down]),
  )
  return palette.pick(meetings, (meeting) =>
    meeting.flatMap(operatorsOf).reduce((weight, operator) => weight * palette.want(operator), 1),
  )
}

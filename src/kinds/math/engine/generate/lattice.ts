// Fills the full lattice. The operands are chosen cell by cell, each with the operator on its left and the one
// above it, so that its row and its column both stay well mannered. That fixes the last row and column, whose
// operators are then derived so that they meet at the corner.
import type { Operator } from '../../rules/model'
import type { Settings } from '../../rules/params'
import { operatorsOf, type Manners, type Prefix } from './manners'
import type { Palette } from './palette'
import type { Written } from './sheet'

/** A way to go on along one line: its operator (none at its start), and the prefix that each value gives. */
interface Way {
  readonly operator: Operator | undefined
  readonly prefixes: readonly (Prefix | undefined)[]
}

/** One try, with operands drawn from `pool`. Undefined at a dead end. */
export function fillLattice(
  settings: Settings,
  manners: Manners,
  palette: Palette,
  pool: readonly number[],
): Written[] | undefined {
  const side = (settings.size - 1) / 2
  const rows: Prefix[] = []
  const columns: Prefix[] = []
  const operands: number[][] = []

  const waysOn = (before: Prefix | undefined, isLast: boolean): Way[] => {
    if (!before) return [{ operator: undefined, prefixes: pool.map((value) => manners.start(value)) }]
    return settings.operators.map((operator) => ({
      operator,
      prefixes: pool.map((value) => {
        const prefix = manners.extend(before, operator, value)
        return prefix && (!isLast || manners.shows(prefix.value)) ? prefix : undefined
      }),
    }))
  }
  const want = ({ operator }: Way): number => (operator ? palette.want(operator) : 1)

  for (let row = 0; row < side; row++) {
    operands.push([])
    for (let column = 0; column < side; column++) {
      const downs = waysOn(columns.at(column), row === side - 1)
      const pairs = waysOn(rows.at(row), column === side - 1)
        .flatMap((across) => downs.map((down) => ({ across, down })))
        .filter(({ across, down }) => across.prefixes.some((prefix, index) => prefix && down.prefixes[index]))
      const pair = palette.pick(pairs, ({ across, down }) => want(across) * want(down))
      if (!pair) return undefined
      const fits: [Prefix, Prefix][] = []
      pair.across.prefixes.forEach((across, index) => {
        const down = pair.down.prefixes[index]
        if (across && down) fits.push([across, down])
      })
      const fit = palette.pick(fits, ([{ operand }]) => palette.freshness(operand))
      if (!fit) return undefined
      ;[rows[row], columns[column]] = fit
      operands[row].push(fit[0].operand)
      palette.use([pair.across.operator ?? [], pair.down.operator ?? []].flat(), [fit[0].operand])
    }
  }

  const right = rows.map(({ value }) => value)
  const bottom = columns.map(({ value }) => value)
  const corner = meetAtCorner(manners.joinings(bottom), manners.joinings(right), palette)
  if (!corner) return undefined
  palette.use(corner.flatMap(operatorsOf), [])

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
  acrosses: readonly Prefix[],
  downs: readonly Prefix[],
  palette: Palette,
): [across: Prefix, down: Prefix] | undefined {
  const meetings = acrosses.flatMap((across) =>
    downs.filter(({ value }) => value === across.value).map((down): [Prefix, Prefix] => [across, down]),
  )
  return palette.pick(meetings, (meeting) =>
    meeting.flatMap(operatorsOf).reduce((weight, operator) => weight * palette.want(operator), 1),
  )
}

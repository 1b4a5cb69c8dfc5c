import { cellAt, type Cell } from '@/core/grid/cells'
import { equationsOf, type Equation } from '../../rules/equations'
import {
  ascending,
  holesOf,
  inRange,
  isMultiplicative,
  type MathPuzzle,
  type Operator,
  type Range,
} from '../../rules/model'
import { clamped, interval, listed, single, type Domain } from './domain'

/** `a + b = c` or `a × b = c` over three variables. For a division, `b` is the divisor and may not be zero. */
export interface Triple {
  readonly type: 'sum' | 'product' | 'division'
  readonly a: number
  readonly b: number
  readonly c: number
  /** The index of the equation that it is part of. */
  readonly equation: number
}

/** The holes are the first variables, in reading order. Givens and partial results follow. */
export interface Network {
  readonly holes: readonly Cell[]
  readonly domains: readonly Domain[]
  readonly triples: readonly Triple[]
  /** The indexes of the triples that each variable is in. */
  readonly triplesOf: readonly (readonly number[])[]
  readonly equations: readonly Equation[]
  /** The variables of each equation's numbers. */
  readonly variablesOf: readonly (readonly number[])[]
  /** How many copies there are of each tile. */
  readonly bank?: ReadonlyMap<number, number>
}

/** A variation on a puzzle, for the questions that a review asks. */
export interface Scope {
  /** Only these must hold. Every hole still takes a value of the range, and a tile. */
  readonly equations?: readonly Equation[]
  /** One hole must also lie in this range. */
  readonly confined?: { readonly cell: Cell; readonly range: Range }
}

const ANYTHING: Domain = { min: -Infinity, max: Infinity, size: Infinity, values: undefined }

/** Breaks each equation into triples. Undefined if the holes cannot be filled whatever the equations say. */
export function networkOf(
  { grid, range, evaluation, bank }: MathPuzzle,
  { equations = equationsOf(grid), confined }: Scope = {},
): Network | undefined {
  const holes = holesOf(grid)
  if (bank && (bank.length !== holes.length || !bank.every((tile) => inRange(tile, range)))) return undefined
  const copies = new Map<number, number>()
  for (const tile of ascending(bank ?? [])) copies.set(tile, (copies.get(tile) ?? 0) + 1)
  const start = (bank ? listed([...copies.keys()]) : interval(range.min, range.max)) ?? ANYTHING

  const domains = holes.map(() => start)
  const holeAt = new Map(holes.map((cell, index) => [cell.join(), index]))
  const bound = confined && holeAt.get(confined.cell.join())
  if (confined && bound !== undefined) {
    const domain = clamped(start, confined.range.min, confined.range.max)
    if (!domain) return undefined
    domains[bound] = domain
  }
  const variable = (domain: Domain): number => domains.push(domain) - 1
  const variablesOf = equations.map(({ numbers }) =>
    numbers.map((cell) => holeAt.get(cell.join()) ?? variable(single(Number(cellAt(grid, cell))))),
  )

  const triples: Triple[] = []
  equations.forEach(({ operators }, equation) => {
    const numbers = variablesOf[equation]
    let left = operators.length
    const apply = (x: number, operator: Operator, y: number): number => {
      const result = --left === 0 ? numbers[numbers.length - 1] : variable(ANYTHING)
      const type = operator === '/' ? 'division' : operator === '*' ? 'product' : 'sum'
      const [a, c] = operator === '+' || operator === '*' ? [x, result] : [result, x]
      triples.push({ type, a, b: y, c, equation })
      return result
    }
    const terms = [numbers[0]]
    const later: Operator[] = []
    operators.forEach((operator, index) => {
      const last = terms.length - 1
      if (evaluation === 'precedence' && !isMultiplicative(operator)) {
        terms.push(numbers[index + 1])
        later.push(operator)
      } else terms[last] = apply(terms[last], operator, numbers[index + 1])
    })
    later.reduce((sum, operator, index) => apply(sum, operator, terms[index + 1]), terms[0])
  })

  const triplesOf = domains.map((): number[] => [])
  triples.forEach(({ a, b, c }, index) => [a, b, c].forEach((member) => triplesOf[member].push(index)))
  return { holes, domains, triples, triplesOf, equations, variablesOf, ...(bank && { bank: copies }) }
}

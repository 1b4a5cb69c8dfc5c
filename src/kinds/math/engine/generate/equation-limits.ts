// What makes an equation fit to print: no filler, nothing negative or huge on the way, and a teacher's limits.
import { isMultiplicative, type Operator, type Range } from '../../rules/model'
import { tableLength, type Settings } from '../../rules/params'

/** The start of an equation's left side. Its value is `sum + sign × term`; only `term` can still be scaled. */
export interface Prefix {
  readonly sum: number
  readonly sign: 1 | -1
  readonly term: number
  readonly value: number
  /** The last operand and how it was applied, then the prefix before it. The first operand has no `before`. */
  readonly operand: number
  readonly operator: Operator
  readonly before: Prefix | undefined
}

export class EquationLimits {
  /** The values that a board may show. Zero is always filler. */
  readonly values: Range
  /** The largest partial result. */
  private readonly ceiling: number

  constructor(private readonly settings: Settings) {
    const { min, max } = settings.profile.range
    this.values = { min: Math.max(1, min), max }
    // A class that works within 20 should not meet 35 on the way.
    const isForClass = settings.difficulty === 'easy' || settings.noCarrying === true
    this.ceiling = isForClass ? max : Math.max(max, Math.min(100, 2 * max))
  }

  start(operand: number): Prefix {
    return { sum: 0, sign: 1, term: operand, value: operand, operand, operator: '+', before: undefined }
  }

  /** Undefined if the longer prefix would break a limit. */
  extend(before: Prefix, operator: Operator, operand: number): Prefix | undefined {
    let { sum, sign, term } = before
    if (isMultiplicative(operator)) {
      // Even left to right, 5 − 1 × 3 reads as filler.
      if (before.operand === 1) return undefined
      if (this.settings.evaluation === 'left-to-right') [sum, sign, term] = [0, 1, before.value]
      if (operator === '/' && term % operand !== 0) return undefined
      if (!this.isFact(operator === '*' ? term : term / operand, operand)) return undefined
      term = operator === '*' ? term * operand : term / operand
    } else {
      sum = before.value
      sign = operator === '+' ? 1 : -1
      term = operand
    }
    const value = sum + sign * term
    if (value < 1 || value > this.ceiling || term > this.ceiling) return undefined
    if (this.settings.noCarrying && carries(sign > 0 ? sum : value, term)) return undefined
    return undoes(before, operator, operand, value)
      ? undefined
      : { sum, sign, term, value, operand, operator, before }
  }

  /** Every allowed way to join these operands whose value a board may show. */
  joinings(operands: readonly number[]): Prefix[] {
    let prefixes = [this.start(operands[0])]
    for (const operand of operands.slice(1)) {
      const longer: Prefix[] = []
      for (const prefix of prefixes) {
        for (const operator of this.settings.operators) {
          const next = this.extend(prefix, operator, operand)
          if (next) longer.push(next)
        }
      }
      prefixes = longer
    }
    return prefixes.filter(({ value }) => this.shows(value))
  }

  shows(value: number): boolean {
    return value >= this.values.min && value <= this.values.max
  }

  /** A product with no factor of 1, and within the times tables if there are any. */
  private isFact(a: number, b: number): boolean {
    const { tables } = this.settings
    if (a === 1 || b === 1) return false
    return tables === undefined || (Math.min(a, b) <= tables && Math.max(a, b) <= tableLength(tables))
  }
}

export function operatorsOf(prefix: Prefix): Operator[] {
  return prefix.before ? [...operatorsOf(prefix.before), prefix.operator] : []
}

/** The same for two equations that differ only in the order of their numbers, as 3 + 4 = 7 and 4 + 3 = 7 do. */
export function factOf(numbers: readonly number[], operators: readonly Operator[]): string {
  return `${numbers.toSorted((a, b) => a - b).join()} ${operators.toSorted().join('')}`
}

/** Taking b from a + b borrows exactly when adding a and b carries. */
function carries(a: number, b: number): boolean {
  for (let x = a, y = b; x > 0 && y > 0; x = Math.floor(x / 10), y = Math.floor(y / 10)) {
    if ((x % 10) + (y % 10) > 9) return true
  }
  return false
}

export const INVERSE: Readonly<Record<Operator, Operator>> = { '+': '-', '-': '+', '*': '/', '/': '*' }

/** As in 5 + 3 − 3, 4 × 6 ÷ 4 or 9 + 2 + 4 − 6, where part of the line does nothing. */
function undoes(before: Prefix, operator: Operator, operand: number, value: number): boolean {
  for (let earlier: Prefix | undefined = before; earlier; earlier = earlier.before) {
    if (earlier.value === value) return true
    const isInverse = earlier.before
      ? earlier.operator === INVERSE[operator]
      : operator === '-' || operator === '/'
    if (earlier.operand === operand && isInverse) return true
  }
  return false
}

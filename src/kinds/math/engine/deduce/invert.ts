// Works an equation backwards to its one unknown, in plain numbers. Whenever those could be inexact,
// or the unknown could be anything (× 0), it says so and the caller tries each value by the exact rules.
import type { Evaluation, Operator } from '../../rules/model'

const NO_VALUE = NaN
export const TRY_EACH = Infinity

/** The one value of `numbers[unknown]` that makes the equation true, NO_VALUE or TRY_EACH. */
export function invert(
  numbers: readonly number[],
  operators: readonly Operator[],
  evaluation: Evaluation,
  unknown: number,
): number {
  const count = operators.length + 1
  let target = unknown === count ? 0 : numbers[count]
  let first = -1
  let last = -1
  let isSubtracted = false

  // A chain is worked left to right: a term under precedence, or else the whole side.
  for (let start = 0, end = 0; start < count; start = ++end) {
    while (
      end < count - 1 &&
      (evaluation !== 'precedence' || operators[end] === '*' || operators[end] === '/')
    )
      end++
    const minus = start > 0 && operators[start - 1] === '-'
    if (unknown >= start && unknown <= end) {
      first = start
      last = end
      isSubtracted = minus
      continue
    }
    const value = chainValue(numbers, operators, start, end)
    if (!Number.isFinite(value)) return value
    target += minus ? value : -value
    if (!Number.isSafeInteger(target)) return TRY_EACH
  }
  if (unknown === count) return 0 - target
  // Adding zero turns −0 into 0.
  return unwind(numbers, operators, first, last, unknown, isSubtracted ? -target : target) + 0
}

function chainValue(
  numbers: readonly number[],
  operators: readonly Operator[],
  first: number,
  last: number,
): number {
  let value = numbers[first]
  for (let index = first; index < last; index++) {
    const operand = numbers[index + 1]
    const operator = operators[index]
    if (operator === '+') value += operand
    else if (operator === '-') value -= operand
    else if (operator === '*') value *= operand
    else if (value % operand === 0) value /= operand
    else return NO_VALUE
    if (!Number.isSafeInteger(value)) return TRY_EACH
  }
  return value
}

function unwind(
  numbers: readonly number[],
  operators: readonly Operator[],
  first: number,
  last: number,
  unknown: number,
  total: number,
): number {
  let target = total
  for (let index = last; index > unknown; index--) {
    const operand = numbers[index]
    const operator = operators[index - 1]
    if (operator === '+') target -= operand
    else if (operator === '-') target += operand
    else if (operator === '*') target = quotient(target, operand)
    else target = operand === 0 ? NO_VALUE : target * operand
    if (!Number.isSafeInteger(target)) return Number.isNaN(target) ? NO_VALUE : TRY_EACH
  }
  if (unknown === first) return target

  const before = chainValue(numbers, operators, first, unknown - 1)
  if (!Number.isFinite(before)) return before
  switch (operators[unknown - 1]) {
    case '+':
      return target - before
    case '-':
      return before - target
    case '*':
      return quotient(target, before)
    case '/':
      return before === 0 && target !== 0 ? NO_VALUE : quotient(before, target)
  }
}

/** The x for which x × factor = product. */
function quotient(product: number, factor: number): number {
  if (factor === 0) return product === 0 ? TRY_EACH : NO_VALUE
  return product % factor === 0 ? product / factor : NO_VALUE
}

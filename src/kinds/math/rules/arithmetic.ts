import { isMultiplicative, type Evaluation, type Operator } from './model'

/**
 * The exact value of `operands[0] operators[0] operands[1] …`, or undefined if a division is inexact or by
 * zero. Operands past the last operator are ignored. Products can pass 2^53, hence the big integers.
 */
export function evaluate(
  operands: readonly number[],
  operators: readonly Operator[],
  evaluation: Evaluation,
): bigint | undefined {
  let sum = 0n
  let term = BigInt(operands[0])
  for (const [index, operator] of operators.entries()) {
    const operand = BigInt(operands[index + 1])
    if (!isMultiplicative(operator)) {
      const signed = operator === '+' ? operand : -operand
      if (evaluation === 'precedence') [sum, term] = [sum + term, signed]
      else term += signed
    } else if (operator === '*') term *= operand
    else if (operand === 0n || term % operand !== 0n) return undefined
    else term /= operand
  }
  return sum + term
}

/** Whether an equation is true. `numbers` are its operands, then its result. */
export function holds(
  numbers: readonly number[],
  operators: readonly Operator[],
  evaluation: Evaluation,
): boolean {
  return evaluate(numbers, operators, evaluation) === BigInt(numbers[operators.length + 1])
}

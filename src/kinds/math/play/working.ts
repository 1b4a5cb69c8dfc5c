// The arithmetic that a hint spells out for an equation with one hole, short of the answer.
import { cellAt } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import { evaluate } from '../rules/arithmetic'
import { cellName, symbolOf, type Equation } from '../rules/equations'
import { HOLE, isMultiplicative, type MathPuzzle, type Operator } from '../rules/model'

const INVERSES = { '+': '-', '-': '+', '*': '/', '/': '*' } as const

function written(operands: readonly string[], operators: readonly Operator[]): string {
  const parts = operands.flatMap((text, index) =>
    index === 0 ? [text] : [operators[index - 1], text.startsWith('-') ? `(${text})` : text],
  )
  return parts.map(symbolOf).join(' ')
}

/** "Work out 7 − 3" for 3 + ? = 7, and "59 − G5 = 38" for 28 + 1 + 30 − ? = 38. None if it gets no simpler. */
export function workingFor(
  { grid, evaluation }: MathPuzzle,
  { numbers, operators }: Equation,
): Message | undefined {
  const texts = numbers.map((cell) => cellAt(grid, cell))
  const hole = texts.indexOf(HOLE)
  const [operands, result] = [texts.slice(0, -1), texts[texts.length - 1]]
  if (result === HOLE) return message('math-hint-sum', { sum: written(operands, operators) })
  if (operators.length === 1) {
    const [operator] = operators
    const sum =
      hole === 1 && (operator === '-' || operator === '/')
        ? written([operands[0], result], operators)
        : written([result, operands[1 - hole]], [INVERSES[operator]])
    return message('math-hint-sum', { sum })
  }

  // The hole's own stretch runs from `first` to `last`, and all that lies outside it becomes one number.
  const byTerms = evaluation === 'precedence'
  let [first, last] = [hole, hole]
  while (byTerms && first > 0 && isMultiplicative(operators[first - 1])) first--
  while (last < operators.length && (!byTerms || isMultiplicative(operators[last]))) last++
  if (operands.length - (last - first + 1) < 2) return undefined
  const own = operands.with(hole, cellName(numbers[hole])).slice(first, last + 1)
  const known = byTerms
    ? evaluate(
        operands.toSpliced(first, own.length, '0').map(Number),
        operators.toSpliced(first, last - first),
        evaluation,
      )
    : evaluate(operands.slice(0, first).map(Number), operators.slice(0, first - 1), evaluation)
  if (known === undefined) return undefined
  const [sign, within] = [first > 0 ? operators[first - 1] : '+', operators.slice(first, last)]
  const left =
    byTerms && sign === '+' && known < 0
      ? written([...own, String(-known)], [...within, '-'])
      : written([String(known), ...own], [sign, ...within])
  return message('math-hint-simpler', { equation: `${left} = ${symbolOf(result)}` })
}

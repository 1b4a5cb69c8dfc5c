import type { Candidate } from '@/core/gates'
import { cellAt, type Cell } from '@/core/grid/cells'
import type { Compiled } from '@/core/kind'
import { message, type Message } from '@/core/messages'
import { isError, type Problem } from '@/core/messages/problem'
import { evaluate } from './arithmetic'
import { hiddenValues, intendedGrid, puzzleOf, type MathDraft } from './draft'
import { cellName, equationsOf, runName, runText, symbolOf } from './equations'
import { ascending, holesOf, inRange, isInteger, type Grid, type MathPuzzle } from './model'
import { parseBoard } from './notation/parse'
import { inspect } from './validate'

/** A malformed board has no candidate. One with false equations has, so that its count can be shown. */
export function compile(draft: MathDraft): Compiled<MathPuzzle, Grid> {
  const puzzle = puzzleOf(draft)
  const intended = intendedGrid(draft)
  const findings = inspect(puzzle).map(({ severity, message, cells }): Problem =>
    cells ? { severity, message, place: { type: 'cells', cells } } : { severity, message },
  )
  const problems = [
    ...(draft.text === undefined ? [] : parseBoard(draft.text).problems),
    ...findings,
    ...falseEquations(puzzle, intended),
    ...valuesOutOfRange(puzzle, intended),
  ]
  if (findings.some(isError)) return { problems }
  if (holesOf(intended).length > 0) return { candidate: { puzzle }, problems }
  if (puzzle.bank && ascending(puzzle.bank).join() !== hiddenValues(draft).join()) {
    problems.push({ severity: 'error', message: message('math-bank-differs') })
  }
  return { candidate: { puzzle, solution: intended }, problems }
}

/** The same for two boards that differ only in the order of their tiles or in leading zeros. */
export function essence({ puzzle, solution }: Candidate<MathPuzzle, Grid>): unknown {
  const plain = (grid: Grid): Grid =>
    grid.map((line) => line.map((text) => (isInteger(text) ? String(Number(text)) : text)))
  const { range, evaluation, bank, grid } = puzzle
  return {
    range,
    evaluation,
    bank: bank && ascending(bank),
    grid: plain(grid),
    solution: solution && plain(solution),
  }
}

function errorAt(cells: readonly Cell[], message: Message): Problem {
  return { severity: 'error', message, place: { type: 'cells', cells } }
}

function falseEquations({ evaluation }: MathPuzzle, intended: Grid): Problem[] {
  return equationsOf(intended).flatMap((equation) => {
    const numbers = equation.numbers.map((cell) => Number(cellAt(intended, cell)))
    if (!numbers.every(Number.isSafeInteger)) return []
    const value = evaluate(numbers, equation.operators, evaluation)
    if (value === BigInt(numbers[numbers.length - 1])) return []
    const args = { run: runName(equation), text: runText(intended, equation) }
    const reason =
      value === undefined
        ? message('math-equation-inexact', args)
        : message('math-equation-false', { ...args, value: symbolOf(String(value)) })
    return [errorAt(equation.cells, reason)]
  })
}

function valuesOutOfRange({ grid, range }: MathPuzzle, intended: Grid): Problem[] {
  return holesOf(grid).flatMap((cell) => {
    const value = Number(cellAt(intended, cell))
    if (Number.isNaN(value) || inRange(value, range)) return []
    return [errorAt([cell], message('math-hole-out-of-range', { cell: cellName(cell), value, ...range }))]
  })
}

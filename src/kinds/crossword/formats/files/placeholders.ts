// Programs that must write something in every cell of a solution fill the unknown ones with stand-ins.

import { cellKey, cellsOf } from '@/core/grid/cells'
import { labelsOf, type Layout } from '../../rules/entries/puzzle-numbering'
import type { FileContents, Square } from './contents'

/** These mean "unknown", unless the file spells one out as a rebus. */
export const UNKNOWN_MARK = /^(?:[?¿_.\-–—]+|\p{Cc})$/u
/** Fewer cells than this may all hold one letter by chance. */
const FEWEST_ALIKE = 4

interface Asked {
  readonly key: number
  readonly answer: string | undefined
  readonly label: string | undefined
  readonly isRebus: boolean
}

/** The cells whose answer is only a placeholder, by `cellKey`. A given letter is never one. */
export function placeholdersIn(squares: FileContents['squares'], layout: Layout): Set<number> {
  const labels = labelsOf(layout)
  const asked = cellsOf(layout.grid).flatMap(([row, column]): Asked[] => {
    const { type, given, answer, isRebus = false }: Square = squares[row][column]
    const key = cellKey([row, column])
    if (type !== 'white' || given) return []
    return [{ key, answer: answer?.trim().toUpperCase() || undefined, label: labels.get(key), isRebus }]
  })
  const written = asked.filter(({ answer }) => answer !== undefined)
  const marks = written.filter(({ answer = '', isRebus }) => !isRebus && UNKNOWN_MARK.test(answer))
  const found = new Set([...marks, ...cellNumbers(asked, marks.length > 0)])
  const rest = written.filter((cell) => !found.has(cell))
  const isFiller =
    asked.length >= FEWEST_ALIKE &&
    written.length === asked.length &&
    rest.every(({ answer }) => answer === rest[0].answer) &&
    (found.size === 0 || /^[X0*]$/.test(rest.at(0)?.answer ?? ''))
  return new Set([...(isFiller ? written : found)].map(({ key }) => key))
}

/**
 * The numbers and zeros of a solution that was begun as a copy of the numbered grid. A true digit may happen to be
 * its cell's number too, as in 12ANGRYMEN at 1 Across, but then the grid is full and other numbered cells have letters.
 */
function cellNumbers(asked: readonly Asked[], hasMarks: boolean): Asked[] {
  const numbers = asked.filter(({ answer = '' }) => /^\d+$/.test(answer))
  const named = numbers.filter(({ answer, label }) => answer !== '0' || label?.endsWith('0'))
  // A format with one character to a cell keeps the first or the last digit.
  const mirrors = ({ answer, label = '' }: Asked): boolean => [label, label[0], label.at(-1)].includes(answer)
  if (named.length === 0 || !named.every(mirrors)) return []
  const exact = named.filter(({ answer, label }) => answer === label)
  const zeros = numbers.filter(({ answer, label }) => answer === '0' && label === undefined)
  const isUnfinished =
    hasMarks || (named.length > 1 && zeros.length > 1) || asked.some(({ answer }) => answer === undefined)
  const isCopy =
    (isUnfinished && exact.length === named.length) ||
    exact.some(({ label = '' }) => label.length > 1) ||
    asked.every((cell) => cell.label === undefined || mirrors(cell))
  return isCopy ? numbers : []
}

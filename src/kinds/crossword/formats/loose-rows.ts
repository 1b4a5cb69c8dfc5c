// Tables that are not a row to a line with a separator in each: Quizlet's custom exports, and "word clue" lines.

import { headingOf } from './headings'

const CARD_END = /;(?=[^\s;][^;]*[\t,])/
const NUMBERED = String.raw`^(?:(?:\d+[.)]|[-*•·]) +)?`
/** A change of case shows where the clue begins: `cell wall It is stiff`, `OTTER it floats`, `Otter A river animal`. */
const ANSWER_BY_CASE = new RegExp(
  NUMBERED +
    String.raw`(?:\p{Ll}[\p{Ll}\d'’-]*(?: \p{Ll}[\p{Ll}\d'’-]*){0,2}(?= [¿¡"“]?\p{Lu})` +
    String.raw`|\p{Lu}[\p{Lu}\d'’-]+(?: \p{Lu}{3,})*(?= (?:\p{Lu} )?[¿¡"“]?\p{L}?\p{Ll})` +
    String.raw`|\p{Lu}\p{Ll}+(?= \p{Lu}\p{Ll}* \p{Ll}))`,
  'u',
)
const FIRST_WORD = new RegExp(String.raw`${NUMBERED}\S+`, 'u')
const MOST_LINES = 0.6

/** The cards of `cat,A pet;dog,It barks`, or undefined if the line is no such export. */
export function cardsOnOneLine(line: string): string[] | undefined {
  const cards = line.replace(/;\s*$/, '').split(CARD_END)
  return cards.length > 1 && cards.every((card) => /\S[\t,]\s*\S/.test(card)) ? cards : undefined
}

/** Whether each answer has its clue on the next line, and then a blank line. */
export function isInPairs(lines: readonly string[]): boolean {
  const cards = lines
    .join('\n')
    .trim()
    .split(/\n\s*\n/)
    .map((card) => card.split('\n'))
  return (
    cards.length > 1 &&
    cards.every((card) => card.length === 2 && /^\p{L}[\p{L}\d '’-]*$/u.test(card[0])) &&
    cards.filter(([answer, clue]) => words(clue) > Math.max(2, words(answer))).length >
      MOST_LINES * cards.length
  )
}

function words(line: string): number {
  return line.trim().split(/\s+/).length
}

/** Whether the lines are each an answer, a space and a clue. "cell wall" and "DNA polymerase" are phrases. */
export function areSpacedRows(lines: readonly string[]): boolean {
  const wordTable = lines.filter((line) => ANSWER_BY_CASE.test(line.trim()))
  const sentences = wordTable.filter((line) => words(line) > 2)
  return (
    sentences.length > 1 &&
    2 * sentences.length >= wordTable.length &&
    wordTable.length >= MOST_LINES * lines.length
  )
}

export function splitAtSpace(line: string, isFirst: boolean): string[] {
  const answer = (ANSWER_BY_CASE.exec(line) ?? FIRST_WORD.exec(line))?.[0] ?? line
  const isTitle = isFirst && /^\p{Lu}/u.test(line) && !ANSWER_BY_CASE.test(line) && line.split(' ').length < 5
  const cells = [answer, line.slice(answer.length)]
  return isTitle && !cells.every(headingOf) ? [line] : cells
}

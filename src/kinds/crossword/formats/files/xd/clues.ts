import type { Cell, Direction } from '@/core/grid/cells'
import { groupBy } from '@/core/group-by'
import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { quote } from '@/documents/parsing/shape'
import type { ClueContent } from '../../../rules/model'
import { Locator } from '../locator'
import type { Omissions } from '../omissions'
import type { FileClueList, Square } from '../contents'
import { readMarkup } from './markup'
import { CLUE_LINE } from './sections'

interface XdClue extends ClueContent {
  /** `A`, `D`, another group's letter, or none. */
  readonly group: string
  readonly label: string
  readonly answer: string
}

const DIRECTIONS = new Map<string, Direction>([
  ['A', 'across'],
  ['D', 'down'],
])

export function readClues(lines: readonly string[], omissions: Omissions): XdClue[] {
  const clues: XdClue[] = []
  for (const line of lines) {
    const detail = /^[A-Za-z]?\S{0,30} \^([^:]{1,40}):(.*)$/s.exec(line)
    if (detail) {
      const last = detail[1].toLowerCase() === 'enumeration' ? clues.pop() : undefined
      if (last) clues.push({ ...last, enumeration: detail[2].trim() })
      else omissions.count('clue-extras')
      continue
    }
    const found = CLUE_LINE.exec(line)
    if (!found) throw new InputError(message('crossword-file-clue-line', { line: quote(line) }))
    const [, group, label = '', rest = ''] = found
    if (label !== '' && clues.at(-1)?.label === label && clues.at(-1)?.group === group.toUpperCase()) {
      // A second clue for one answer is a hint.
      omissions.count('clue-extras')
      continue
    }
    const { text, answer } = splitAnswer(rest)
    clues.push({
      group: group.toUpperCase(),
      label,
      answer: comparable(answer),
      ...readMarkup(text, omissions),
    })
  }
  return clues
}

/** A clue may hold a tilde, and may be followed by several answers, of which the first counts. */
function splitAnswer(line: string): { text: string; answer: string } {
  const parts = ` ${line} `.split(/(?<= )~(?= )/)
  const { length } = parts[parts.length - 1].trim()
  const isAnswer = (part: string, at: number): boolean =>
    at > 0 && (at === parts.length - 1 || (part.trim().length === length && /^ \p{Lu}+ $/u.test(part)))
  const first = parts.findLastIndex((part, at) => !isAnswer(part, at)) + 1
  return { text: parts.slice(0, first).join('~'), answer: parts.at(first) ?? '' }
}

/** An answer may show the breaks between its words. */
function comparable(answer: string): string {
  return answer.replace(/[\s|-]/g, '').toUpperCase()
}

/**
 * The format leaves numbering to its reader. Where the standard numbers do not lead to the clues' answers, as in
 * a puzzle with unclued runs, the answers themselves say which cell has which number.
 */
export function placeClues(
  squares: readonly (readonly Square[])[],
  clues: readonly XdClue[],
  headings: ReadonlyMap<string, string>,
): { squares: readonly (readonly Square[])[]; lists: FileClueList[]; misfits: number } {
  const locator = new Locator(squares)
  let covered = 0
  const spelt = (cells: readonly Cell[]): string => {
    enforce('answerCells', (covered += cells.length) / 2)
    return comparable(cells.map(([row, column]) => squares[row][column].answer ?? '.').join(''))
  }
  const byNumber = clues.map(({ group, label }) => {
    const direction = DIRECTIONS.get(group)
    const cells = direction ? locator.cellsAt(label, direction) : []
    return { cells, answer: spelt(cells) }
  })
  const unplaced = ({ group }: XdClue, cells: readonly Cell[]): boolean =>
    DIRECTIONS.has(group) && cells.length < 2
  const numberMisfits = clues.filter((clue, at) => {
    const { cells, answer } = byNumber[at]
    return unplaced(clue, cells) || (cells.length > 0 && !['', answer].includes(clue.answer))
  }).length

  const runs = groupBy(
    locator.runs.toReversed(),
    ({ direction, cells }) => `${direction[0].toUpperCase()} ${spelt(cells)}`,
  )
  const byAnswer = clues.map(({ group, answer }) => runs.get(`${group} ${answer}`)?.pop()?.cells ?? [])
  const answerMisfits = clues.filter((clue, at) => unplaced(clue, byAnswer[at])).length

  const renumbered = answerMisfits < numberMisfits
  const places = renumbered ? byAnswer : byNumber.map(({ cells }) => cells)
  clues.forEach(({ answer }, at) => {
    const letters = Array.from(answer)
    if (letters.length !== places[at].length) return
    // A star stands for a cell with several answers, which only the clues spell out.
    places[at].forEach(([row, column], index) => {
      if (squares[row][column].answer === '*') squares[row][column].answer = letters[index]
    })
  })
  const placed = clues.map((clue, at) => ({ ...clue, cells: places[at] }))
  for (const { cells, label } of renumbered ? placed : []) {
    if (cells.length > 0) squares[cells[0][0]][cells[0][1]].label = label
  }
  const groups = groupBy(placed, ({ group }) => group)
  const lists = [...groups].map(([group, own]): FileClueList => {
    const direction = DIRECTIONS.get(group)
    return direction
      ? { direction, clues: own }
      : { direction: 'across', heading: headings.get(group) ?? (group || 'Clues'), clues: own }
  })
  return { squares, lists, misfits: Math.min(numberMisfits, answerMisfits) }
}

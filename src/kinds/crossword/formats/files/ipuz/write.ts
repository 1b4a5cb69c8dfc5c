import { sameCells } from '@/core/grid/cells'
import { utf8 } from '../bytes'
import { Locator } from '../locator'
import { markupOf } from '../markup'
import {
  CREDITS,
  hasAnswers,
  type FileContents,
  type FileClue,
  type FileClueList,
  type Square,
} from '../contents'
import { escapeHtml } from '../xml'
import { DIAGONALS } from './schema'

function html(text: string): string {
  return escapeHtml(text).replace(/\r\n?|\n/g, '<br>')
}

export function writeIpuz(contents: FileContents): Uint8Array {
  const { squares, lists } = contents
  const used = new Set(squares.flat().flatMap(({ answer, label }) => [answer, label]))
  const block = used.has('#') ? '###' : '#'
  const solved = hasAnswers(contents)
  const unfinished = solved && squares.flat().some(({ type, answer }) => type === 'white' && !answer)
  // The usual marker of an empty cell is 0, which must not pass for an answer.
  const empty = used.has('0') || unfinished ? '' : 0
  const clues = lists.flatMap((list) => list.clues)
  const fake = clues.length > 0 && clues.every(({ cells }) => cells.length === 0)
  const locator = new Locator(squares)
  // Programs disagree on where coordinates start, so they are written only if numbers cannot place every clue.
  const needsCells =
    !fake &&
    lists.some(
      (list) =>
        !['Across', 'Down'].includes(directionName(list)) ||
        list.clues.some(
          ({ label, cells }) =>
            !/^\d+$/.test(label) || !sameCells(cells, locator.cellsAt(label, list.direction)),
        ),
    )
  const marker = ({ type }: Square): string | null => (type === 'block' ? block : null)

  const fields = {
    version: 'http://ipuz.org/v2',
    kind: [
      'http://ipuz.org/crossword#1',
      ...(contents.diagramless ? ['http://ipuz.org/crossword/diagramless#1'] : []),
    ],
    ...Object.fromEntries(CREDITS.map((field) => [field, contents[field] && html(contents[field])])),
    dimensions: { width: squares[0].length, height: squares.length },
    block,
    empty,
    showenumerations: clues.some(({ enumeration }) => enumeration) || undefined,
    fakeclues: fake || undefined,
    puzzle: squares.map((row) =>
      row.map((square) =>
        dressed(square, square.type === 'white' ? numeric(square.label ?? empty) : marker(square)),
      ),
    ),
    solution: solved
      ? squares.map((row) =>
          row.map((square) => (square.type === 'white' ? (square.answer ?? empty) : marker(square))),
        )
      : undefined,
    clues: Object.fromEntries(
      lists.map((list) => [
        directionName(list) + (list.heading === undefined ? '' : `:${list.heading}`),
        list.clues.map((clue) => clueOf(clue, needsCells)),
      ]),
    ),
  }
  return utf8(`${JSON.stringify(fields)}\n`)
}

function numeric(label: string | number): string | number {
  return /^[1-9]\d{0,8}$/.test(String(label)) ? Number(label) : label
}

function directionName({ direction, heading, clues }: FileClueList): string {
  const steps = clues.flatMap(({ cells }) =>
    cells.length > 1 ? [[0, 1].map((axis) => cells[1][axis] - cells[0][axis]).join()] : [],
  )
  const diagonal = [...DIAGONALS].find(
    ([, step]) => steps.length > 0 && steps.every((each) => each === step.join()),
  )
  if (heading !== undefined && direction === 'across' && diagonal) return diagonal[0]
  return direction === 'across' ? 'Across' : 'Down'
}

function dressed({ circled, color, bars, given }: Square, cell: string | number | null): unknown {
  const style = {
    ...(circled && { shapebg: 'circle' }),
    ...(color && { color: color.slice(1).toUpperCase() }),
    ...(bars && { barred: bars.map((side) => side[0].toUpperCase()).join('') }),
  }
  const extras = { ...(Object.keys(style).length > 0 && { style }), ...(given && { value: given }) }
  return Object.keys(extras).length > 0 ? { cell, ...extras } : cell
}

function clueOf(clue: FileClue, withCells: boolean): unknown {
  const { label, enumeration, cells } = clue
  const text = markupOf(clue, html)
  if (!withCells && !enumeration) return [numeric(label), text]
  return {
    number: numeric(label),
    clue: text,
    enumeration,
    cells: withCells ? cells.map(([row, column]) => [column + 1, row + 1]) : undefined,
  }
}

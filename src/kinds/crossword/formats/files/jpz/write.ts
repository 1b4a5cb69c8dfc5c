import { cellsOf, type Cell } from '@/core/grid/cells'
import { utf8 } from '../bytes'
import { markupOf } from '../markup'
import { gridOf, type FileContents, type FileClue, type Square } from '../contents'
import { titleOf } from '../standardise'
import { element, escapeXml } from '../xml'
import { zip } from '../zip'

const NAMESPACE = 'http://crossword.info/xml'

function lines(elements: readonly string[]): string {
  return `\n${elements.join('\n')}\n`
}

function place([row, column]: Cell): { x: number; y: number } {
  return { x: column + 1, y: row + 1 }
}

export function writeJpz(contents: FileContents): Uint8Array {
  const { squares, lists } = contents
  const credits = {
    title: contents.title,
    creator: contents.author,
    copyright: contents.copyright,
    description: contents.notes,
  }
  const metadata = Object.entries(credits).map(([name, text = '']) => element(name, {}, escapeXml(text)))
  const grid = element(
    'grid',
    { width: squares[0].length, height: squares.length },
    lines([
      element('grid-look', { 'numbering-scheme': 'normal' }),
      ...cellsOf(gridOf(squares)).map((cell) => cellElement(cell, squares[cell[0]][cell[1]])),
    ]),
  )
  const placed = lists.flatMap(({ clues }) => clues.filter(({ cells }) => cells.length > 0))
  const ids = new Map(placed.map((clue, index) => [clue, index + 1]))
  const words = placed.map((clue) =>
    element('word', { id: ids.get(clue) }, clue.cells.map((cell) => element('cells', place(cell))).join('')),
  )
  const clueLists = lists.map((list) =>
    element(
      'clues',
      { fake: list.clues.some((clue) => ids.has(clue)) ? undefined : 'true' },
      lines([
        element('title', {}, element('b', {}, escapeXml(titleOf(list)))),
        ...list.clues.map((clue) => clueElement(clue, ids.get(clue))),
      ]),
    ),
  )
  const puzzle = element(
    'rectangular-puzzle',
    { xmlns: `${NAMESPACE}/rectangular-puzzle` },
    lines([
      element('metadata', {}, lines(metadata)),
      element('crossword', {}, lines([grid, ...words, ...clueLists])),
    ]),
  )
  const root = element('crossword-compiler', { xmlns: `${NAMESPACE}/crossword-compiler` }, lines([puzzle]))
  return zip('puzzle.jpz', utf8(`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`))
}

function cellElement(cell: Cell, { type, answer, given, label, circled, color, bars = [] }: Square): string {
  return element('cell', {
    ...place(cell),
    type: { white: undefined, block: 'block', omitted: 'void' }[type],
    solution: answer,
    number: label,
    'solve-state': given,
    hint: given && 'true',
    'background-shape': circled ? 'circle' : undefined,
    'background-color': color,
    ...Object.fromEntries(bars.map((side) => [`${side}-bar`, 'true'])),
  })
}

/** Beside formatted text, plain text must be in a `span`: some programs drop it otherwise. */
function clueElement(clue: FileClue, word: number | undefined): string {
  const pieces = clue.spans?.map((span) => {
    const markup = markupOf({ text: span.text, spans: [span] })
    return span.styles?.length ? markup : element('span', {}, markup)
  })
  return element(
    'clue',
    { word, number: clue.label, format: clue.enumeration },
    pieces?.join('') ?? markupOf(clue),
  )
}

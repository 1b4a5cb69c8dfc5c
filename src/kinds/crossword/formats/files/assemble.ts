import type { Candidate } from '@/core/gates'
import { cellKey, cellsOf, type Cell } from '@/core/grid/cells'
import { enforce } from '@/core/limits'
import { message, type Message } from '@/core/messages'
import { nameOf } from '../../rules/entries/entry-name'
import { where } from '../../rules/checks/grid-rules'
import { numberedClues, type ListedClue } from '../../rules/clues/listed-clues'
import {
  BLOCK,
  isLetter,
  isWhite,
  WHITE,
  type Bar,
  type CellText,
  type Credits,
  type Crossword,
  type Solution,
} from '../../rules/model'
import { labelsOf } from '../../rules/entries/puzzle-numbering'
import type { Omissions } from './omissions'
import { placeholdersIn } from './placeholders'
import { CREDITS, gridOf, type FileContents, type Side } from './contents'

/** These two mean a block and an empty cell, so as answers they become their full-width forms. */
const STAND_INS: Readonly<Record<string, string>> = { [BLOCK]: '＃', [WHITE]: '．' }

/** The puzzle that a file describes, with only the fields that it needs. */
export function assemble(contents: FileContents, omissions: Omissions): Candidate<Crossword, Solution> {
  const { squares } = contents
  const grid = gridOf(squares)
  const cells = cellsOf(grid)
  const at = ([row, column]: Cell): FileContents['squares'][number][number] => squares[row][column]
  const textsOf = (textAt: (cell: Cell) => string | undefined): CellText[] =>
    cells.flatMap((cell) => {
      const text = isWhite(grid, cell) ? textAt(cell) : undefined
      if (!text) return []
      enforce('cellLetters', text.length, (detail) => inCell(cell, detail))
      return [{ row: cell[0], column: cell[1], text }]
    })

  const bars = barsOf(squares)
  const listed = listedOf(contents, grid, omissions)
  const labels = textsOf((cell) => at(cell).label)
  const layout = { grid, bars, ...(hasOwnLabels({ grid, bars }, labels, listed) && { labels }) }
  const marks = {
    circles: cells.filter((cell) => at(cell).circled && isWhite(grid, cell)),
    bars,
    omitted: cells.filter((cell) => at(cell).type === 'omitted'),
    shades: cells.flatMap(([row, column]) => {
      const { color } = squares[row][column]
      return color ? [{ row, column, color }] : []
    }),
    givens: textsOf((cell) => lettersOf(at(cell).given)),
  }
  const puzzle: Crossword = {
    kind: 'crossword',
    ...creditsOf(contents),
    grid,
    clues: numberedClues(layout, listed),
    ...Object.fromEntries(Object.entries(marks).filter(([, list]) => list.length > 0)),
    ...(layout.labels && { labels }),
    ...(contents.diagramless && { diagramless: true }),
  }
  const placeholders = placeholdersIn(squares, layout)
  const answerAt = (cell: Cell): string | undefined =>
    placeholders.has(cellKey(cell)) ? undefined : lettersOf(at(cell).answer)
  const isSolved = cells.some((cell) => answerAt(cell) && (placeholders.size === 0 || !at(cell).given))
  if (placeholders.size > 0) {
    const first = cells.find((cell) => placeholders.has(cellKey(cell))) ?? cells[0]
    const args = { count: placeholders.size, text: at(first).answer?.slice(0, 10) ?? '', ...where(first) }
    omissions.note(message(`crossword-unread-${isSolved ? 'placeholders' : 'solution'}`, args))
  }
  if (!isSolved) return { puzzle }

  const solution = grid.map((row) => [...row])
  for (const { row, column, text } of textsOf((cell) => answerAt(cell) ?? lettersOf(at(cell).given))) {
    solution[row][column] = isLetter(text) ? text : STAND_INS[text]
    if (isLetter(text)) continue
    const change = message('crossword-loss-text', { before: text, after: STAND_INS[text] })
    omissions.note(inCell([row, column], change))
  }
  return { puzzle, solution }
}

export function inCell(cell: Cell, detail: Message): Message {
  return message('place-cell', { ...where(cell), detail })
}

/** Upper case, but ß stays one letter. */
function lettersOf(text: string | undefined): string | undefined {
  return text?.trim().replaceAll('ß', 'ẞ').toUpperCase().normalize('NFC') || undefined
}

function creditsOf(contents: Credits): Credits {
  const texts = CREDITS.map(
    (field) => [field, contents[field]?.replace(/\r\n?/g, '\n').trim().normalize('NFC')] as const,
  )
  return Object.fromEntries(texts.filter(([, text]) => text))
}

/** Each bar once, on the right or bottom of a cell. One on the top or left edge of the grid ends no word. */
export function barsOf(squares: FileContents['squares']): Bar[] {
  const has = (row: number, column: number, side: Side): boolean =>
    squares.at(row)?.at(column)?.bars?.includes(side) ?? false
  return cellsOf(gridOf(squares)).flatMap(([row, column]): Bar[] => [
    ...(has(row, column, 'right') || has(row, column + 1, 'left')
      ? [{ row, column, side: 'right' } as const]
      : []),
    ...(has(row, column, 'bottom') || has(row + 1, column, 'top')
      ? [{ row, column, side: 'bottom' } as const]
      : []),
  ])
}

function listedOf({ lists }: FileContents, grid: Solution, omissions: Omissions): ListedClue[] {
  let covered = 0
  return lists.flatMap(({ direction, heading, clues }) =>
    clues.map((clue) => {
      const { label, text, spans, enumeration } = clue
      const entry = nameOf({ number: 0, label: label.slice(0, 20), direction })
      enforce('clueLength', text.length, (detail) => message('place', { place: entry, detail }))
      enforce('answerCells', (covered += clue.cells.length))
      const cells = clue.cells.filter((cell) => isWhite(grid, cell))
      if (cells.length < clue.cells.length) omissions.count('stray-cells')
      return {
        ...{ direction, label, cells, text: text.normalize('NFC') },
        ...(spans && { spans: spans.map((span) => ({ ...span, text: span.text.normalize('NFC') })) }),
        ...(enumeration && { enumeration }),
        ...(heading && { heading }),
      }
    }),
  )
}

/** A file with no labels at all leaves the numbering to its reader, unless its clues have no numbers either. */
function hasOwnLabels(
  layout: Pick<Crossword, 'grid' | 'bars'>,
  labels: readonly CellText[],
  clues: readonly ListedClue[],
): boolean {
  const standard = labelsOf(layout)
  if (labels.length === 0) {
    return standard.size > 0 && clues.length > 0 && !clues.some(({ label }) => /^\d/.test(label))
  }
  return (
    labels.length !== standard.size ||
    labels.some(({ row, column, text }) => standard.get(cellKey([row, column])) !== text)
  )
}

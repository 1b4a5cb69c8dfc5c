// What a game's cells show and say, from its state alone.

import { cellKey, type Cell } from '@/core/grid/cells'
import type { Place } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import { cellsAt, entryIndexOf, WHOLE_GRID, type CluedEntry, type Spot } from '../play/entry-index'
import { holdsWrong, squareAt, type Standing } from '../play/state'
import { where } from '../rules/checks/grid-rules'
import { isWhite, WHITE, type Crossword, type Grid } from '../rules/model'
import type { CellMarks, Frame } from './grid/marks'
import type { WordBoardProps } from './solver'

type Shown = Pick<WordBoardProps, 'candidate' | 'state' | 'settings'>

export function gridOf({ candidate, state }: Shown): Grid {
  return candidate.puzzle.grid.map((cells, row) =>
    cells.map((cell, column) => (cell === WHITE && state[row][column].text) || cell),
  )
}

export function standingAt({ candidate, state, settings }: Shown, cell: Cell): Standing | undefined {
  return settings.autoCheck && holdsWrong(candidate, state, cell) ? 'wrong' : squareAt(state, cell).standing
}

export function marksOf(shown: Shown, { entry }: Spot): (cell: Cell) => CellMarks {
  const lit = new Set(entry.cells.map(cellKey))
  return (cell) =>
    isWhite(shown.candidate.puzzle.grid, cell)
      ? { standing: standingAt(shown, cell), lit: lit.has(cellKey(cell)) }
      : {}
}

export function framesOf(puzzle: Crossword, { entry }: Spot, highlight: readonly Place[]): Frame[] {
  const pointed = highlight.filter((place) => place !== WHOLE_GRID).flatMap((place) => cellsAt(puzzle, place))
  return [
    { type: 'active', cells: entry.cells },
    { type: 'pointed', cells: pointed },
  ]
}

function clueLine(entry: CluedEntry, t: Translate): string {
  return `${t(entry.name)}: ${entry.clue || t('crossword-play-unclued')}`
}

/** Such as "A, wrong". */
export function contentOf(shown: Shown, cell: Cell, t: Translate): string {
  const standing = standingAt(shown, cell)
  const text = squareAt(shown.state, cell).text || t('crossword-cell-empty')
  return standing ? `${text}, ${t(`crossword-cell-${standing}`)}` : text
}

/** Gives a cell's position, its value and its clues, with the clue of `first` before the others. */
export function cellDescriber(
  puzzle: Crossword,
  t: Translate,
): (shown: Shown, cell: Cell, first?: CluedEntry) => string {
  const circled = new Set(puzzle.circles?.map(cellKey))
  const shaded = new Set(puzzle.shades?.map(({ row, column }) => cellKey([row, column])))
  // Every cell on show is described at every key, so its words are translated once.
  const places = new Map<number, string>()
  const lines = new Map<CluedEntry, string>()
  function lineOf(entry: CluedEntry): string {
    const line = lines.get(entry) ?? clueLine(entry, t)
    lines.set(entry, line)
    return line
  }
  const [block, circle, shade] = ['block', 'circled', 'shaded'].map((term) => t(`crossword-cell-${term}`))
  return (shown, cell, first) => {
    const key = cellKey(cell)
    const place = places.get(key) ?? t('crossword-cell', where(cell))
    places.set(key, place)
    if (!isWhite(puzzle.grid, cell)) return `${place}: ${block}`
    const entries = entryIndexOf(puzzle).entriesAt(cell)
    const ordered = first ? [first, ...entries.filter((entry) => entry !== first)] : entries
    const value = [contentOf(shown, cell, t), circled.has(key) && circle, shaded.has(key) && shade]
    return [`${place}: ${value.filter(Boolean).join(', ')}`, ...ordered.map(lineOf)].join('. ')
  }
}

import type { Place } from '@/core/play'
import type { Crossword } from '../rules/model'
import type { Move } from './moves'
import { cellPlace, cellsAt, entryIndexOf, WHOLE_GRID } from './entry-index'
import { squareAt, start, type PlayState } from './state'

/** Letters that were right already were not given away. */
export function revealedBy(puzzle: Crossword, move: Move, after: PlayState): Place[] {
  if (move.type !== 'reveal') return []
  const shown = cellsAt(puzzle, move.at).filter((cell) => squareAt(after, cell).standing === 'revealed')
  return shown.length > 0 ? [move.at, ...shown.map(cellPlace)] : []
}

/** The grid was revealed at once, or most of its letters were, by word, by letter or by hint. */
export function isRevealed(puzzle: Crossword, told: ReadonlySet<Place>): boolean {
  const blank = start(puzzle)
  const asked = entryIndexOf(puzzle).cells.filter((cell) => squareAt(blank, cell).standing !== 'given')
  return told.has(WHOLE_GRID) || 2 * asked.filter((cell) => told.has(cellPlace(cell))).length > asked.length
}

// Where a solver's cursor goes. It rests only on white cells, and always in one entry.

import { isInside, stepFrom, type Cell, type Direction } from '@/core/grid/cells'
import type { Place } from '@/core/play'
import {
  indexIn,
  readPlace,
  entryIndexOf,
  type CluedEntry,
  type EntryIndex,
  type Spot,
} from '../play/entry-index'
import { isEmpty, type PlayState } from '../play/state'
import { isWhite, type Crossword } from '../rules/model'

/** The place's spot, or else the start of the first entry. Undefined if the grid has no white cell. */
export function spotAt(puzzle: Crossword, place: Place | undefined): Spot | undefined {
  const first = entryIndexOf(puzzle).entries.at(0)
  return readPlace(puzzle, place ?? '') ?? (first && { entry: first, cell: first.cells[0] })
}

/** On a cell, in the same entry if it runs through there, or else in the same direction if possible. */
export function spotOn(
  entryIndex: EntryIndex,
  cell: Cell,
  from: CluedEntry,
  direction = from.direction,
): Spot {
  const all = entryIndex.entriesAt(cell)
  const alike = all.filter((entry) => entry.direction === direction)
  return { cell, entry: alike.includes(from) ? from : (alike.at(0) ?? all[0]) }
}

export function turned(entryIndex: EntryIndex, { cell, entry }: Spot): Spot {
  return { cell, entry: entryIndex.crossing(entry, cell) ?? entry }
}

export function spotInto(state: PlayState, entry: CluedEntry): Spot {
  return { entry, cell: entry.cells.find((cell) => isEmpty(state, cell)) ?? entry.cells[0] }
}

/** An arrow turns to an entry that runs its way. Otherwise it moves to the next white cell, over any blocks. */
export function spotAfterArrow(puzzle: Crossword, spot: Spot, direction: Direction, steps: number): Spot {
  const entryIndex = entryIndexOf(puzzle)
  const turn = spotOn(entryIndex, spot.cell, spot.entry, direction)
  if (spot.entry.direction !== direction && turn.entry.direction === direction) return turn
  let cell = stepFrom(spot.cell, direction, steps)
  while (isInside(puzzle.grid, cell) && !isWhite(puzzle.grid, cell)) cell = stepFrom(cell, direction, steps)
  return isInside(puzzle.grid, cell) ? spotOn(entryIndex, cell, spot.entry, direction) : spot
}

/** The next entry that has an empty cell, or simply the next if no other has one. */
export function nextEntry(
  { entries }: EntryIndex,
  from: CluedEntry,
  steps: 1 | -1,
  state?: PlayState,
): { entry: CluedEntry; wrapped: boolean } {
  const index = entries.indexOf(from)
  const others = [...entries.slice(index + 1), ...entries.slice(0, index)]
  if (steps < 0) others.reverse()
  const open = state && others.find(({ cells }) => cells.some((cell) => isEmpty(state, cell)))
  const entry = open ?? others.at(0) ?? from
  return { entry, wrapped: (entries.indexOf(entry) - index) * steps <= 0 }
}

/**
 * After a letter: to the next empty cell if `skipping`, or else one cell on.
 * From the end of the entry it goes back to a cell that is still empty. It never leaves the entry.
 */
export function spotAfterLetter(state: PlayState, spot: Spot, skipping: boolean): Spot {
  const { entry } = spot
  const index = indexIn(spot)
  const [behind, ahead] = [entry.cells.slice(0, index), entry.cells.slice(index + 1)]
  const gap = (cells: readonly Cell[]): Cell | undefined => cells.find((cell) => isEmpty(state, cell))
  return { entry, cell: (skipping ? gap(ahead) : undefined) ?? ahead.at(0) ?? gap(behind) ?? spot.cell }
}

/** One cell back, and from an entry's start to the end of the entry before. */
export function spotBehind({ entries }: EntryIndex, spot: Spot): Spot {
  const index = indexIn(spot)
  if (index > 0) return { entry: spot.entry, cell: spot.entry.cells[index - 1] }
  const rank = entries.indexOf(spot.entry)
  if (rank === 0) return spot
  const entry = entries[rank - 1]
  return { entry, cell: entry.cells[entry.cells.length - 1] }
}

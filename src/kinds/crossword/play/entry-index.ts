import { cellKey, cellsOf, type Cell, type Direction } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import type { Place } from '@/core/play'
import { nameOf } from '../rules/entries/entry-name'
import { where } from '../rules/checks/grid-rules'
import { isWhite, type Crossword, type Span } from '../rules/model'
import { numberingOf, type PuzzleEntry } from '../rules/entries/puzzle-numbering'

/** An entry with its clue. A white cell that is in no answer is an entry of its own, so that it can be reached. */
export interface CluedEntry {
  readonly direction: Direction
  /** None if the puzzle does not say where its answer goes. */
  readonly cells: readonly Cell[]
  readonly label: string
  readonly name: Message
  /** Plain text, with its enumeration. Empty if it has none. */
  readonly clue: string
  /** The same text, formatted. */
  readonly spans: readonly Span[]
}

export interface ClueList {
  readonly direction: Direction
  /** Shown in place of Across or Down. */
  readonly heading?: string
  readonly entries: readonly CluedEntry[]
}

/** What the solver is given, arranged for looking up. */
export interface EntryIndex {
  readonly cells: readonly Cell[]
  readonly lists: readonly ClueList[]
  /** Those that have cells, in the order of the lists. */
  readonly entries: readonly CluedEntry[]
  /** A white cell is in at least one entry. */
  entriesAt(cell: Cell): readonly CluedEntry[]
  /** The next entry through one of this entry's cells. */
  crossing(entry: CluedEntry, cell: Cell): CluedEntry | undefined
}

/** A cell, and the entry that it is seen as part of. */
export interface Spot {
  readonly cell: Cell
  readonly entry: CluedEntry
}

export const WHOLE_GRID: Place = 'grid'
const PLACE = /^(cell|across|down):(\d{1,3}),(\d{1,3})(?::(\d{1,4}))?$/

export function cellPlace([row, column]: Cell): Place {
  return `cell:${row},${column}`
}

/**
 * Such as `down:2,0`: the entry through that cell, or as a cursor the cell and the way of writing.
 * Where several entries of one direction share the cell, the later ones add their rank.
 */
export function entryPlace(puzzle: Crossword, entry: CluedEntry, cell = entry.cells[0]): Place {
  const rank = alike(puzzle, cell, entry.direction).indexOf(entry)
  return `${entry.direction}:${cell[0]},${cell[1]}${rank > 0 ? `:${rank}` : ''}`
}

function alike(puzzle: Crossword, cell: Cell, direction: string): CluedEntry[] {
  return entryIndexOf(puzzle)
    .entriesAt(cell)
    .filter((entry) => entry.direction === direction)
}

/** `whole` is true if the place names the entry, and false if it names only the cell. */
export function readPlace(puzzle: Crossword, place: Place): (Spot & { whole: boolean }) | undefined {
  const match = PLACE.exec(place)
  if (!match) return undefined
  const [, type, row, column, rank = '0'] = match
  const cell: Cell = [Number(row), Number(column)]
  const whole = type !== 'cell'
  const entry = (whole ? alike(puzzle, cell, type) : entryIndexOf(puzzle).entriesAt(cell)).at(Number(rank))
  return entry && { cell, entry, whole }
}

/** The cells of a cell, an entry or the grid. None for a place that this puzzle does not have. */
export function cellsAt(puzzle: Crossword, place: Place): readonly Cell[] {
  if (place === WHOLE_GRID) return entryIndexOf(puzzle).cells
  const spot = readPlace(puzzle, place)
  if (!spot) return []
  return spot.whole ? spot.entry.cells : [spot.cell]
}

export function indexIn({ entry, cell }: Spot): number {
  return entry.cells.findIndex((each) => cellKey(each) === cellKey(cell))
}

const indexes = new WeakMap<Crossword, EntryIndex>()

export function entryIndexOf(puzzle: Crossword): EntryIndex {
  const entryIndex = indexes.get(puzzle) ?? arrange(puzzle)
  indexes.set(puzzle, entryIndex)
  return entryIndex
}

function arrange(puzzle: Crossword): EntryIndex {
  const cells = cellsOf(puzzle.grid).filter((cell) => isWhite(puzzle.grid, cell))
  const lists = listsOf(puzzle, cells)
  const entries = lists.flatMap((list) => list.entries.filter((entry) => entry.cells.length > 0))
  const through = new Map<number, CluedEntry[]>(cells.map((cell) => [cellKey(cell), []]))
  for (const entry of entries)
    for (const key of new Set(entry.cells.map(cellKey))) through.get(key)?.push(entry)
  const entriesAt = (cell: Cell): CluedEntry[] => through.get(cellKey(cell)) ?? []
  function crossing(entry: CluedEntry, cell: Cell): CluedEntry | undefined {
    const all = entriesAt(cell)
    return all.length > 1 ? all[(all.indexOf(entry) + 1) % all.length] : undefined
  }
  return { cells, lists, entries, entriesAt, crossing }
}

/** The puzzle's lists of clues. Entries that lack a clue join the list of their direction. */
function listsOf(puzzle: Crossword, cells: readonly Cell[]): ClueList[] {
  const { entries, lists } = numberingOf(puzzle)
  const covered = new Set(entries.flatMap((entry) => entry.cells.map(cellKey)))
  const lone = cells.filter((cell) => !covered.has(cellKey(cell))).map(loneEntry)
  const plain = (direction: Direction): CluedEntry[] => {
    const clued = lists.find((list) => list.direction === direction && list.heading === undefined)?.entries
    const unclued = entries.filter((entry) => entry.direction === direction && !entry.clue)
    const all = [...(clued ?? []), ...unclued]
    return (unclued.length > 0 ? all.sort((a, b) => a.number - b.number) : all).map(cluedEntry)
  }
  const all: ClueList[] = [
    { direction: 'across', entries: [...plain('across'), ...lone] },
    { direction: 'down', entries: plain('down') },
    ...lists
      .filter(({ heading }) => heading !== undefined)
      .map((list) => ({ ...list, entries: list.entries.map(cluedEntry) })),
  ]
  return all.filter((list) => list.entries.length > 0)
}

function cluedEntry(entry: PuzzleEntry): CluedEntry {
  const { direction, cells, label, clue } = entry
  const text = clue?.text.trim() ?? ''
  const lengths = clue?.enumeration ? `(${clue.enumeration})` : ''
  const ending = text === '' || text.endsWith(lengths) ? '' : `\u00a0${lengths}`
  return {
    direction,
    cells,
    label,
    name: clue?.heading ? message('crossword-entry-listed', { heading: clue.heading, label }) : nameOf(entry),
    clue: text + ending,
    spans: [...(clue?.spans ?? [{ text }]), { text: ending }],
  }
}

function loneEntry(cell: Cell): CluedEntry {
  const name = message('crossword-cell', where(cell))
  return { direction: 'across', cells: [cell], label: '', name, clue: '', spans: [] }
}

// Each edit gives a new draft. None changes a locked letter, short of cropping it away.

import { cellKey, cellsOf, isInside, type Cell } from '@/core/grid/cells'
import { cluesOf, emptyGrid, placeKey, type Draft, type DraftClue } from './draft'
import { featuresOf } from './features'
import { toAnswer } from './letters'
import {
  BLOCK,
  isLetter,
  isWhite,
  MAX_REBUS,
  partnerOf,
  WHITE,
  type Bar,
  type Grid,
  type ClueContent,
} from './model'
import { answerOf, entriesOf, type Entry } from './entries/numbering'
import { labelsOf } from './entries/puzzle-numbering'
import { reworded } from './clues/spans'

export function isLocked({ locks }: Draft, cell: Cell): boolean {
  return locks.some((lock) => cellKey(lock) === cellKey(cell))
}

function write(draft: Draft, cells: readonly Cell[], valueAt: (cell: Cell, index: number) => string): Draft {
  const locked = new Set(draft.locks.map(cellKey))
  const grid = draft.grid.map((row) => [...row])
  cells.forEach((cell, index) => {
    if (isWhite(grid, cell) && !locked.has(cellKey(cell))) grid[cell[0]][cell[1]] = valueAt(cell, index)
  })
  return cells.some(([row, column]) => grid[row]?.[column] !== draft.grid[row]?.[column])
    ? { ...draft, grid }
    : draft
}

function without(cells: readonly Cell[], dropped: readonly Cell[]): Cell[] {
  const keys = new Set(dropped.map(cellKey))
  return cells.filter((cell) => !keys.has(cellKey(cell)))
}

/** Puts a letter in a cell, or several for a rebus. Text that is no letter changes nothing. */
export function typeInCell(draft: Draft, cell: Cell, text: string): Draft {
  const reading = toAnswer(text)
  if (reading.type === 'refused' || reading.answer.length > MAX_REBUS) return draft
  return write(draft, [cell], () => reading.answer)
}

/** Writes an answer into an entry, around any rebus cell that it already has. */
export function writeAnswer(draft: Draft, { cells }: Entry, answer: string): Draft {
  const letters = Array.from(answer)
  const plain = letters.length === cells.length
  const parts = cells.map(([row, column]) =>
    letters.splice(0, plain ? 1 : Array.from(draft.grid[row][column]).length).join(''),
  )
  return letters.length > 0 || parts.includes('') ? draft : write(draft, cells, (_, index) => parts[index])
}

/** Takes the unlocked letters out of these cells, or out of the whole grid. */
export function clearCells(draft: Draft, cells: readonly Cell[] = cellsOf(draft.grid)): Draft {
  return write(draft, cells, () => WHITE)
}

/** Takes a fill's letters into the cells that are still empty. */
export function applyFill(draft: Draft, filled: Grid): Draft {
  const empty = cellsOf(draft.grid).filter(
    (cell) => draft.grid[cell[0]][cell[1]] === WHITE && isWhite(filled, cell),
  )
  return write(draft, empty, ([row, column]) => filled[row][column])
}

/** The draft with other blocks, less the features that no longer fit them. */
function refitted(draft: Draft, grid: Grid): Draft {
  const { omitted: _omitted, shades: _shades, givens: _givens, ...rest } = draft
  return { ...rest, ...featuresOf({ ...draft, grid }), grid }
}

/** Toggles a block and its partner. Nothing changes if that would cover a locked letter. */
export function toggleBlock(draft: Draft, cell: Cell): Draft {
  if (!isInside(draft.grid, cell)) return draft
  const pair = [cell, partnerOf(draft.grid, draft.symmetry, cell)]
  const blocking = isWhite(draft.grid, cell)
  if (blocking && pair.some((each) => isLocked(draft, each))) return draft
  const grid = draft.grid.map((row) => [...row])
  for (const [row, column] of pair) {
    if (blocking) grid[row][column] = BLOCK
    else if (grid[row][column] === BLOCK) grid[row][column] = WHITE
  }
  return { ...refitted(draft, grid), circles: blocking ? without(draft.circles, pair) : draft.circles }
}

/** Locks the letters in these cells, such as an entry's, or unlocks them. Empty cells are never locked. */
export function setLocked(draft: Draft, cells: readonly Cell[], locked: boolean): Draft {
  const letters = cells.filter((cell) => isInside(draft.grid, cell) && isLetter(draft.grid[cell[0]][cell[1]]))
  return { ...draft, locks: [...without(draft.locks, cells), ...(locked ? letters : [])] }
}

export function toggleCircle(draft: Draft, cell: Cell): Draft {
  if (!isWhite(draft.grid, cell)) return draft
  const others = without(draft.circles, [cell])
  return { ...draft, circles: others.length < draft.circles.length ? others : [...others, cell] }
}

export function toggleBar(draft: Draft, bar: Bar): Draft {
  if (!isInside(draft.grid, [bar.row, bar.column])) return draft
  const others = draft.bars.filter(
    ({ row, column, side }) => row !== bar.row || column !== bar.column || side !== bar.side,
  )
  return { ...draft, bars: others.length < draft.bars.length ? others : [...others, bar] }
}

/** Grows or crops the grid at its right and bottom. */
export function resize(draft: Draft, rows: number, columns: number): Draft {
  const grid = emptyGrid(rows, columns).map((cells, row) =>
    cells.map((empty, column) => (isInside(draft.grid, [row, column]) ? draft.grid[row][column] : empty)),
  )
  const inside = (cell: Cell): boolean => isInside(grid, cell)
  return {
    ...refitted(draft, grid),
    locks: draft.locks.filter(inside),
    circles: draft.circles.filter(inside),
    bars: draft.bars.filter(({ row, column }) => inside([row, column])),
  }
}

export function clueFor(grid: Grid, entry: Entry, { text, spans, enumeration }: ClueContent): DraftClue {
  const answer = answerOf(grid, entry)
  return {
    direction: entry.direction,
    start: entry.cells[0],
    ...(answer !== undefined && { answer }),
    text,
    ...(spans && { spans }),
    ...(enumeration !== undefined && { enumeration }),
  }
}

/** Sets an entry's clue; empty text removes it. Without an enumeration it keeps the one that it had. */
export function setClue(draft: Draft, entry: Entry, text: string, enumeration?: string): Draft {
  const entries = entriesOf(draft.grid, draft.bars)
  const key = placeKey(entry.direction, entry.cells[0])
  const old = cluesOf(draft, entries)[
    entries.findIndex((each) => placeKey(each.direction, each.cells[0]) === key)
  ]
  const clues = draft.clues.filter((clue) => clue !== old)
  if (text === '') return { ...draft, clues }
  const clue = clueFor(draft.grid, entry, {
    ...reworded(old, text),
    enumeration: enumeration ?? old?.enumeration,
  })
  return { ...draft, clues: [...clues, clue] }
}

export function setFixedClue(draft: Draft, index: number, text: string): Draft {
  const fixedClues = draft.fixedClues?.map((clue, at) => {
    const { spans: _old, ...rest } = clue
    return at === index ? { ...rest, ...reworded(clue, text) } : clue
  })
  return { ...draft, fixedClues }
}

export function removeFixedClue(draft: Draft, index: number): Draft {
  return { ...draft, fixedClues: draft.fixedClues?.filter((_, at) => at !== index) }
}

/** Gives up a puzzle's own labels for the standard numbers. */
export function renumber({ labels, ...draft }: Draft): Draft {
  const [old, fresh] = [labelsOf({ ...draft, labels }), labelsOf(draft)]
  const fixedClues = draft.fixedClues?.map((clue) => {
    const start = clue.cells
      .slice(0, 1)
      .map(cellKey)
      .find((key) => old.get(key) === clue.label)
    return start === undefined ? clue : { ...clue, label: fresh.get(start) ?? '' }
  })
  return { ...draft, ...(fixedClues && { fixedClues }) }
}

export function allowWord(draft: Draft, answer: string): Draft {
  return { ...draft, banned: draft.banned.filter((other) => other !== answer) }
}

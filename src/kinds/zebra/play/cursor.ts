import type { Place } from '@/core/play'
import type { Cell, Headings } from '../rules/marks'
import type { Riddle } from '../rules/model'
import { placeOfClue, readPlaces, type Places } from './places'
import { keyOf } from './state'

/** All that the player has selected. As a place it is a few words, such as "7.2 no clue-3". */
export interface Cursor {
  readonly cell: Cell
  /** The mark that a click or a tap makes. */
  readonly brush: 'yes' | 'no'
  readonly clue?: number
  /** Where there is room for only one of them, the table takes the matrix's place. */
  readonly table: boolean
  /** One block is drawn large, though there is room for all. */
  readonly zoomed: boolean
}

export function placeOfCursor({ cell, brush, clue, table, zoomed }: Cursor): Place {
  const words = [keyOf(cell), brush === 'no' && 'no', clue !== undefined && placeOfClue(clue)]
  return [...words, table && 'table', zoomed && 'zoomed'].filter(Boolean).join(' ')
}

export function readCursor(riddle: Riddle, place = ''): Cursor {
  const words = place.split(' ')
  const { cells, clues } = readPlaces(riddle, words)
  return {
    cell: cells.at(0) ?? [riddle.positions, 0],
    brush: words.includes('no') ? 'no' : 'yes',
    clue: clues.at(0),
    table: words.includes('table'),
    zoomed: words.includes('zoomed'),
  }
}

/** The next cell as the staircase is drawn: its categories run upwards, and their items downwards. */
export function cellToward({ size, groups }: Headings, [row, column]: Cell, [down, across]: Cell): Cell {
  const flip = (heading: number): number =>
    (groups - 1 - Math.floor(heading / size)) * size + (heading % size)
  const line = flip(row) + down
  const next: Cell = [flip(line), column + across]
  const exists = line >= 0 && next[1] >= 0 && next[1] < next[0] - (next[0] % size)
  return exists ? next : [row, column]
}

/** Each pair of groups, those with the positions first. */
export function blocksOf({ groups }: Headings): Cell[] {
  const all = Array.from({ length: groups }, (_, group) => group)
  return all.flatMap((column) => all.slice(column + 1).map((row): Cell => [row, column]))
}

export function blockOf(headings: Headings, [row, column]: Cell): Cell {
  return [headings.groupOf(row), headings.groupOf(column)]
}

/** Where the cursor must go for one block to show some of these places. Undefined if it is there already. */
export function cellShowing(
  headings: Headings,
  from: Cell,
  { cells, headings: wanted }: Pick<Places, 'cells' | 'headings'>,
): Cell | undefined {
  const here = blockOf(headings, from)
  if (cells.length > 0) {
    return cells.some((cell) => keyOf(blockOf(headings, cell)) === keyOf(here)) ? undefined : cells[0]
  }
  const first = wanted.at(0)
  if (first === undefined || here.includes(headings.groupOf(first))) return undefined
  return first < headings.size ? [from[0], first] : [first, 0]
}

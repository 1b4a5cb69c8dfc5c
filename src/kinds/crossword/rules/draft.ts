import { z } from 'zod'
import { DIRECTIONS, type Cell, type Direction } from '@/core/grid/cells'
import { groupBy } from '@/core/group-by'
import type { ListedClue } from './clues/listed-clues'
import {
  STYLES,
  SYMMETRIES,
  WHITE,
  type Bar,
  type Credits,
  type Features,
  type Grid,
  type Style,
  type Symmetry,
  type ClueContent,
} from './model'
import { answerOf, type Entry } from './entries/numbering'
import { barSchema, cellSchema, creditFields, featureFields, gridSchema, wordingFields } from './schema'

/** A clue belongs to a place and to the answer that it was written for, never to a number. */
export interface DraftClue extends ClueContent {
  readonly direction: Direction
  readonly start: Cell
  /** Absent if the entry was not complete when the clue was written. */
  readonly answer?: string
}

export interface Draft extends Credits, Features {
  readonly style: Style
  readonly symmetry: Symmetry
  /** Blocks, letters and empty cells. */
  readonly grid: Grid
  /** The cells whose letters no edit or fill may change. */
  readonly locks: readonly Cell[]
  readonly circles: readonly Cell[]
  readonly bars: readonly Bar[]
  /** Also those whose answer has left the grid: they come back with it. */
  readonly clues: readonly DraftClue[]
  /** Clues that are not simply those of a run, such as linked and diagonal ones. They stay with their cells. */
  readonly fixedClues?: readonly ListedClue[]
  readonly banned: readonly string[]
}

const draftClueSchema = z.object({
  direction: z.enum(DIRECTIONS),
  start: cellSchema,
  answer: z.string().optional(),
  ...wordingFields,
})

const fixedClueSchema = z.object({
  direction: z.enum(DIRECTIONS),
  label: z.string(),
  cells: z.array(cellSchema),
  heading: z.string().optional(),
  ...wordingFields,
})

export const draftSchema: z.ZodType<Draft> = z.object({
  ...creditFields,
  style: z.enum(STYLES).default('standard'),
  symmetry: z.enum(SYMMETRIES).default('rotational'),
  grid: gridSchema,
  locks: z.array(cellSchema).default([]),
  circles: z.array(cellSchema).default([]),
  bars: z.array(barSchema).default([]),
  clues: z.array(draftClueSchema).default([]),
  fixedClues: z.array(fixedClueSchema).optional(),
  ...featureFields,
  banned: z.array(z.string()).default([]),
})

export function emptyGrid(rows: number, columns: number): Grid {
  return Array.from({ length: rows }, () => new Array<string>(columns).fill(WHITE))
}

/** A draft of this grid with nothing else in it. */
export function draftOf(grid: Grid): Draft {
  return {
    style: 'standard',
    symmetry: 'rotational',
    grid,
    locks: [],
    circles: [],
    bars: [],
    clues: [],
    banned: [],
  }
}

export function placeKey(direction: Direction, [row, column]: Cell): string {
  return `${direction} ${row} ${column}`
}

/**
 * Each entry's clue: the one written there for its answer, else one written for that answer elsewhere,
 * else the one written there, unless the entry now spells another word.
 */
export function cluesOf(
  { grid, clues }: Pick<Draft, 'grid' | 'clues'>,
  entries: readonly Entry[],
): (DraftClue | undefined)[] {
  const byPlace = groupBy(clues.toReversed(), ({ direction, start }) => placeKey(direction, start))
  const here = (entry: Entry): DraftClue[] => byPlace.get(placeKey(entry.direction, entry.cells[0])) ?? []
  const answers = entries.map((entry) => answerOf(grid, entry))
  const found = entries.map((entry, index) => here(entry).find(({ answer }) => answer === answers[index]))
  const free = new Set(clues)
  for (const clue of found) if (clue) free.delete(clue)

  const byAnswer = groupBy(free, ({ answer }) => answer)
  const take = (clue: DraftClue | undefined): DraftClue | undefined =>
    clue && free.delete(clue) ? clue : undefined
  return found
    .map((clue, index) => {
      if (clue ?? answers[index] === undefined) return clue
      return take(byAnswer.get(answers[index])?.pop())
    })
    .map((clue, index) => {
      const fits = (other: DraftClue): boolean => other.answer === undefined || answers[index] === undefined
      return clue ?? take(here(entries[index]).find((other) => free.has(other) && fits(other)))
    })
}

import { cellKey, DIRECTIONS, type Cell, type Direction } from '@/core/grid/cells'
import { groupBy } from '@/core/group-by'
import type { Clue, Crossword } from '../model'
import { entriesOf, type Entry } from './numbering'

/** An entry as the solver meets it. Its direction and number identify it; its label is what is shown. */
export interface PuzzleEntry extends Entry {
  /** Usually the number. It may be empty. */
  readonly label: string
  readonly clue?: Clue
}

interface ClueGroup {
  readonly direction: Direction
  /** Shown in place of Across or Down. */
  readonly heading?: string
  /** Here an entry has no cells if the puzzle does not say where its answer goes. */
  readonly entries: readonly (PuzzleEntry & { readonly clue: Clue })[]
}

export interface Numbering {
  /** What is printed in the corner of each cell, by `cellKey`. */
  readonly labels: ReadonlyMap<number, string>
  /**
   * Every place for an answer, clued or not: those across, then those down. Each has at least one cell.
   * Its cells need not lie in a line, and a cell may be in any number of entries.
   */
  readonly entries: readonly PuzzleEntry[]
  /** The clues as they are listed. No list is empty. */
  readonly lists: readonly ClueGroup[]
}

export type Layout = Pick<Crossword, 'grid' | 'bars' | 'labels'>

/** All that drawing, playing and printing need to know of a puzzle's numbers, entries and clue lists. */
export function numberingOf(puzzle: Layout & Pick<Crossword, 'clues'>): Numbering {
  const runs = runsOf(puzzle)
  const entries: PuzzleEntry[] = []
  const lists: ClueGroup[] = []
  for (const direction of DIRECTIONS) {
    const own = runs.filter((run) => run.direction === direction)
    const byLabel = new Map(own.toReversed().map((run) => [labelOf(run), run]))
    const clued = puzzle.clues[direction].map((clue) => ({
      number: clue.number,
      direction,
      label: labelOf(clue),
      cells: clue.cells ?? byLabel.get(String(clue.number))?.cells ?? [],
      clue,
    }))
    const numbers = new NumberPool(
      own.map(labelOf),
      clued.map(({ number }) => number),
    )
    const unclued = uncovered(
      own,
      clued.map(({ cells }) => cells),
    ).map((run) => ({ ...run, label: labelOf(run), number: numbers.take(labelOf(run)) }))
    const placed = [...clued.filter(({ cells }) => cells.length > 0), ...unclued]
    for (const entry of placed.sort((a, b) => a.number - b.number)) entries.push(entry)
    const groups = groupBy(clued, ({ clue }) => clue.heading)
    for (const [heading, group] of groups) lists.push({ direction, heading, entries: group })
  }
  const isOther = ({ heading }: ClueGroup): number => Number(heading !== undefined)
  return { labels: labelsOf(puzzle), entries, lists: lists.sort((a, b) => isOther(a) - isOther(b)) }
}

export function labelOf({ number, label }: Pick<Entry, 'number' | 'label'>): string {
  return label ?? String(number)
}

/** What is printed in the corner of each cell, by `cellKey`. */
export function labelsOf({ grid, bars, labels }: Layout): Map<number, string> {
  return labels
    ? new Map(labels.map(({ row, column, text }) => [cellKey([row, column]), text]))
    : new Map(entriesOf(grid, bars).map(({ cells, number }) => [cellKey(cells[0]), String(number)]))
}

/** The grid's runs, each called by the label in its first cell. */
export function runsOf(layout: Layout): Entry[] {
  const runs = entriesOf(layout.grid, layout.bars)
  if (!layout.labels) return runs
  const labels = labelsOf(layout)
  return runs.map((run) => ({ ...run, label: labels.get(cellKey(run.cells[0])) ?? '' }))
}

/** The runs that are not part of one of these answers. */
export function uncovered(runs: readonly Entry[], answers: readonly (readonly Cell[])[]): Entry[] {
  const link = (from: Cell, to: Cell): number => cellKey(from) * 2 ** 20 + cellKey(to)
  const links = new Set(answers.flatMap((cells) => cells.slice(1).map((cell, at) => link(cells[at], cell))))
  return runs.filter(({ cells }) => !cells.slice(1).every((cell, at) => links.has(link(cells[at], cell))))
}

/** Gives each label of one direction a number of its own: the one that it starts with, if that is free. */
export class NumberPool {
  private readonly taken: Set<number>
  private last: number

  constructor(labels: readonly string[], taken: readonly number[] = []) {
    this.taken = new Set(taken)
    this.last = [...labels.map(leadingNumber), ...taken].reduce((a, b) => Math.max(a, b), 0)
  }

  take(label: string): number {
    const wanted = leadingNumber(label)
    const number = wanted > 0 && !this.taken.has(wanted) ? wanted : ++this.last
    this.taken.add(number)
    return number
  }
}

/** 0 for a label that starts with no number. */
export function leadingNumber(label: string): number {
  return Number(/^\d{1,9}/.exec(label)?.[0] ?? 0)
}

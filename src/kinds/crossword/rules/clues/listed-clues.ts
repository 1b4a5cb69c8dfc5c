import { DIRECTIONS, sameCells, type Cell, type Direction } from '@/core/grid/cells'
import type { Clue, Crossword, ClueContent } from '../model'
import { labelOf, NumberPool, runsOf } from '../entries/puzzle-numbering'

/** A clue with its place spelt out, whatever the grid's numbers are. */
export interface ListedClue extends ClueContent {
  readonly direction: Direction
  readonly label: string
  /** Empty if the puzzle does not say where the answer goes. */
  readonly cells: readonly Cell[]
  readonly heading?: string
}

/** Clues as a puzzle holds them: in the same order, with a label and cells only where the number is not enough. */
export function numberedClues(
  layout: Pick<Crossword, 'grid' | 'bars' | 'labels'>,
  listed: readonly ListedClue[],
): Crossword['clues'] {
  const runs = runsOf(layout)
  const [across, down] = DIRECTIONS.map((direction) => {
    const ownRuns = runs.filter((run) => run.direction === direction)
    const byLabel = new Map(ownRuns.toReversed().map((run) => [labelOf(run), run.cells]))
    const clues = listed.filter((clue) => clue.direction === direction)
    const numbers = new NumberPool([...ownRuns.map(labelOf), ...clues.map(({ label }) => label)])
    return clues.map(({ direction: _, label, cells, ...rest }): Clue => {
      const number = numbers.take(label)
      const run = byLabel.get(String(number))
      return {
        number,
        ...rest,
        ...(label !== String(number) && { label }),
        ...(!(run && sameCells(run, cells)) && { cells }),
      }
    })
  })
  return { across, down }
}

import type { Crossword } from '../rules/model'
import { entryPlace, entryIndexOf } from './entry-index'
import { start } from './state'

/** The grid with its given letters, and the cells of each entry that a move can name. */
export function unworded(puzzle: Crossword): unknown {
  const entries = entryIndexOf(puzzle).entries.map(
    (entry) => `${entryPlace(puzzle, entry)} ${entry.cells.join(' ')}`,
  )
  const givens = start(puzzle).map((row) => row.map(({ text }) => text))
  return { grid: puzzle.grid, givens, entries: entries.sort() }
}

/** Many fills share one grid. Where the answers are not at hand, half the clues in common tell that it is the same. */
export function looksAlike(first: Crossword, second: Crossword): boolean {
  const cluesOf = (puzzle: Crossword): string[] =>
    entryIndexOf(puzzle).entries.flatMap((entry) =>
      entry.clue ? `${entryPlace(puzzle, entry)} ${entry.clue}` : [],
    )
  const [earlier, later] = [cluesOf(first), new Set(cluesOf(second))]
  const shared = earlier.filter((clue) => later.has(clue)).length
  return shared > 0 && 2 * shared >= earlier.length
}

import type { Candidate } from '@/core/gates'
import { DIRECTIONS } from '@/core/grid/cells'
import type { Translate } from '@/core/messages/translator'
import { BLOCK, WHITE, type Crossword, type Grid, type Solution } from '../rules/model'
import { answerOf, entriesOf } from '../rules/entries/numbering'

const SYMBOLS = new Map([
  [BLOCK, '■'],
  [WHITE, '·'],
])

/** A rebus cell shows its first letter. */
export function drawGrid(grid: Grid): string {
  return grid.map((row) => row.map((cell) => SYMBOLS.get(cell) ?? Array.from(cell)[0]).join(' ')).join('\n')
}

export function drawCrossword({ puzzle, solution }: Candidate<Crossword, Solution>, t: Translate): string {
  const grid = solution ?? puzzle.grid
  const entries = entriesOf(grid, puzzle.bars)
  const lists = DIRECTIONS.map((direction) => {
    const lines = puzzle.clues[direction].map(({ number, text, enumeration }) => {
      const entry = entries.find((each) => each.direction === direction && each.number === number)
      const parts = [String(number).padStart(3), text, enumeration && `(${enumeration})`]
      const answer = entry && answerOf(grid, entry)
      return parts.filter(Boolean).join(' ') + (answer ? ` → ${answer}` : '')
    })
    return [t(`crossword-${direction}`), ...lines].join('\n')
  })
  return [puzzle.title, drawGrid(grid), ...lists].filter(Boolean).join('\n\n')
}

import type { Candidate } from '@/core/gates'
import { hashText } from '@/core/hash'
import { cropped, eitherWayUp } from '@/core/grid/transpose'
import { BLOCK, WHITE, type Crossword, type Solution } from './model'

/** The fill, whatever its clues. Bars are part of it, since they decide which words the letters spell. */
export function fingerprint({ puzzle, solution }: Candidate<Crossword, Solution>): string | undefined {
  if (!solution || solution.some((row) => row.includes(WHITE))) return undefined
  const bars = new Set(puzzle.bars?.map(({ row, column, side }) => `${row} ${column} ${side}`))
  const cells = solution.map((letters, row) =>
    letters.map((letter, column) => {
      const [right, bottom] = ['right', 'bottom'].map((side) => Number(bars.has(`${row} ${column} ${side}`)))
      return [letter, right, bottom]
    }),
  )
  const board = cropped(cells, ([letter]) => letter === BLOCK)
  return hashText(`crossword ${eitherWayUp(board, ([letter, right, bottom]) => [letter, bottom, right])}`)
}

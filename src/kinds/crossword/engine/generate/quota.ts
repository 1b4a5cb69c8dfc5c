import { sizeText, SKETCH, squareSize, type QuotaTerms } from '@/core/kind/quota'
import { BLOCK, type Crossword, type Solution } from '../../rules/model'
import { answerOf, entriesOf } from '../../rules/entries/numbering'
import type { Params } from './params'

export const quota: QuotaTerms<Crossword, Solution, Params> = {
  sizes: [5, 7, 9, 11, 13, 15, 21].map((side) => sizeText(side)),
  sized: squareSize,
  askedBy: ({ size }) => ({ size: sizeText(size) }),
  traitsOf: ({ grid }) => ({ size: sizeText(grid[0].length, grid.length) }),
  sketchOf: ({ grid }) =>
    grid.map((row) => row.map((cell) => (cell === BLOCK ? SKETCH.dark : SKETCH.light)).join('')),
  answersOf: ({ puzzle, solution }) =>
    solution ? entriesOf(solution, puzzle.bars).flatMap((entry) => answerOf(solution, entry) ?? []) : [],
}

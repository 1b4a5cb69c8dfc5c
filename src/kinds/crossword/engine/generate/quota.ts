import { sizeText, squareSize, type QuotaTerms } from '@/core/quota'
import type { Crossword, Solution } from '../../rules/model'
import { answerOf, entriesOf } from '../../rules/numbering'
import type { Params } from './params'

export const quota: QuotaTerms<Crossword, Solution, Params> = {
  sizes: [5, 7, 9, 11, 13, 15, 21].map((side) => sizeText(side)),
  sized: squareSize,
  askedBy: ({ size }) => ({ size: sizeText(size) }),
  traitsOf: ({ grid }) => ({ size: sizeText(grid[0].length, grid.length) }),
  answersOf: ({ puzzle, solution }) =>
    solution ? entriesOf(solution, puzzle.bars).flatMap((entry) => answerOf(solution, entry) ?? []) : [],
}

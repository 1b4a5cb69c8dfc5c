import { sizeText, squareSize, type QuotaTerms } from '@/core/quota'
import type { Grid, MathPuzzle } from './model'
import { SIZES, type MathParams } from './params'

export const quota: QuotaTerms<MathPuzzle, Grid, MathParams> = {
  sizes: SIZES.map((side) => sizeText(side)),
  sized: squareSize,
  askedBy: ({ size }) => ({ size: sizeText(size) }),
  traitsOf: ({ grid }) => ({ size: sizeText(grid[0].length, grid.length) }),
}

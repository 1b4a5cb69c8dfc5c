import { sizeText, SKETCH, squareSize, type QuotaTerms } from '@/core/kind/quota'
import { BLOCK, HOLE, isInteger, type Grid, type MathPuzzle } from './model'
import { SIZES, type MathParams } from './params'

export const quota: QuotaTerms<MathPuzzle, Grid, MathParams> = {
  sizes: SIZES.map((side) => sizeText(side)),
  sized: squareSize,
  askedBy: ({ size }) => ({ size: sizeText(size) }),
  traitsOf: ({ grid }) => ({ size: sizeText(grid[0].length, grid.length) }),
  sketchOf: ({ grid }) => grid.map((row) => row.map(shadeOf).join('')),
}

function shadeOf(cell: string): string {
  if (cell === BLOCK) return SKETCH.none
  if (cell === HOLE) return SKETCH.dark
  return isInteger(cell) ? SKETCH.medium : SKETCH.light
}

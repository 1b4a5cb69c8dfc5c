import type { Candidate } from '@/core/gates'
import { hashValue } from '@/core/hash'
import { cropped, eitherWayUp } from '@/core/grid/transpose'
import { ascending, BLOCK, isInteger, type Grid, type MathPuzzle } from './model'

/** Equations read rightwards and downwards, so transposing is the one turn that keeps them. */
export function fingerprint({ puzzle }: Candidate<MathPuzzle, Grid>): string {
  const { range, evaluation, bank, grid } = puzzle
  const plain = grid.map((line) => line.map((text) => (isInteger(text) ? Number(text) : text)))
  const board = eitherWayUp(cropped(plain, (cell) => cell === BLOCK))
  return hashValue(['math', range.min, range.max, evaluation, bank && ascending(bank), board])
}

import type { MixRelation } from '../../rules/params'
import type { Palette } from './palette'
import type { Drawn } from './pool'

/** For each type of the mix, how many more clues it has than its share of `total`. */
export function surpluses(
  clues: readonly Drawn[],
  { shares }: Palette,
  total = clues.length,
): Map<MixRelation, number> {
  const surplus = new Map<MixRelation, number>()
  for (const [type, share] of shares) surplus.set(type, -share * total)
  for (const { statement } of clues) surplus.set(statement.type, (surplus.get(statement.type) ?? 0) + 1)
  return surplus
}

/** How many clues would have to change type for the set to match the mix as nearly as whole clues can. */
export function misfit(clues: readonly Drawn[], palette: Palette): number {
  let over = 0
  let under = 0
  for (const surplus of surpluses(clues, palette).values()) {
    over += Math.max(0, surplus - ROUNDING)
    under += Math.max(0, -surplus - ROUNDING)
  }
  return Math.max(over, under)
}

const ROUNDING = 0.75

import type { MixRelation } from '../../rules/params'
import type { Palette } from './palette'
import type { Drawn } from './pool'

/** A type within this many clues of its share is as near as whole clues get. */
const ROUNDING = 0.75

/** For each type of the mix, how many more clues it has than its share, were there `extra` more in all. */
export function surpluses(
  clues: readonly Drawn[],
  { shares }: Palette,
  worth: (clue: Drawn) => number,
  extra = 0,
): Map<MixRelation, number> {
  const surplus = new Map<MixRelation, number>()
  let total = extra
  for (const clue of clues) {
    const { type } = clue.statement
    const value = worth(clue)
    surplus.set(type, (surplus.get(type) ?? 0) + value)
    total += value
  }
  for (const [type, share] of shares) surplus.set(type, (surplus.get(type) ?? 0) - share * total)
  return surplus
}

/** The share of the clues that would have to change type for the set to match the mix. */
export function misfit(clues: readonly Drawn[], palette: Palette): number {
  let over = 0
  let under = 0
  for (const surplus of surpluses(clues, palette, () => 1).values()) {
    over += Math.max(0, surplus - ROUNDING)
    under += Math.max(0, -surplus - ROUNDING)
  }
  return Math.max(over, under) / clues.length
}

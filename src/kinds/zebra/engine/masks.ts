// A set of positions is a mask: bit p is position p + 1. A set of gaps (b − a) is a mask too: in a row of
// `size`, bit `size - 1` is the gap 0, and higher bits put b further to the right of a.

import { lowestBit } from '@/core/grid/bits'

export function everywhere(size: number): number {
  return (1 << size) - 1
}

export function isSingle(mask: number): boolean {
  return mask !== 0 && (mask & (mask - 1)) === 0
}

export function indexesIn(mask: number): number[] {
  const indexes: number[] = []
  for (let rest = mask; rest !== 0; rest &= rest - 1) indexes.push(lowestBit(rest))
  return indexes
}

export function zeroGap(size: number): number {
  return 1 << (size - 1)
}

/** The positions that lie one of `gaps` away from one of `positions`. */
export function across(positions: number, gaps: number, size: number): number {
  const few = (gaps & (gaps - 1)) === 0 ? gaps : positions
  const many = few === gaps ? positions : gaps
  let reached = 0
  for (let rest = few; rest !== 0; rest &= rest - 1) reached |= Math.imul(many, rest & -rest)
  return (reached >> (size - 1)) & everywhere(size)
}

const fromLowest = (mask: number): number => -(mask & -mask)
const upToHighest = (mask: number): number => (mask === 0 ? 0 : -1 >>> Math.clz32(mask))
const aboveLowest = (mask: number): number => fromLowest(mask) << 1
const belowHighest = (mask: number): number => upToHighest(mask) >> 1

/** Where the middle item of "between" may be, given its two sides, if the statement's truth is `truth`. */
export function middleOf(left: number, right: number, truth: boolean): number {
  return truth
    ? (aboveLowest(left) & belowHighest(right)) | (aboveLowest(right) & belowHighest(left))
    : (upToHighest(left) & upToHighest(right)) | (fromLowest(left) & fromLowest(right))
}

/** Where one side of "between" may be, given the middle item and the other side. */
export function sideOf(middle: number, other: number, truth: boolean): number {
  return truth
    ? belowHighest(middle & belowHighest(other)) | aboveLowest(middle & aboveLowest(other))
    : fromLowest(middle & upToHighest(other)) | upToHighest(middle & fromLowest(other))
}

/**
 * The inner loops. A set of one bucket's words lies in a `store`, in one of two forms: a bit per word while it
 * is large, and a list of word numbers in rising order once it is small. The size alone tells which.
 */
import { countBits, lowestBit } from '@/core/grid/bits'
import { LANES, type LengthBucket } from '../lexicon'

export function longestList(bucket: LengthBucket): number {
  return 2 * bucket.blocks + 16
}

export function isListed(bucket: LengthBucket, size: number): boolean {
  return size <= longestList(bucket)
}

/** Copies the words of a list whose letter at `position` is in `letters`. Gives how many there are. */
export function filterList(
  store: Int32Array,
  from: number,
  size: number,
  to: number,
  { lanes, length }: LengthBucket,
  position: number,
  letters: number,
): number {
  let end = to
  for (let at = from; at < from + size; at++) {
    const word = store[at]
    store[end] = word
    end += (letters >>> lanes[word * length + position]) & 1
  }
  return end - to
}

/** The letters that a list has at `position`. It stops once it has seen all of `possible`. */
export function lettersInList(
  store: Int32Array,
  from: number,
  size: number,
  { lanes, length }: LengthBucket,
  position: number,
  possible: number,
): number {
  let found = 0
  for (let at = from; at < from + size && found !== possible; at++) {
    found |= 1 << lanes[store[at] * length + position]
  }
  return found
}

/** Copies a bit set less the words with a letter of `dropped` at `position`; the others have one of `kept`. */
export function filterBits(
  store: Int32Array,
  from: number,
  to: number,
  { masks, blocks }: LengthBucket,
  position: number,
  kept: number,
  dropped: number,
): void {
  const row = position * LANES
  if (kept !== 0 && countBits(kept) <= Math.min(4, countBits(dropped))) {
    const a = (row + lowestBit(kept)) * blocks
    const second = kept & (kept - 1) || kept
    const b = (row + lowestBit(second)) * blocks
    if (second === kept) {
      for (let block = 0; block < blocks; block++) store[to + block] = store[from + block] & masks[a + block]
      return
    }
    const third = second & (second - 1) || second
    const c = (row + lowestBit(third)) * blocks
    const d = (row + lowestBit(third & (third - 1) || third)) * blocks
    for (let block = 0; block < blocks; block++) {
      const any = masks[a + block] | masks[b + block] | masks[c + block] | masks[d + block]
      store[to + block] = store[from + block] & any
    }
    return
  }
  for (let left = dropped, source = from; left !== 0; source = to) {
    const a = (row + lowestBit(left)) * blocks
    const second = left & (left - 1) || left
    const b = (row + lowestBit(second)) * blocks
    const third = second & (second - 1) || second
    const c = (row + lowestBit(third)) * blocks
    left = third & (third - 1)
    for (let block = 0; block < blocks; block++) {
      store[to + block] = store[source + block] & ~(masks[a + block] | masks[b + block] | masks[c + block])
    }
  }
}

/** Which of the `possible` letters a bit set has at `position`. */
export function lettersInBits(
  store: Int32Array,
  from: number,
  { masks, blocks }: LengthBucket,
  position: number,
  possible: number,
): number {
  let found = 0
  for (let left = possible; left !== 0; left &= left - 1) {
    const mask = (position * LANES + lowestBit(left)) * blocks
    let block = 0
    while (block < blocks && (store[from + block] & masks[mask + block]) === 0) block++
    if (block < blocks) found |= left & -left
  }
  return found
}

export function sizeOfBits(store: Int32Array, from: number, blocks: number): number {
  let size = 0
  for (let at = from; at < from + blocks; at++) size += countBits(store[at])
  return size
}

/** Lists the words in every `stride`th block of a bit set, from block `skip`. Gives how many there are. */
export function listBits(
  store: Int32Array,
  from: number,
  blocks: number,
  skip: number,
  stride: number,
  list: Int32Array,
  to: number,
): number {
  let end = to
  for (let block = skip; block < blocks; block += stride) {
    for (let bits = store[from + block]; bits !== 0; bits &= bits - 1) {
      list[end++] = (block << 5) + lowestBit(bits)
    }
  }
  return end - to
}

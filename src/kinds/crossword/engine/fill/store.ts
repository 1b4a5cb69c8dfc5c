/**
 * The word sets of all slots, on one stack. A set that an earlier decision made is never changed: its narrower
 * copy goes on top, and undoing the decision drops the top.
 */
import { lowestBit } from '../bits'
import type { Shelf } from '../lexicon'
import { isListed, listBits, longestList, sizeOfBits } from './word-sets'

export class Store {
  data = new Int32Array(1 << 15)
  top = 0

  /** Makes room on top for a set and for working on it, and gives its place. `data` may be replaced. */
  reserve(shelf: Shelf): number {
    const needed = this.top + 2 * longestList(shelf)
    if (needed > this.data.length) {
      const larger = new Int32Array(2 * needed)
      larger.set(this.data)
      this.data = larger
    }
    return this.top
  }

  /** Keeps a set that was made on top. A bit set keeps room to become a list where it lies. */
  keep(shelf: Shelf, start: number, size: number): void {
    if (start === this.top) this.top += Math.min(size, longestList(shelf))
  }

  /** Counts a bit set, and turns it into a list if it has become small. */
  compact(shelf: Shelf, start: number): number {
    const { data } = this
    const size = sizeOfBits(data, start, shelf.blocks)
    if (!isListed(shelf, size)) return size
    const aside = this.top + shelf.blocks
    listBits(data, start, shelf.blocks, 0, 1, data, aside)
    data.copyWithin(start, aside, aside + size)
    return size
  }

  /** Copies the words of a set that pass a test to the top, and gives how many there are. */
  select(shelf: Shelf, from: number, size: number, keeps: (word: number) => boolean): number {
    const start = this.reserve(shelf)
    const { data } = this
    if (isListed(shelf, size)) {
      let end = start
      for (let at = from; at < from + size; at++) if (keeps(data[at])) data[end++] = data[at]
      return end - start
    }
    for (let block = 0; block < shelf.blocks; block++) {
      let bits = data[from + block]
      for (let left = bits; left !== 0; left &= left - 1) {
        if (!keeps((block << 5) + lowestBit(left))) bits ^= left & -left
      }
      data[start + block] = bits
    }
    return this.compact(shelf, start)
  }

  /** Writes about `wanted` of a set's words, evenly spread, into `list`, which must have room for them all. */
  sample(shelf: Shelf, start: number, size: number, wanted: number, salt: number, list: Int32Array): number {
    const { data } = this
    const stride = Math.min(shelf.blocks, Math.ceil(size / wanted))
    let count = 0
    if (isListed(shelf, size)) {
      for (let at = start + (salt % stride); at < start + size; at += stride) list[count++] = data[at]
      return count
    }
    count = listBits(data, start, shelf.blocks, salt % stride, stride, list, 0)
    if (count === 0) list[count++] = this.first(shelf, start, size)
    return count
  }

  first(shelf: Shelf, start: number, size: number): number {
    if (isListed(shelf, size)) return this.data[start]
    let block = 0
    while (this.data[start + block] === 0) block++
    return (block << 5) + lowestBit(this.data[start + block])
  }
}

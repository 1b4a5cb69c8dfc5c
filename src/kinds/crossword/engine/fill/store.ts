/**
 * The word sets of all slots, on one stack. A set that an earlier decision made is never changed: its narrower
 * copy goes on top, and undoing the decision drops the top.
 */
import { lowestBit } from '@/core/grid/bits'
import type { LengthBucket } from '../lexicon'
import {
  filterBits,
  filterList,
  isListed,
  lettersInBits,
  lettersInList,
  listBits,
  longestList,
  sizeOfBits,
} from './word-sets'

const FIRST_SIZE = 1 << 15

export class Store {
  data = new Int32Array(0)
  top = 0

  /** Makes room on top for a set and for working on it, and gives its place. `data` may be replaced. */
  reserve(bucket: LengthBucket): number {
    this.claim()
    const needed = this.top + 2 * longestList(bucket)
    if (needed > this.data.length) this.data = this.enlarged(Math.max(2 * needed, FIRST_SIZE))
    return this.top
  }

  /** Keeps a set that was made on top. A bit set keeps room to become a list where it lies. */
  keep(bucket: LengthBucket, start: number, size: number): void {
    if (start === this.top) this.top += Math.min(size, longestList(bucket))
  }

  /** Counts a bit set, and turns it into a list if it has become small. */
  compact(bucket: LengthBucket, start: number): number {
    const { data } = this
    const size = this.sizeOfBits(start, bucket.blocks)
    if (!isListed(bucket, size)) return size
    const aside = this.top + bucket.blocks
    this.listBits(start, bucket.blocks, aside)
    data.copyWithin(start, aside, aside + size)
    return size
  }

  /** Copies the words of a set that pass a test to the top, and gives how many there are. */
  select(bucket: LengthBucket, from: number, size: number, keeps: (word: number) => boolean): number {
    const start = this.reserve(bucket)
    const { data } = this
    if (isListed(bucket, size)) {
      let end = start
      for (let at = from; at < from + size; at++) if (keeps(data[at])) data[end++] = data[at]
      return end - start
    }
    for (let block = 0; block < bucket.blocks; block++) {
      let bits = data[from + block]
      for (let left = bits; left !== 0; left &= left - 1) {
        if (!keeps((block << 5) + lowestBit(left))) bits ^= left & -left
      }
      data[start + block] = bits
    }
    return this.compact(bucket, start)
  }

  /** Writes about `wanted` of a set's words, evenly spread, into `list`, which must have room for them all. */
  sample(
    bucket: LengthBucket,
    start: number,
    size: number,
    wanted: number,
    salt: number,
    list: Int32Array,
  ): number {
    const { data } = this
    const stride = Math.min(bucket.blocks, Math.ceil(size / wanted))
    let count = 0
    if (isListed(bucket, size)) {
      for (let at = start + (salt % stride); at < start + size; at += stride) list[count++] = data[at]
      return count
    }
    count = listBits(data, start, bucket.blocks, salt % stride, stride, list, 0)
    if (count === 0) list[count++] = this.first(bucket, start, size)
    return count
  }

  first(bucket: LengthBucket, start: number, size: number): number {
    if (isListed(bucket, size)) return this.data[start]
    let block = 0
    while (this.data[start + block] === 0) block++
    return (block << 5) + lowestBit(this.data[start + block])
  }

  filterBits(
    from: number,
    to: number,
    bucket: LengthBucket,
    position: number,
    kept: number,
    dropped: number,
  ): void {
    filterBits(this.data, from, to, bucket, position, kept, dropped)
  }

  lettersInBits(from: number, bucket: LengthBucket, position: number, possible: number): number {
    return lettersInBits(this.data, from, bucket, position, possible)
  }

  filterList(
    from: number,
    size: number,
    to: number,
    bucket: LengthBucket,
    position: number,
    letters: number,
  ): number {
    return filterList(this.data, from, size, to, bucket, position, letters)
  }

  lettersInList(
    from: number,
    size: number,
    bucket: LengthBucket,
    position: number,
    possible: number,
  ): number {
    return lettersInList(this.data, from, size, bucket, position, possible)
  }

  protected sizeOfBits(from: number, blocks: number): number {
    return sizeOfBits(this.data, from, blocks)
  }

  protected listBits(from: number, blocks: number, to: number): void {
    listBits(this.data, from, blocks, 0, 1, this.data, to)
  }

  /** Every change begins with `reserve`, and so with this. */
  protected claim(): void {
    // Its memory is its own.
  }

  protected enlarged(count: number): Int32Array<ArrayBuffer> {
    const larger = new Int32Array(count)
    larger.set(this.data)
    return larger
  }
}

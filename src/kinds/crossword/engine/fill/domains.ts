/**
 * What is still possible: a set of words per slot and a set of letters per spot, kept arc consistent. The word
 * sets lie in the store. All else that a decision can change lies in `state`, so that undoing one is a single copy.
 *
 * Invariant: `letters[spot]` holds every letter that its slot's words have there. A cell may take what both of its
 * spots allow, and a slot is queued when the spot that it faces loses a letter that it has.
 */
import { countBits, hasSeveralBits } from '@/core/grid/bits'
import { WHITE } from '../../rules/model'
import { LANES, type Lexicon, type LengthBucket } from '../lexicon'
import { Blame } from './blame'
import { NONE, type ClashFinder } from './clash-finder'
import { storeFor } from './simd-store'
import { Crossings, type Slot } from './slots'
import type { Store } from './store'
import { isListed } from './word-sets'

/** About a millisecond. */
export const STEPS_PER_PAUSE = 150_000

/** A slot with many words is narrowed only once one of its cells is down to this many letters. */
const FEW_LETTERS = 8
const MANY_WORDS = 200

export class Domains {
  readonly crossings: Crossings
  readonly buckets: readonly LengthBucket[]
  readonly letters: Int32Array
  readonly sizes: Int32Array
  /** The one word that a slot has left, or NONE. */
  readonly placed: Int32Array
  readonly blame: Blame
  /** How many decisions are in force. */
  level = 0
  /** Work done so far, in rough steps of an inner loop. */
  steps = 0
  /** After a dead end: the slot that ran out of words, the spot that emptied it, and the slot it clashed with. */
  deadSlot = NONE
  deadSpot = NONE
  rival = NONE

  private readonly state: Int32Array
  private readonly starts: Int32Array
  private readonly saved: Int32Array[] = []
  private readonly store: Store
  /** Where each level's own sets begin. */
  private readonly floors = [0]
  private readonly queue: Int32Array
  private readonly queued: Uint8Array
  private waiting = 0

  /**
   * If `lazy`, a slot with many words waits until one of its cells is down to a few letters. Revising it sooner is
   * the dearest step and seldom finds a dead end; none is missed, since every cell comes down to one letter.
   */
  constructor(
    readonly slots: readonly Slot[],
    readonly lexicon: Lexicon,
    readonly clashFinder: ClashFinder,
    private readonly lazy: boolean,
  ) {
    this.crossings = new Crossings(slots)
    this.buckets = slots.map(({ given }) => lexicon.bucket(given.length))
    this.store = storeFor(lexicon, this.buckets)
    const { spots } = this.crossings
    const count = slots.length
    this.state = new Int32Array(2 * spots + (3 + Blame.WIDTH) * count)
    const part = (index: number, width = 1): Int32Array =>
      this.state.subarray(2 * spots + index * count, 2 * spots + (index + width) * count)
    this.letters = this.state.subarray(0, 2 * spots).fill(-1)
    this.sizes = part(0)
    this.starts = part(1)
    this.placed = part(2).fill(NONE)
    this.blame = new Blame(part(3, Blame.WIDTH))
    this.queue = new Int32Array(count)
    this.queued = new Uint8Array(count)
  }

  /** Gives a slot its first words: those of a bit set that have its given letters. False if none has. */
  open(slot: number, words: Int32Array): boolean {
    const { store, lexicon } = this
    const bucket = this.buckets[slot]
    const { first, spots } = this.crossings
    const { given } = this.slots[slot]
    const start = store.reserve(bucket)
    store.data.set(words, start)
    this.letters.set(bucket.present, first[slot])
    for (let position = 0; position < given.length; position++) {
      if (given[position] === WHITE) continue
      const letter = lexicon.setOf(given[position])
      this.letters[spots + first[slot] + position] = letter
      store.filterBits(start, start, bucket, position, letter, ~letter)
    }
    this.enqueue(slot)
    const size = store.compact(bucket, start)
    const isExact = (word: number): boolean =>
      given.every((letter, position) => letter === WHITE || letter === bucket.letterAt(word, position))
    return this.settle(slot, start, lexicon.sharesLanes ? store.select(bucket, start, size, isExact) : size)
  }

  /** Begins a decision. */
  push(): void {
    if (this.level < this.saved.length) this.saved[this.level].set(this.state)
    else this.saved.push(this.state.slice())
    this.floors[++this.level] = this.store.top
    this.steps += this.state.length >>> 4
  }

  /** Undoes decisions until `level` are left. */
  popTo(level: number): void {
    while (this.waiting > 0) this.queued[this.queue[--this.waiting]] = 0
    if (level === this.level) return
    this.state.set(this.saved[level])
    this.store.top = this.floors[level + 1]
    this.level = level
  }

  place(slot: number, word: number): boolean {
    const start = this.store.reserve(this.buckets[slot])
    this.store.data[start] = word
    return this.settle(slot, start, 1)
  }

  /** Narrows one spot to some letters. */
  restrict(spot: number, letters: number): boolean {
    return this.revise(this.crossings.slotAt[spot], spot, letters)
  }

  /** Keeps the words of a slot that pass a test. False if none does. */
  retain(slot: number, keeps: (word: number) => boolean): boolean {
    const size = this.store.select(this.buckets[slot], this.starts[slot], this.sizes[slot], keeps)
    this.steps += 4 * this.sizes[slot]
    return size === this.sizes[slot] || this.settle(slot, this.store.top, size)
  }

  /** Revises queued slots, smallest first, until none is left. False at a dead end. */
  propagate(): boolean {
    const { queue, sizes } = this
    while (this.waiting > 0) {
      let best = 0
      for (let at = 1; at < this.waiting; at++) if (sizes[queue[at]] < sizes[queue[best]]) best = at
      const slot = queue[best]
      queue[best] = queue[--this.waiting]
      this.queued[slot] = 0
      if (!this.revise(slot, NONE, 0)) return false
    }
    return true
  }

  /** Writes about `wanted` of a slot's words into `list`, best first, and gives how many. */
  sample(slot: number, wanted: number, salt: number, list: Int32Array): number {
    const count = this.store.sample(
      this.buckets[slot],
      this.starts[slot],
      this.sizes[slot],
      wanted,
      salt,
      list,
    )
    this.steps += 3 * count
    return count
  }

  /** A slot's words, best first. */
  wordsOf(slot: number): Int32Array {
    const list = new Int32Array(this.sizes[slot])
    this.sample(slot, list.length, 0, list)
    return list
  }

  bestWord(slot: number): number {
    return this.store.first(this.buckets[slot], this.starts[slot], this.sizes[slot])
  }

  private enqueue(slot: number): void {
    if (this.queued[slot]) return
    this.queued[slot] = 1
    this.queue[this.waiting++] = slot
  }

  /** Drops the words that the crossing slots no longer allow, and those without one of `only` at the spot `at`. */
  private revise(slot: number, at: number, only: number): boolean {
    const { letters, store } = this
    const { first, facing, slotAt } = this.crossings
    const bucket = this.buckets[slot]
    const spare = store.reserve(bucket)
    let from = this.starts[slot]
    const to = from >= this.floors[this.level] ? from : spare
    let size = this.sizes[slot]
    let last = NONE
    this.steps += 30
    // A bit set takes the cells with few letters first, which mostly makes a list of it for the second pass.
    for (let pass = isListed(bucket, size) ? 1 : 0; pass < 2 && size > 0; pass++) {
      const listed = isListed(bucket, size)
      const most = listed || (pass === 1 && !this.lazy) ? LANES : FEW_LETTERS
      const before = last
      for (let spot = first[slot], position = 0; position < bucket.length && size > 0; spot++, position++) {
        const kept = letters[spot] & letters[facing[spot]] & (spot === at ? only : -1)
        const dropped = letters[spot] & ~kept
        if (dropped === 0 || (!listed && spot !== at && countBits(kept) > most)) continue
        this.steps += listed
          ? size
          : (bucket.blocks * (2 + Math.min(countBits(kept), countBits(dropped)))) >>> 1
        if (listed) size = store.filterList(from, size, to, bucket, position, kept)
        else store.filterBits(from, to, bucket, position, kept, dropped)
        if (slotAt[facing[spot]] !== NONE) this.blame.inherit(slot, slotAt[facing[spot]])
        letters[spot] = kept
        from = to
        last = spot
      }
      if (listed || last === before) continue
      size = store.compact(bucket, to)
      this.steps += 2 * bucket.blocks
    }
    if (last === NONE) return true
    return size === 0 ? this.deadEnd(slot, last, NONE) : this.settle(slot, to, size)
  }

  /** Makes a set the slot's own, works out its letters, and queues the slots that they narrow. */
  private settle(slot: number, start: number, size: number): boolean {
    if (size === 0) return this.deadEnd(slot, NONE, NONE)
    const { letters, sizes, buckets, store } = this
    const { first, facing, slotAt } = this.crossings
    const bucket = buckets[slot]
    const listed = isListed(bucket, size)
    store.keep(bucket, start, size)
    this.starts[slot] = start
    sizes[slot] = size
    for (let spot = first[slot], position = 0; position < bucket.length; spot++, position++) {
      if (size < bucket.count && hasSeveralBits(letters[spot])) {
        letters[spot] = listed
          ? store.lettersInList(start, size, bucket, position, letters[spot])
          : store.lettersInBits(start, bucket, position, letters[spot])
        this.steps += listed ? size : 2 * bucket.blocks
      }
      const other = slotAt[facing[spot]]
      if (other === NONE || (letters[facing[spot]] & ~letters[spot]) === 0) continue
      const large = sizes[other] > MANY_WORDS || !isListed(buckets[other], sizes[other])
      if (!(this.lazy && large && countBits(letters[spot]) > FEW_LETTERS)) this.enqueue(other)
    }
    return size > 1 || this.commit(slot, store.data[start])
  }

  /** Checks a slot's last word against the words already placed. */
  private commit(slot: number, word: number): boolean {
    const rival = this.clashFinder.admit(slot, this.buckets[slot], word, this.placed)
    this.steps += this.placed.length
    if (rival !== NONE) {
      if (rival < this.slots.length) this.blame.inherit(slot, rival)
      return this.deadEnd(slot, NONE, rival)
    }
    this.placed[slot] = word
    return !this.lexicon.sharesLanes || this.matchLetters(slot, word)
  }

  /** Where letters share a lane, only the letter itself will do. A slot not yet opened is checked in its turn. */
  private matchLetters(slot: number, word: number): boolean {
    const { first, facing, slotAt } = this.crossings
    for (let spot = first[slot]; spot < first[slot + 1]; spot++) {
      const other = slotAt[facing[spot]]
      if (other === NONE || this.sizes[other] === 0) continue
      const letter = this.buckets[slot].letterAt(word, spot - first[slot])
      const position = facing[spot] - first[other]
      this.blame.inherit(other, slot)
      if (!this.retain(other, (theirs) => this.buckets[other].letterAt(theirs, position) === letter))
        return false
    }
    return true
  }

  private deadEnd(slot: number, spot: number, rival: number): false {
    this.deadSlot = slot
    this.deadSpot = spot
    this.rival = rival
    return false
  }
}

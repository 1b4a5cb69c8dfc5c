/**
 * What is still possible: a set of words per slot and a set of letters per spot, kept arc consistent.
 *
 * Word sets lie in `store`, a stack. A set that an earlier decision made is never changed: its narrower copy
 * goes on top. All else that a decision can change lies in `state`, so that undoing one is a single copy.
 *
 * Invariant: `letters[spot]` is exactly the letters that its slot's words have there. A cell may hold what
 * both of its spots allow, and a slot is queued when the spot that it faces loses a letter that it has.
 */
import { WHITE } from '../../rules/model'
import { countBits, hasSeveralBits, lowestBit } from '../bits'
import type { Lexicon, Shelf } from '../lexicon'
import { Blame } from './blame'
import { NONE, type Referee } from './referee'
import { Crossings, type Slot } from './slots'
import {
  filterBits,
  filterList,
  isListed,
  lettersInBits,
  lettersInList,
  listBits,
  sizeOfBits,
} from './word-sets'
import { T } from './tune'

/** About a millisecond. */
export const STEPS_PER_PAUSE = 200_000

export class Domains {
  readonly crossings: Crossings
  readonly shelves: readonly Shelf[]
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
  lazy = false

  private readonly state: Int32Array
  private readonly starts: Int32Array
  private readonly saved: Int32Array[] = []
  private store = new Int32Array(1 << 16)
  private top = 0
  /** Where each level's own sets begin. */
  private readonly floors = [0]
  private readonly queue: Int32Array
  private readonly queued: Uint8Array
  private waiting = 0

  constructor(
    readonly slots: readonly Slot[],
    readonly lexicon: Lexicon,
    readonly referee: Referee,
  ) {
    this.crossings = new Crossings(slots)
    this.shelves = slots.map(({ given }) => lexicon.shelf(given.length))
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
    const shelf = this.shelves[slot]
    const { first, spots } = this.crossings
    const { given } = this.slots[slot]
    const start = this.reserve(shelf)
    this.store.set(words, start)
    this.letters.set(shelf.present, first[slot])
    for (let position = 0; position < given.length; position++) {
      if (given[position] === WHITE) continue
      const letter = this.lexicon.setOf(given[position])
      this.letters[spots + first[slot] + position] = letter
      filterBits(this.store, start, start, shelf, position, letter, ~letter)
    }
    if (!this.settle(slot, start, this.compact(shelf, start))) return false
    if (!this.lexicon.sharesLanes) return true
    return this.retain(slot, (word) =>
      given.every((letter, position) => letter === WHITE || letter === shelf.letterAt(word, position)),
    )
  }

  /** Begins a decision. */
  push(): void {
    if (this.level < this.saved.length) this.saved[this.level].set(this.state)
    else this.saved.push(this.state.slice())
    this.floors[++this.level] = this.top
    this.steps += this.state.length >>> 4
  }

  /** Undoes decisions until `level` are left. */
  popTo(level: number): void {
    while (this.waiting > 0) this.queued[this.queue[--this.waiting]] = 0
    if (level === this.level) return
    this.state.set(this.saved[level])
    this.top = this.floors[level + 1]
    this.level = level
  }

  place(slot: number, word: number): boolean {
    const start = this.reserve(this.shelves[slot])
    this.store[start] = word
    return this.settle(slot, start, 1)
  }

  /** Narrows one spot to some letters. */
  restrict(spot: number, letters: number): boolean {
    return this.revise(this.crossings.slotAt[spot], spot, letters)
  }

  /** Keeps the words of a slot that pass a test. False if none does. */
  retain(slot: number, keeps: (word: number) => boolean): boolean {
    const shelf = this.shelves[slot]
    const from = this.starts[slot]
    const start = this.reserve(shelf)
    const { store } = this
    let size = 0
    this.steps += 4 * this.sizes[slot]
    if (isListed(shelf, this.sizes[slot])) {
      for (let at = from; at < from + this.sizes[slot]; at++) {
        if (keeps(store[at])) store[start + size++] = store[at]
      }
    } else {
      for (let block = 0; block < shelf.blocks; block++) {
        let bits = store[from + block]
        for (let left = bits; left !== 0; left &= left - 1) {
          if (!keeps((block << 5) + lowestBit(left))) bits ^= left & -left
        }
        store[start + block] = bits
      }
      size = this.compact(shelf, start)
    }
    return size === this.sizes[slot] || this.settle(slot, start, size)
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

  enqueue(slot: number): void {
    if (this.queued[slot]) return
    this.queued[slot] = 1
    this.queue[this.waiting++] = slot
  }

  /** Writes about `wanted` of a slot's words, evenly spread, into `list`, which must have room for them all. */
  sample(slot: number, wanted: number, salt: number, list: Int32Array): number {
    const shelf = this.shelves[slot]
    const size = this.sizes[slot]
    const start = this.starts[slot]
    const stride = Math.min(shelf.blocks, Math.ceil(size / wanted))
    const { store } = this
    let count = 0
    if (isListed(shelf, size)) {
      for (let at = start + (salt % stride); at < start + size; at += stride) list[count++] = store[at]
    } else {
      count = listBits(store, start, shelf.blocks, salt % stride, stride, list, 0)
      if (count === 0) list[count++] = this.bestWord(slot)
    }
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
    const start = this.starts[slot]
    if (isListed(this.shelves[slot], this.sizes[slot])) return this.store[start]
    let block = 0
    while (this.store[start + block] === 0) block++
    return (block << 5) + lowestBit(this.store[start + block])
  }

  /** Drops the words that the crossing slots no longer allow, and those without one of `only` at `at`. */
  private revise(slot: number, at: number, only: number): boolean {
    const shelf = this.shelves[slot]
    const { letters } = this
    const { first, facing, slotAt } = this.crossings
    const listed = isListed(shelf, this.sizes[slot])
    const spare = this.reserve(shelf)
    const { store } = this
    let from = this.starts[slot]
    const to = from >= this.floors[this.level] ? from : spare
    let size = this.sizes[slot]
    let last = NONE
    for (let spot = first[slot], position = 0; position < shelf.length; spot++, position++) {
      const allowed = spot === at ? only & letters[facing[spot]] : letters[facing[spot]]
      const dropped = letters[spot] & ~allowed
      if (dropped === 0) continue
      const kept = letters[spot] & allowed
      if (slotAt[facing[spot]] !== NONE) this.blame.inherit(slot, slotAt[facing[spot]])
      if (listed) {
        this.steps += size
        size = filterList(store, from, size, to, shelf, position, kept)
        if (size === 0) return this.deadEnd(slot, spot, NONE)
      } else {
        this.steps += (shelf.blocks * (2 + Math.min(countBits(kept), countBits(dropped)))) >>> 1
        filterBits(store, from, to, shelf, position, kept, dropped)
      }
      letters[spot] = kept
      from = to
      last = spot
    }
    this.steps += 30
    if (last === NONE) return true
    if (!listed) size = this.compact(shelf, to)
    return size === 0 ? this.deadEnd(slot, last, NONE) : this.settle(slot, to, size)
  }

  /** Counts a bit set, and turns it into a list if it has become small. */
  private compact(shelf: Shelf, start: number): number {
    const { store } = this
    const { blocks } = shelf
    const size = sizeOfBits(store, start, blocks)
    this.steps += 2 * blocks
    if (!isListed(shelf, size)) return size
    const aside = this.top + blocks
    listBits(store, start, blocks, 0, 1, store, aside)
    store.copyWithin(start, aside, aside + size)
    return size
  }

  /** Makes a set the slot's own, works out its letters, and queues the slots that they narrow. */
  private settle(slot: number, start: number, size: number): boolean {
    if (size === 0) return this.deadEnd(slot, NONE, NONE)
    const shelf = this.shelves[slot]
    const { letters, store, sizes } = this
    const { first, facing, slotAt } = this.crossings
    const listed = isListed(shelf, size)
    // A bit set keeps room to become a list where it lies.
    if (start === this.top) this.top += listed ? size : roomFor(shelf)
    this.starts[slot] = start
    sizes[slot] = size
    for (let spot = first[slot], position = 0; position < shelf.length; spot++, position++) {
      let has = letters[spot]
      if (hasSeveralBits(has)) {
        has = listed
          ? lettersInList(store, start, size, shelf, position, has)
          : lettersInBits(store, start, shelf, position, has)
        letters[spot] = has
        this.steps += listed ? size : 2 * shelf.blocks
      }
      const other = slotAt[facing[spot]]
      if (other === NONE || (letters[facing[spot]] & ~has) === 0) continue
      if (this.lazy && sizes[other] > T.lazySize && countBits(has) > T.lazyLetters) continue
      if (this.lazy && sizes[other] > T.lazySize2 && countBits(has) > T.lazyLetters2) continue
      this.enqueue(other)
    }
    return size > 1 || this.commit(slot, store[start])
  }

  /** Checks a slot's last word against the words already placed. */
  private commit(slot: number, word: number): boolean {
    const rival = this.referee.admit(slot, this.shelves[slot], word, this.placed)
    this.steps += this.placed.length
    if (rival !== NONE) {
      if (rival < this.slots.length) this.blame.inherit(slot, rival)
      return this.deadEnd(slot, NONE, rival)
    }
    this.placed[slot] = word
    return !this.lexicon.sharesLanes || this.matchLetters(slot, word)
  }

  /** Where letters share a lane, only the letter itself will do. */
  private matchLetters(slot: number, word: number): boolean {
    const { first, facing, slotAt } = this.crossings
    for (let spot = first[slot]; spot < first[slot + 1]; spot++) {
      const other = slotAt[facing[spot]]
      if (other === NONE || this.sizes[other] === 0) continue
      const letter = this.shelves[slot].letterAt(word, spot - first[slot])
      const position = facing[spot] - first[other]
      this.blame.inherit(other, slot)
      if (!this.retain(other, (theirs) => this.shelves[other].letterAt(theirs, position) === letter))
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

  /** Makes room on top of the store for a set and for working on it, and gives its place. */
  private reserve(shelf: Shelf): number {
    const needed = this.top + 2 * roomFor(shelf)
    if (needed > this.store.length) {
      const larger = new Int32Array(2 * needed)
      larger.set(this.store)
      this.store = larger
    }
    return this.top
  }
}

function roomFor(shelf: Shelf): number {
  return 2 * shelf.blocks + 16
}

// A clue's effect on the solutions, measured on a fixed sample of all possible arrangements.

import { countBits, lowestBit } from '@/core/grid/bits'
import { Random } from '@/core/generation/random'
import type { Term } from '../terms'

const WORDS = 64
const SAMPLE = WORDS * 32
/** Once one clue is known, another must keep more than one part in this many of its power to rule out. */
const LEAST_KEPT = 3

export interface Effect {
  /** One bit per arrangement, set where the clue holds. */
  readonly bits: readonly number[]
  readonly count: number
}

/** By size, then entity, then position: the arrangements that put it there. Drawn once, and never changed. */
const samples: Int32Array[][][] = []

function placementsOf(entity: number, size: number): readonly Int32Array[] {
  const sample = (samples[size] ??= [])
  while (sample.length <= entity) sample.push(...drawCategory(size, sample.length))
  return sample[entity]
}

function drawCategory(size: number, seed: number): Int32Array[][] {
  const random = new Random('arrangements', size, seed)
  const order = Array.from({ length: size }, (_, position) => position)
  const items = order.map(() => order.map(() => new Int32Array(WORDS)))
  const orders = order.reduce((product, position) => product * (position + 1), 1)
  for (let index = 0; index < SAMPLE; index++) {
    // One draw picks the whole order: its digits, in a falling base, are the swaps of a shuffle.
    let digits = random.below(orders)
    for (let left = size; left > 0; left--) {
      const position = order[digits % left]
      order[digits % left] = order[left - 1]
      order[left - 1] = position
      digits = Math.floor(digits / left)
      items[left - 1][position][index >> 5] |= 1 << (index & 31)
    }
  }
  return items
}

function bitsOf(term: Term, size: number): number[] {
  if (term.op === 'tally')
    return tallied(
      term.of.map((part) => bitsOf(part, size)),
      term.min,
      term.max,
    )
  const bits = new Array<number>(WORDS).fill(0)
  const a = placementsOf(term.a, size)
  if (term.op === 'between') {
    const b = placementsOf(term.b, size)
    const c = placementsOf(term.c, size)
    for (let word = 0; word < WORDS; word++) {
      let oneSidePassed = 0
      for (let position = 0; position < size; position++) {
        bits[word] |= a[position][word] & oneSidePassed & ~b[position][word] & ~c[position][word]
        oneSidePassed ^= b[position][word] ^ c[position][word]
      }
    }
    return bits
  }
  const b = term.op === 'gap' ? placementsOf(term.b, size) : a
  for (let position = 0; position < size; position++) {
    const partners =
      term.op === 'gap'
        ? ((term.gaps << position) >> (size - 1)) & ((1 << size) - 1)
        : term.spots & (1 << position)
    const here = a[position]
    for (let rest = partners; rest !== 0; rest &= rest - 1) {
      const there = b[lowestBit(rest)]
      for (let word = 0; word < WORDS; word++) bits[word] |= here[word] & there[word]
    }
  }
  return bits
}

function tallied(parts: readonly number[][], min: number, max: number): number[] {
  const bits = new Array<number>(WORDS).fill(0)
  const exactly = new Array<number>(parts.length + 1)
  for (let word = 0; word < WORDS; word++) {
    exactly.fill(0)[0] = -1
    for (const part of parts) {
      for (let count = parts.length; count >= 0; count--) {
        exactly[count] = (exactly[count] & ~part[word]) | (count > 0 ? exactly[count - 1] & part[word] : 0)
      }
    }
    for (let count = min; count <= max; count++) bits[word] |= exactly[count]
  }
  return bits
}

export function effectOf(term: Term, size: number): Effect {
  const bits = bitsOf(term, size)
  return { bits, count: bits.reduce((sum, word) => sum + countBits(word), 0) }
}

/** The share of all arrangements that it rules out. */
export function powerOf({ count }: Effect): number {
  return 1 - count / SAMPLE
}

/** It rules nothing out, or nothing satisfies it. */
export function isVacuous({ count }: Effect): boolean {
  return count === SAMPLE || count === 0
}

/** Either one leaves the other little to rule out. */
export function areNearlyTheSame(a: Effect, b: Effect): boolean {
  let both = 0
  for (let word = 0; word < WORDS; word++) both += countBits(a.bits[word] & b.bits[word])
  return spoils(a.count, b.count, both) || spoils(b.count, a.count, both)
}

function spoils(known: number, other: number, both: number): boolean {
  return LEAST_KEPT * (known - both) * SAMPLE <= known * (SAMPLE - other)
}

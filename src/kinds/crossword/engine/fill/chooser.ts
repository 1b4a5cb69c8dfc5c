import { hasSeveralBits } from '@/core/grid/bits'
import { log16, scramble } from '../integer-math'
import { LANES } from '../lexicon'
import type { Domains } from './domains'
import { NONE } from './clash-finder'

/** A crossing's weight at first, and what each dead end there adds. */
const WEIGHT = 16
/** How many of a slot's words are compared, and how many of a crossing slot's are counted. */
const OWN_SAMPLE = 128
const CROSSING_SAMPLE = 96
/** Merits are in sixteenths of a doubling of the ways to go on. The seed adds up to one doubling. */
const NOISE_MASK = 15
const TEN_DOUBLINGS = 160

/** Decides what to try next. It learns which crossings cause dead ends, and keeps that across restarts. */
export class Chooser {
  /** All that is random in its choices follows from this. */
  salt = 0
  private greed = 0
  /** By spot; the two spots of a cell agree. */
  readonly weights: Int32Array
  /** By score: how much a word counts for among those left to a crossing slot. */
  private readonly worth = new Int32Array(101)
  private readonly list: Int32Array
  /** The undecided positions of the slot in hand, and the merit of each lane at each. */
  private readonly open: Int32Array
  private readonly merits: Int32Array

  constructor(
    private readonly domains: Domains,
    private readonly toFill: number,
  ) {
    const { buckets, crossings } = domains
    const longest = Math.max(...buckets.map(({ length }) => length))
    this.weights = new Int32Array(crossings.spots).fill(WEIGHT)
    this.list = new Int32Array(Math.max(...buckets.map(({ count }) => count)))
    this.open = new Int32Array(longest)
    this.merits = new Int32Array(longest * LANES)
  }

  /** Greed is the merit of four points of score. At 0 any fill will do. */
  setGreed(greed: number): void {
    this.greed = greed
    const best = Math.max(...this.domains.buckets.map(({ scores }) => scores.at(0) ?? 0))
    for (let score = 0; score <= best; score++) {
      const exponent = Math.max(0, TEN_DOUBLINGS - (((best - score) * greed) >> 2))
      this.worth[score] = (16 + (exponent & 15)) << (exponent >> 4)
    }
  }

  /** Takes note of the dead end that the domains are at. */
  learn(): void {
    const { deadSpot, crossings } = this.domains
    if (deadSpot === NONE || crossings.facing[deadSpot] >= crossings.spots) return
    this.weights[deadSpot] += WEIGHT
    this.weights[crossings.facing[deadSpot]] += WEIGHT
  }

  /** Lets old dead ends count for a quarter less. */
  forget(): void {
    const { weights } = this
    for (let spot = 0; spot < weights.length; spot++) weights[spot] -= (weights[spot] - WEIGHT) >> 2
  }

  /** The slot with the fewest words for the squared weight of its undecided crossings, or NONE if all are filled. */
  slot(): number {
    const { sizes, letters, crossings } = this.domains
    const { first, facing, spots } = crossings
    const { weights } = this
    let best = NONE
    let bestSize = 1
    let bestWeight = 0
    for (let slot = 0; slot < this.toFill; slot++) {
      if (sizes[slot] === 1) continue
      let weight = 1
      for (let spot = first[slot]; spot < first[slot + 1]; spot++) {
        if (facing[spot] < spots && hasSeveralBits(letters[spot])) weight += weights[spot]
      }
      if (sizes[slot] * bestWeight * bestWeight < bestSize * weight * weight) {
        best = slot
        bestSize = sizes[slot]
        bestWeight = weight
      }
    }
    this.domains.steps += spots
    return best
  }

  /** The undecided crossing of a slot that has caused the most dead ends, or NONE. */
  spot(slot: number): number {
    const { letters, crossings } = this.domains
    let best = NONE
    for (let spot = crossings.first[slot]; spot < crossings.first[slot + 1]; spot++) {
      if (crossings.facing[spot] >= crossings.spots || !hasSeveralBits(letters[spot])) continue
      if (best === NONE || this.weights[spot] > this.weights[best]) best = spot
    }
    return best
  }

  /** The word with the best sum of its own score and of the good words that it leaves to its crossings. */
  word(slot: number): number {
    const { domains, list, merits, open, greed } = this
    const { lanes, length, scores } = domains.buckets[slot]
    const salt = scramble(this.salt + slot)
    const opened = this.weighCrossings(slot)
    const count = domains.sample(slot, OWN_SAMPLE, salt, list)
    let best = NONE
    let bestMerit = -1
    for (let at = 0; at < count; at++) {
      const word = list[at]
      let merit = ((scores[word] * greed) >> 2) + (scramble(salt + word) & NOISE_MASK)
      for (let index = 0; index < opened; index++) {
        merit += merits[index * LANES + lanes[word * length + open[index]]]
      }
      if (merit > bestMerit) {
        best = word
        bestMerit = merit
      }
    }
    domains.steps += count * (4 + opened)
    return best
  }

  /** Rates each letter at each undecided crossing of a slot. Gives how many such crossings there are. */
  private weighCrossings(slot: number): number {
    const { domains, list, merits, open, worth } = this
    const { first, facing, slotAt } = domains.crossings
    let opened = 0
    for (let spot = first[slot]; spot < first[slot + 1]; spot++) {
      const other = slotAt[facing[spot]]
      if (other === NONE || !hasSeveralBits(domains.letters[spot])) continue
      const { lanes, length, scores } = domains.buckets[other]
      const position = facing[spot] - first[other]
      const count = domains.sample(other, CROSSING_SAMPLE, this.salt, list)
      const row = opened * LANES
      // A letter that a sample missed is rare, not impossible.
      const unseen = count < domains.sizes[other] ? 1 + (worth[scores[list[count >> 1]]] >> 2) : 1
      for (let lane = row; lane < row + LANES; lane++) merits[lane] = unseen
      for (let at = 0; at < count; at++) {
        merits[row + lanes[list[at] * length + position]] += worth[scores[list[at]]]
      }
      for (let lane = row; lane < row + LANES; lane++) merits[lane] = log16(merits[lane])
      open[opened++] = spot - first[slot]
      domains.steps += 100
    }
    return opened
  }
}

import { hasSeveralBits, log16, scramble } from '../bits'
import { LANES } from '../lexicon'
import type { Domains } from './domains'
import { NONE } from './referee'
import { T } from './tune'

const BASE_WEIGHT = 16

/** Decides what to try next. It learns which crossings cause dead ends, and keeps that across restarts. */
export class Chooser {
  salt = 0
  private greed = 0
  private readonly weights: Int32Array
  private readonly worth = new Int32Array(101)
  private readonly list: Int32Array
  private readonly merits: Int32Array
  private readonly open: Int32Array
  readonly last: Int32Array

  constructor(
    private readonly domains: Domains,
    private readonly toFill: number,
  ) {
    const { shelves, crossings } = domains
    const longest = Math.max(...shelves.map(({ length }) => length))
    this.weights = new Int32Array(crossings.spots).fill(BASE_WEIGHT)
    this.list = new Int32Array(Math.max(...shelves.map(({ count }) => count)))
    this.merits = new Int32Array(longest * LANES)
    this.open = new Int32Array(longest)
    this.last = new Int32Array(shelves.length).fill(NONE)
  }

  /** Greed is what four points of score are worth, in sixteenths of a doubling of the ways to go on. */
  setGreed(greed: number): void {
    this.greed = greed
    const best = Math.max(...this.domains.shelves.map(({ scores }) => scores[0]))
    for (let score = 0; score <= 100; score++) {
      const exponent = Math.max(0, Math.min(160, 160 - (((best - score) * greed * T.xg) >> 6)))
      this.worth[score] = (16 + (exponent & 15)) << (exponent >> 4)
    }
  }

  learn(): void {
    const { deadSlot, deadSpot, crossings, letters } = this.domains
    const { facing, spots, first } = crossings
    if (T.all) {
      for (let spot = first[deadSlot]; spot < first[deadSlot + 1]; spot++) {
        if (facing[spot] >= spots) continue
        if (T.all === 2 && !hasSeveralBits(letters[spot])) continue
        this.weights[spot] += T.bump >> 2
        this.weights[facing[spot]] += T.bump >> 2
      }
    }
    if (deadSpot === NONE || facing[deadSpot] >= spots) return
    this.weights[deadSpot] += T.bump
    this.weights[facing[deadSpot]] += T.bump
  }

  forget(): void {
    const { weights } = this
    for (let spot = 0; spot < weights.length; spot++)
      weights[spot] -= (weights[spot] - BASE_WEIGHT) >> T.decay
  }

  /** The slot with the fewest words for the weight of its undecided crossings, or NONE if all are filled. */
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
      let size = sizes[slot]
      if (T.lenw === 1) weight *= weight
      if (T.lenw === 2) weight *= weight * weight
      if (T.lenw === 3) size = log16(size)
      if (T.lenw === 4) {
        size = log16(size)
        weight *= weight
      }
      if (size * bestWeight < bestSize * weight) {
        best = slot
        bestSize = size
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
    const { lanes, length, scores } = domains.shelves[slot]
    const salt = scramble(this.salt + slot)
    const opened = this.weighCrossings(slot)
    const count = domains.sample(slot, T.own, salt, list)
    let best = NONE
    let bestMerit = -1
    for (let at = 0; at < count; at++) {
      const word = list[at]
      let merit = ((scores[word] * greed) >> 2) + (((scramble(salt + word) & 255) * T.noise) >> 8)
      if (word === this.last[slot]) merit += T.phase
      for (let index = 0; index < opened; index++) {
        merit += merits[index * LANES + lanes[word * length + open[index]]]
      }
      if (merit > bestMerit) {
        best = word
        bestMerit = merit
      }
    }
    domains.steps += count * (4 + opened)
    this.last[slot] = best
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
      const { lanes, length, scores } = domains.shelves[other]
      const position = facing[spot] - first[other]
      const count = domains.sample(other, T.cross, this.salt, list)
      const row = opened * LANES
      const unseen = count < domains.sizes[other] ? 1 + (worth[scores[list[count >> 1]]] >> 2) : 1
      merits.fill(unseen, row, row + LANES)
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

import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { hashValue } from '../hash'

const WEIGHT_RESOLUTION = 0x40000000

/** Seeded random numbers, the same on every machine. */
export class Random {
  private readonly source: RandomGenerator

  /** The seed is hashed: unhashed, the seeds 1, 2 and 3 would start with near-equal draws. */
  constructor(...seed: (string | number)[]) {
    const hex = hashValue(seed)
    const state = [0, 8, 16, 24].map((start) => parseInt(hex.slice(start, start + 8), 16) | 0)
    this.source = xoroshiro128plusFromState(state)
  }

  /** An integer from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.source, min, max)
  }

  /** An integer from 0 up to, but not including, `count`. */
  below(count: number): number {
    return uniformInt(this.source, 0, count - 1)
  }

  chance(probability: number): boolean {
    return this.below(WEIGHT_RESOLUTION) < probability * WEIGHT_RESOLUTION
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]
  }

  /** An index drawn in proportion to its weight, or -1 if no weight is positive. */
  weighted(weights: readonly number[]): number {
    const total = weights.reduce((sum, weight) => sum + weight, 0)
    let left = (this.below(WEIGHT_RESOLUTION) / WEIGHT_RESOLUTION) * total
    for (let index = 0; index < weights.length; index++) {
      left -= weights[index]
      if (left < 0) return index
    }
    return weights.findLastIndex((weight) => weight > 0)
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items]
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      ;[result[last], result[other]] = [result[other], result[last]]
    }
    return result
  }
}

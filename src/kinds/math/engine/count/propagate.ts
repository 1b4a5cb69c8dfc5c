import { contains, filtered, single, type Domain } from './domain'
import { allowsLinear } from './linear'
import type { Network } from './network'
import { Reviser, type Meter } from './revise'

/** Revisions per triple in one call. Two equations can shave a wide range by ones; the search splits it instead. */
const MOST_ROUNDS = 24

const WIDE = 1000

export class Propagator implements Meter {
  spent = 0
  /** How often each equation has failed, from 1. The search branches where failures gather. */
  readonly failures: number[]
  private queue: number[] = []
  private readonly queued: Uint8Array
  private readonly reviser = new Reviser(this)

  constructor(private readonly network: Network) {
    this.failures = network.equations.map(() => 1)
    this.queued = new Uint8Array(network.triples.length)
  }

  /** Narrows `domains` in place after a change to one variable, or to all. False if no solution is left. */
  propagate(domains: Domain[], changed?: number): boolean {
    const { triples, triplesOf } = this.network
    const { reviser } = this
    this.queued.fill(0)
    this.queue = []
    this.spent += domains.length >> 2
    this.enqueue(changed === undefined ? triples.map((_, index) => index) : triplesOf[changed])

    let head = 0
    do {
      for (; head < this.queue.length; head++) {
        if (head > MOST_ROUNDS * triples.length) return this.allowsLinear(domains)
        const index = this.queue[head]
        this.queued[index] = 0
        const { type, a, b, c, equation } = triples[index]
        if (!reviser.revise(type, domains[a], domains[b], domains[c])) {
          this.failures[equation]++
          return false
        }
        this.set(domains, a, reviser.a, index)
        this.set(domains, b, reviser.b, index)
        this.set(domains, c, reviser.c, index)
      }
      if (!this.shareTiles(domains)) return false
    } while (head < this.queue.length)
    return true
  }

  /** Narrow ranges are soon shaved or split away, for less than this costs. */
  allowsLinear(domains: readonly Domain[]): boolean {
    const { triples, holes } = this.network
    return holes.every((_, hole) => domains[hole].size <= WIDE) || allowsLinear(triples, domains, this)
  }

  private set(domains: Domain[], variable: number, domain: Domain, by?: number): void {
    if (domains[variable] === domain) return
    domains[variable] = domain
    this.enqueue(this.network.triplesOf[variable], by)
  }

  private enqueue(indexes: readonly number[], except?: number): void {
    for (const index of indexes) {
      if (index === except || this.queued[index]) continue
      this.queued[index] = 1
      this.queue.push(index)
    }
  }

  /** A tile that is used up leaves the other holes; one with just enough homes takes them. */
  private shareTiles(domains: Domain[]): boolean {
    const { bank = [], holes } = this.network
    for (const [tile, copies] of bank) {
      this.spent += holes.length >> 1
      const homes: number[] = []
      let left = copies
      for (let hole = 0; hole < holes.length; hole++) {
        if (!contains(domains[hole], tile)) continue
        if (domains[hole].size === 1) left--
        else homes.push(hole)
      }
      if (left < 0 || homes.length < left) return false
      if (left > 0 && homes.length > left) continue
      for (const hole of homes) {
        const domain = left > 0 ? single(tile) : filtered(domains[hole], (value) => value !== tile)
        if (!domain) return false
        this.set(domains, hole, domain)
      }
    }
    return true
  }
}

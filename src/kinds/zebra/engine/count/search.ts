// Depth-first search with two-way branching: an entity is at a position, or it is not. It branches on the
// entity with the fewest positions for its failure weight, and until the first solution it restarts now and
// then, so that a small knot of clues is not refuted again under every arrangement of the loose ones.

import { countBits, lowestBit } from '@/core/grid/bits'
import { KEPT_SOLUTIONS } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import type { Model } from '../terms'
import { Domains } from './domains'

const REVISIONS_PER_UNIT = 100
const REVISIONS_PER_PAUSE = 20_000
/** With few clues there is little to revise, and the time goes into branching. */
const BRANCHES_PER_PAUSE = 1024
/** The search gives up after this many revisions without a new solution. */
const PATIENCE = 60_000_000
/** Each solution buys this many more, so a long count goes on while it is fruitful. */
const REVISIONS_PER_SOLUTION = 5_000
const FIRST_RESTART = 100

export interface Search {
  readonly found: number
  readonly exhausted: boolean
  /** The first few solutions, as each entity's position from 0. */
  readonly arrangements: readonly (readonly number[])[]
  /** How many times it had to try a position without knowing it to be right. */
  readonly branches: number
}

export function* search(model: Model, limit: number, patience = PATIENCE): Work<Search> {
  const domains = new Domains(model)
  const { masks } = domains
  const arrangements: number[][] = []
  const saved: number[][] = []
  const chosen: number[] = []
  let depth = 0
  let found = 0
  let branches = 0
  let failures = 0
  let restartAfter = FIRST_RESTART
  let reported = 0
  const result = (exhausted: boolean): Search => ({ found, exhausted, arrangements, branches })

  let alive = model.terms.every((term) => domains.impose(term)) && domains.propagate()
  for (;;) {
    if (domains.revisions - reported > REVISIONS_PER_PAUSE) {
      yield Math.ceil((domains.revisions - reported) / REVISIONS_PER_UNIT)
      reported = domains.revisions
      if (reported > patience + found * REVISIONS_PER_SOLUTION) return result(false)
    }
    if (alive) {
      const entity = mostPressing(domains)
      if (entity >= 0) {
        if (depth === saved.length) saved.push([...masks])
        else copy(masks, saved[depth])
        chosen[depth++] = entity
        if (++branches % BRANCHES_PER_PAUSE === 0) yield 0
        alive = domains.narrow(entity, masks[entity] & -masks[entity]) && domains.propagate()
        if (!alive) domains.weights[entity] += 4
        continue
      }
      if (found >= limit) return result(false)
      if (++found <= KEPT_SOLUTIONS) arrangements.push(masks.map(lowestBit))
      if (found >= limit) return result(depth === 0)
    } else if (found === 0 && depth > 1 && ++failures > restartAfter) {
      failures = 0
      restartAfter += restartAfter >> 1
      depth = 0
      copy(saved[0], masks)
      alive = true
      continue
    }
    if (depth === 0) return result(true)
    copy(saved[--depth], masks)
    const entity = chosen[depth]
    alive = domains.narrow(entity, masks[entity] & (masks[entity] - 1)) && domains.propagate()
  }
}

function copy(from: readonly number[], to: number[]): void {
  for (let index = 0; index < from.length; index++) to[index] = from[index]
}

/** The entity to branch on, or -1 if all are placed. */
function mostPressing({ masks, weights }: Domains): number {
  let best = -1
  let bestOptions = 1
  let bestWeight = 0
  for (let entity = 0; entity < masks.length; entity++) {
    const mask = masks[entity]
    if ((mask & (mask - 1)) === 0) continue
    const options = countBits(mask)
    if (options * bestWeight >= bestOptions * weights[entity]) continue
    best = entity
    bestOptions = options
    bestWeight = weights[entity]
  }
  return best
}

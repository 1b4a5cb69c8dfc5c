// The questions that every part of a review asks of the counter.

import { outcomeOf } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import { positionsIn } from '../../rules/intended'
import {
  entitiesOf,
  type Clue,
  type Entity,
  type Riddle,
  type RiddleSolution,
  type Statement,
} from '../../rules/model'
import { isTrue } from '../../rules/relations'
import { search, type Search } from '../count/search'
import { modelOf } from '../terms'

/** A review asks hundreds of questions, so each gets far less patience than a count that stands alone. */
const PATIENCE = 3_000_000

/** Each entity's position from 0, numbered as by `entitiesOf`. */
export type Places = readonly number[]

export function* probe(riddle: Riddle, clues: readonly Clue[], limit: number): Work<Search> {
  yield 1
  return yield* search(modelOf({ ...riddle, clues }), limit, PATIENCE)
}

/** True only if it was proved. */
export function* isUnique(riddle: Riddle, clues: readonly Clue[]): Work<boolean> {
  return outcomeOf(yield* probe(riddle, clues, 2)) === 'unique'
}

/** One arrangement, and what is true of it. */
export class Target {
  readonly entities: readonly Entity[]
  private readonly numbers: ReadonlyMap<Entity, number>

  constructor(
    readonly riddle: Riddle,
    readonly places: Places,
  ) {
    this.entities = entitiesOf(riddle.categories)
    this.numbers = new Map(this.entities.map((entity, number) => [entity, number]))
  }

  /** Undefined unless the solution places each of the riddle's items. */
  static of(riddle: Riddle, solution: RiddleSolution | undefined): Target | undefined {
    const placed = positionsIn(solution ?? {})
    const places = entitiesOf(riddle.categories).map((entity) => (placed.get(entity) ?? Infinity) - 1)
    return places.every((place) => place < riddle.positions) ? new Target(riddle, places) : undefined
  }

  /** From 1. */
  positionOf(entity: Entity): number {
    return this.places[this.numbers.get(entity) ?? 0] + 1
  }

  holds(statement: Statement): boolean {
    return isTrue(statement, (entity) => this.positionOf(entity), this.riddle.positions)
  }
}

export interface Doubts {
  /** The entities that some other solution puts elsewhere, or that could not be proved to stay. */
  readonly disputed: readonly number[]
  /** Other solutions, spread so that each disputed entity moves in one of them. */
  readonly rivals: readonly Places[]
}

/** How the solutions of these clues differ from one of them. */
export function* doubtsAbout(
  { riddle, entities, places }: Target,
  clues: readonly Clue[],
  rivalsEach: number,
): Work<Doubts> {
  const disputed = new Set<number>()
  const rivals: Places[] = []
  for (const [number, a] of entities.entries()) {
    if (disputed.has(number)) continue
    const elsewhere: Clue = { type: 'not-at', a, position: places[number] + 1 }
    const { arrangements, exhausted } = yield* probe(riddle, [...clues, elsewhere], rivalsEach)
    if (!exhausted) disputed.add(number)
    for (const rival of arrangements) {
      rivals.push(rival)
      rival.forEach((place, entity) => place === places[entity] || disputed.add(entity))
    }
  }
  return { disputed: [...disputed], rivals }
}

import { entitiesOf, type Entity, type Riddle } from '../../rules/model'
import type { Fact } from '../../rules/trace'
import type { Canonical } from '../canonical'
import { nodeOfEntity } from './clue'
import { highNode, isYes, lowNode, no, yes, type Mark } from './matrix'

/** Translates between the deducer's nodes and the author's entities and positions. */
export class Names {
  private readonly entities: readonly Entity[]
  /** The author's number of the entity at each node. */
  private readonly numbers: number[] = []
  private readonly nodes = new Map<Entity, number>()

  constructor(
    private readonly riddle: Riddle,
    canonical: Canonical,
  ) {
    this.entities = entitiesOf(riddle.categories)
    canonical.entities.forEach((number, entity) => {
      const node = nodeOfEntity(entity, riddle.positions)
      this.numbers[node] = number
      this.nodes.set(this.entities[number], node)
    })
  }

  nameOf(node: number): Entity | number {
    return node < this.riddle.positions ? node + 1 : this.entities[this.numbers[node]]
  }

  /** Of two entities, `a` is the one in the author's earlier category. */
  factOf(mark: Mark): Fact {
    const holds = isYes(mark)
    const low = lowNode(mark)
    const x = this.numbers[highNode(mark)]
    if (low < this.riddle.positions) return { a: this.entities[x], position: low + 1, holds }
    const y = this.numbers[low]
    return { a: this.entities[Math.min(x, y)], b: this.entities[Math.max(x, y)], holds }
  }

  markOf(fact: Fact): Mark {
    const x = this.nodes.get(fact.a)
    const y = 'b' in fact ? this.nodes.get(fact.b) : this.positionNode(fact.position)
    if (x === undefined || y === undefined) throw new Error(`The riddle has no cell ${JSON.stringify(fact)}`)
    return fact.holds ? yes(x, y) : no(x, y)
  }

  private positionNode(position: number): number | undefined {
    return position >= 1 && position <= this.riddle.positions ? position - 1 : undefined
  }
}

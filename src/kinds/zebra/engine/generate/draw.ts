// Draws statements that are true of a solution, in shapes that read as natural sentences.

import type { Random } from '@/core/generation/random'
import type { Atom, Entity, Statement } from '../../rules/model'
import type { MixRelation } from '../../rules/params'
import { atomOf, isAtomType, RELATIONS, type AtomType } from '../../rules/relation-table'

const TRIES_PER_POSITION = 8
const PAIRING_CHANCE = 0.35

const POSITIVE: readonly AtomType[] = ['same', 'at']
const NEGATIVE: readonly AtomType[] = ['different', 'not-at']

export class Drawer {
  constructor(
    private readonly entities: readonly Entity[],
    /** Each entity's position in the solution, from 0. */
    private readonly places: readonly number[],
    private readonly size: number,
    private readonly atoms: readonly AtomType[],
    private readonly random: Random,
  ) {}

  /** A true statement of this type about an entity, if one turns up. */
  statement(type: MixRelation, subject: number): Statement | undefined {
    if (isAtomType(type)) return this.atom(type, subject, true)
    if (type === 'not') {
      const clue = this.atom(this.favouring(['between']), subject, false)
      return clue && { type, clue }
    }
    if (type === 'one' && this.atoms.includes('same') && this.random.chance(PAIRING_CHANCE)) {
      const pairing = this.pairing(subject)
      if (pairing) return pairing
    }
    const favourites = type === 'all' ? NEGATIVE : POSITIVE
    const secondHolds = type === 'all' || (type === 'any' && this.random.chance(0.2))
    const first = this.atom(this.favouring(favourites), subject, true)
    const second = this.atom(this.favouring(favourites), subject, secondHolds)
    return first && second && { type, of: this.random.shuffled([first, second]) }
  }

  /** A relation of the mix: one of `favourites` if it has any, and otherwise not a denial if it can be helped. */
  private favouring(favourites: readonly AtomType[]): AtomType {
    const { atoms } = this
    const choices = [
      atoms.filter((atom) => favourites.includes(atom)),
      atoms.filter((atom) => !RELATIONS[atom].denies),
    ].find((list) => list.length > 0)
    // Two items make a richer clue than an item and a position.
    const list = choices ?? atoms
    return list[this.random.weighted(list.map((atom) => RELATIONS[atom].arity))]
  }

  /** "Of A and B, one is X and the other Y". */
  private pairing(a: number): Statement | undefined {
    const { places, size } = this
    const b = this.random.below(places.length)
    const categoryOf = (entity: number): number => Math.floor(entity / size)
    const others = places.flatMap((_, entity) =>
      categoryOf(entity) === categoryOf(a) || categoryOf(entity) === categoryOf(b) ? [] : [entity],
    )
    if (places[a] === places[b] || others.length === 0) return undefined
    const [x, y] = [a, b].map((entity) =>
      this.random.pick(others.filter((other) => places[other] === places[entity])),
    )
    const both = (first: number, second: number): Statement => ({
      type: 'all',
      of: [this.build('same', a, first, 0, 0), this.build('same', b, second, 0, 0)],
    })
    return { type: 'one', of: this.random.shuffled([both(x, y), both(y, x)]) }
  }

  private atom(type: AtomType, a: number, truth: boolean): Atom | undefined {
    const { places, size, random } = this
    const relation = RELATIONS[type]
    for (let tries = TRIES_PER_POSITION * size; tries > 0; tries--) {
      const b = relation.arity > 1 ? random.below(places.length) : a
      const c = relation.arity > 2 ? random.below(places.length) : a
      if (!this.isFair(type, a, b, c)) continue
      const amount = this.amountFor(type)
      if (relation.holds(places[a] + 1, places[b] + 1, places[c] + 1, amount, size) === truth) {
        return this.build(type, a, b, c, amount)
      }
    }
    return undefined
  }

  /** A clue that compares positions never hides that two of its items are in fact together. */
  private isFair(type: AtomType, a: number, b: number, c: number): boolean {
    const { places, size } = this
    const { arity, isLink } = RELATIONS[type]
    if (isLink) return Math.floor(a / size) !== Math.floor(b / size)
    if (arity < 3) return arity === 1 || places[a] !== places[b]
    return places[a] !== places[b] && places[a] !== places[c] && places[b] !== places[c]
  }

  private amountFor(type: AtomType): number {
    const { size, random } = this
    // A gap of 1 has relations of its own.
    const gap = (): number => random.between(size > 3 ? 2 : 1, size - 1)
    switch (RELATIONS[type].amount) {
      case 'position':
        return random.between(1, size)
      case 'distance':
        return gap()
      case 'offset':
        return random.chance(0.5) ? gap() : -gap()
      case 'parity':
        return random.below(2)
      default:
        return 0
    }
  }

  private build(type: AtomType, first: number, second: number, third: number, amount: number): Atom {
    return atomOf(type, [this.entities[first], this.entities[second], this.entities[third]], amount)
  }
}

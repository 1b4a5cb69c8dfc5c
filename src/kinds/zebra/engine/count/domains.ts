// The counter's state: for each entity, the mask of positions that it may still take. After `propagate`
// succeeds, no clue and no category can rule out another position on its own, so when every mask is a single
// position they are a solution.

import { lowestBit } from '@/core/grid/bits'
import { across, everywhere, middleOf, sideOf } from '../masks'
import { namedBy, tallyAllows, type Model, type Tally, type Term } from '../terms'

interface Constraint {
  readonly term: Term
  readonly entities: readonly number[]
}

export class Domains {
  readonly masks: number[]
  /** How often each entity's clues have failed, plus how many it has. The search starts with the heaviest. */
  readonly weights: number[]
  /** Clues and categories looked at so far: the measure of work. */
  revisions = 0

  private readonly size: number
  private readonly watchers: Constraint[][]
  private readonly changed: number[] = []
  private readonly waiting: boolean[]
  private staleCategories = 0

  constructor({ size, categories }: Model) {
    this.size = size
    this.masks = new Array<number>(size * categories).fill(everywhere(size))
    this.weights = this.masks.map(() => 1)
    this.waiting = this.masks.map(() => false)
    this.watchers = this.masks.map(() => [])
  }

  /** Adds a clue. False if it cannot hold. */
  impose(term: Term): boolean {
    if (term.op === 'tally' && term.min === term.of.length && term.max >= term.min) {
      return term.of.every((part) => this.impose(part))
    }
    if (term.op !== 'spots') {
      const named = namedBy(term)
      const constraint = { term, entities: term.op === 'tally' ? [...new Set(named)] : named }
      for (const entity of constraint.entities) {
        this.watchers[entity].push(constraint)
        this.weights[entity] += 4
      }
    }
    return this.enforce(term, true)
  }

  /** Keeps an entity within `allowed`. False if that leaves it nowhere. */
  narrow(entity: number, allowed: number): boolean {
    const before = this.masks[entity]
    const after = before & allowed
    if (after === before) return true
    if (after === 0) return false
    this.masks[entity] = after
    this.staleCategories |= 1 << ((entity / this.size) | 0)
    if (!this.waiting[entity]) {
      this.waiting[entity] = true
      this.changed.push(entity)
    }
    return true
  }

  /** Follows up every change. False if some clue or category cannot hold. */
  propagate(): boolean {
    for (;;) {
      const entity = this.changed.pop()
      if (entity !== undefined) {
        this.waiting[entity] = false
        if (!this.reviseClues(entity)) return this.abandon()
      } else if (this.staleCategories !== 0) {
        const category = lowestBit(this.staleCategories)
        this.staleCategories &= ~(1 << category)
        if (!this.reviseCategory(category * this.size)) return this.abandon()
      } else return true
    }
  }

  private abandon(): false {
    for (const entity of this.changed) this.waiting[entity] = false
    this.changed.length = 0
    this.staleCategories = 0
    return false
  }

  private reviseClues(entity: number): boolean {
    for (const { term, entities } of this.watchers[entity]) {
      if (this.enforce(term, true)) continue
      for (const culprit of entities) this.weights[culprit] += 4
      return false
    }
    return true
  }

  /** Each position holds exactly one of the category's items. */
  private reviseCategory(first: number): boolean {
    const { masks, size } = this
    this.revisions++
    let once = 0
    let twice = 0
    let taken = 0
    for (let entity = first; entity < first + size; entity++) {
      const mask = masks[entity]
      if ((mask & (mask - 1)) === 0) {
        if (taken & mask) return this.blameCategory(first)
        taken |= mask
      }
      twice |= once & mask
      once |= mask
    }
    if (once !== everywhere(size)) return this.blameCategory(first)
    for (let entity = first; entity < first + size; entity++) {
      const mask = masks[entity]
      if ((mask & (mask - 1)) === 0) continue
      const own = mask & ~twice
      if (own & (own - 1) || !this.narrow(entity, own || ~taken)) return this.blameCategory(first)
    }
    return true
  }

  private blameCategory(first: number): false {
    for (let entity = first; entity < first + this.size; entity++) this.weights[entity]++
    return false
  }

  private enforce(term: Term, truth: boolean): boolean {
    const { masks, size } = this
    this.revisions++
    switch (term.op) {
      case 'spots':
        return this.narrow(term.a, truth ? term.spots : ~term.spots)
      case 'gap': {
        const flip = truth ? 0 : term.span
        return (
          this.narrow(term.b, across(masks[term.a], term.gaps ^ flip, size)) &&
          this.narrow(term.a, across(masks[term.b], term.back ^ flip, size))
        )
      }
      case 'between':
        return (
          this.narrow(term.a, middleOf(masks[term.b], masks[term.c], truth)) &&
          this.narrow(term.b, sideOf(masks[term.a], masks[term.c], truth)) &&
          this.narrow(term.c, sideOf(masks[term.a], masks[term.b], truth))
        )
      case 'tally':
        return this.enforceTally(term, truth)
    }
  }

  private enforceTally(tally: Tally<Term>, truth: boolean): boolean {
    let least = 0
    let most = 0
    for (const part of tally.of) {
      const outlook = this.outlook(part)
      if (outlook === TRUE) least++
      if (outlook & TRUE) most++
    }
    if (!tallyAllows(tally, truth, least, most)) return false
    if (least === most) return true
    const needsAll = !tallyAllows(tally, truth, least, most - 1)
    if (!needsAll && tallyAllows(tally, truth, least + 1, most)) return true
    // A part that an earlier one settles the wrong way is caught when that change is followed up.
    return tally.of.every((part) => this.outlook(part) !== EITHER || this.enforce(part, needsAll))
  }

  /** The truths that a term may still have. */
  private outlook(term: Term): number {
    const { masks, size } = this
    this.revisions++
    switch (term.op) {
      case 'spots':
        return truths(masks[term.a] & term.spots, masks[term.a] & ~term.spots)
      case 'gap':
        return truths(
          masks[term.b] & across(masks[term.a], term.gaps, size),
          masks[term.b] & across(masks[term.a], term.gaps ^ term.span, size),
        )
      case 'between':
        return truths(
          masks[term.a] & middleOf(masks[term.b], masks[term.c], true),
          masks[term.a] & middleOf(masks[term.b], masks[term.c], false),
        )
      case 'tally': {
        let least = 0
        let most = 0
        for (const part of term.of) {
          const outlook = this.outlook(part)
          if (outlook === TRUE) least++
          if (outlook & TRUE) most++
        }
        return truths(+tallyAllows(term, true, least, most), +tallyAllows(term, false, least, most))
      }
    }
  }
}

const TRUE = 1
const FALSE = 2
const EITHER = TRUE | FALSE

function truths(waysTrue: number, waysFalse: number): number {
  return (waysTrue === 0 ? 0 : TRUE) | (waysFalse === 0 ? 0 : FALSE)
}

import type { Translate } from '@/core/messages/translator'
import { entityOf, type Entity, type Riddle } from '../rules/model'
import type { Fact } from '../rules/trace'

/** An entity, or a position from 1. */
export type Side = Entity | number

/** The nos of one row of the matrix. */
interface Row {
  readonly subject: Entity
  /** Everything in the row, ruled out or not. */
  readonly all: readonly Side[]
  readonly facts: Fact[]
}

/** Puts marks into words, with the items' own names, in the language of the interface. */
export class FactWords {
  private readonly names = new Map<Entity, string>()
  private readonly rivals = new Map<Side, readonly Side[]>()

  constructor(
    private readonly riddle: Riddle,
    private readonly t: Translate,
  ) {
    const everyItem = [...riddle.categories.flatMap(({ items }) => items), ...(riddle.axis?.labels ?? [])]
    for (const { name, items } of riddle.categories) {
      const entities = items.map((item) => entityOf(name, item))
      items.forEach((item, index) => {
        const unclear = /^\d+$/.test(item) || everyItem.indexOf(item) !== everyItem.lastIndexOf(item)
        this.names.set(entities[index], unclear ? t('zebra-say-item-of', { item, category: name }) : item)
        this.rivals.set(entities[index], entities)
      })
    }
    const positions = Array.from({ length: riddle.positions }, (_, index) => index + 1)
    for (const position of positions) this.rivals.set(position, positions)
  }

  name(side: Side): string {
    if (typeof side === 'string') return this.names.get(side) ?? side
    return this.riddle.axis?.labels[side - 1] ?? this.t('zebra-say-position', { position: side })
  }

  list(joint: 'and' | 'or' | 'nor', words: readonly string[]): string {
    if (words.length < 2) return words.join('')
    const last = words[words.length - 1]
    return this.t(`zebra-say-${joint}`, {
      first: words.slice(0, -1).join(', '),
      last,
      sound: firstSound(last),
    })
  }

  /** Sides in the order of the riddle, positions first. */
  listOf(joint: 'and' | 'or' | 'nor', sides: readonly Side[]): string {
    const entities = [...this.names.keys()].filter((entity) => sides.includes(entity))
    const positions = sides.filter((side) => typeof side === 'number').sort((a, b) => a - b)
    return this.list(
      joint,
      [...new Set([...positions, ...entities])].map((side) => this.name(side)),
    )
  }

  /** One clause for the yeses about each entity, and one for each row of nos. */
  facts(facts: readonly Fact[]): string {
    const clauses = this.matches(facts.filter(({ holds }) => holds))
    for (let left = facts.filter(({ holds }) => !holds); left.length > 0;) {
      const { subject, all, facts: said } = this.fullestRow(left)
      const isOut = (side: Side): boolean => said.some((fact) => side === fact.a || side === otherSide(fact))
      const out = all.filter(isOut)
      const open = all.filter((side) => !isOut(side))
      clauses.push(
        open.length > 0 && open.length < out.length
          ? this.clause('only', subject, open)
          : this.clause('not', subject, out),
      )
      left = left.filter((fact) => !said.includes(fact))
    }
    if (clauses.length < 2 || !clauses.some((clause) => clause.includes(',')))
      return this.list('and', clauses)
    const last = clauses[clauses.length - 1]
    return this.list('and', [`${clauses.slice(0, -1).join('; ')};`, last])
  }

  private matches(facts: readonly Fact[]): string[] {
    if (facts.length === 0) return []
    const about = (entity: Entity): Fact[] =>
      facts.filter((fact) => fact.a === entity || otherSide(fact) === entity)
    const subject = facts
      .flatMap((fact) => ('b' in fact ? [fact.a, fact.b] : [fact.a]))
      .reduce((most, entity) => (about(entity).length > about(most).length ? entity : most))
    const said = about(subject)
    const others = said.map((fact) => (fact.a === subject ? otherSide(fact) : fact.a))
    const clause =
      others.length === 1
        ? this.clause('is', subject, others)
        : this.t('zebra-say-is-with', { a: this.name(subject), others: this.listOf('and', others) })
    return [clause, ...this.matches(facts.filter((fact) => !said.includes(fact)))]
  }

  private fullestRow(facts: readonly Fact[]): Row {
    const rows: Row[] = []
    const add = (subject: Entity, other: Side, fact: Fact): void => {
      const all = this.rivals.get(other) ?? []
      const row = rows.find((candidate) => candidate.subject === subject && candidate.all === all)
      if (row) row.facts.push(fact)
      else rows.push({ subject, all, facts: [fact] })
    }
    for (const fact of facts) {
      add(fact.a, otherSide(fact), fact)
      if ('b' in fact) add(fact.b, fact.a, fact)
    }
    return rows.reduce((fullest, row) => (row.facts.length > fullest.facts.length ? row : fullest))
  }

  private clause(verb: 'is' | 'not' | 'only', subject: Entity, sides: readonly Side[]): string {
    const joint = verb === 'not' ? 'nor' : 'or'
    const a = this.name(subject)
    if (typeof sides[0] === 'number' && !this.riddle.axis) {
      return this.t(`zebra-say-${verb}-at`, { a, positions: this.list(joint, sides.map(String)) })
    }
    return this.t(`zebra-say-${verb}-with`, { a, others: this.listOf(joint, sides) })
  }
}

export function otherSide(fact: Fact): Side {
  return 'b' in fact ? fact.b : fact.position
}

/** Spanish says "e" for "y" before an i, and "u" for "o" before an o. */
function firstSound(word: string): string {
  if (/^h?[ií](?![aeoáéó])/i.test(word)) return 'i'
  return /^(h?[oó]|8)/i.test(word) ? 'o' : 'other'
}

import { entityOf, type Category, type Entity, type Riddle } from '../rules/model'
import { commonWords, findCategory, findItem, findTheme, knownCategories } from '../themes'
import type { Measure } from '../themes/measure'
import type { CategoryWords, CommonWords, PatternKey, Setting } from '../themes/schema'
import { fillPattern, GRAMMARS, type Grammar, type Slots } from './grammar'
import { scaleOf } from './scale'

/** The lower a term's rank, the better a subject it makes. */
export const RANKS = { person: 0, trait: 1, place: 2, position: 3 } as const
const POSITIONS = -1
const TITLE = /^\p{Lu}[\p{Ll} ]+$/u

/** An item or a position, as sentences speak of it. A phrasebook has one object for each. */
export interface Term {
  /** Two terms of one group are never the same person. */
  readonly group: number
  readonly rank: number
  readonly subject: string
  readonly yes: string
  readonly no: string
  readonly place?: string
  readonly position?: number
}

export type Cast = Pick<Riddle, 'positions' | 'categories' | 'axis' | 'theme' | 'locale' | 'ownTheme'>

/** The words for one riddle: its theme's where they fit, and plain ones elsewhere. */
export class Phrasebook {
  readonly grammar: Grammar
  readonly setting: Setting
  /** Each position as the setting's patterns name it. */
  readonly positions: readonly string[]
  readonly axisName: string
  /** What lies between one position and the next, if the positions are amounts. */
  private readonly measure?: Measure
  private readonly common: CommonWords
  private readonly terms = new Map<Entity | number, Term>()

  constructor(cast: Cast) {
    const locale = cast.locale ?? 'en'
    const theme = findTheme(cast.theme, cast.ownTheme)?.[locale]
    this.grammar = GRAMMARS[locale]
    this.common = commonWords(locale)
    const { setting, measure } = scaleOf(cast, theme?.setting, this.common)
    this.setting = setting
    this.measure = measure
    this.positions = cast.axis?.labels ?? this.setting.positions.slice(0, cast.positions)
    this.axisName = cast.axis?.name ?? theme?.setting.axis ?? ''

    const known = knownCategories(cast.theme, locale, cast.ownTheme)
    const subjects = new Set<string>()
    cast.categories.forEach((category, group) => {
      let terms = this.termsOf(category, group, findCategory(known, category.name) ?? this.common.other)
      // Two items must never read alike, as "dog" would under both "pet" and "animal".
      const own = new Set(terms.map(({ subject }) => subject))
      if (own.size < terms.length || terms.some(({ subject }) => subjects.has(subject))) {
        terms = this.termsOf(category, group, this.common.other)
      }
      terms.forEach((term, index) => {
        subjects.add(term.subject)
        this.terms.set(entityOf(category.name, category.items[index]), term)
      })
    })
    this.positions.forEach((position, index) =>
      this.terms.set(index + 1, this.positionTerm(position, index + 1)),
    )
  }

  term(key: Entity | number): Term {
    const term = this.terms.get(key)
    if (!term) throw new Error(`The riddle has no ${key}`)
    return term
  }

  fill(pattern: string, slots: Slots): string {
    return fillPattern(this.grammar, pattern, slots)
  }

  say(key: PatternKey, slots: Slots = {}): string {
    return this.fill(this.common.patterns[key], slots)
  }

  list(conjunction: 'and' | 'or' | 'nor', parts: readonly string[]): string {
    if (parts.length === 1) return parts[0]
    return this.say(conjunction, { x: parts.slice(0, -1).join(', '), y: parts[parts.length - 1] })
  }

  number(count: number): string {
    return this.common.numbers.at(count) ?? String(count)
  }

  /** So many positions, as an amount: "two houses", "ten years", "$15", "90 minutes". */
  amount(positions: number): string {
    const { measure } = this
    if (measure?.type === 'figure') return measure.write(positions)
    const count = positions * (measure?.step ?? 1)
    if (measure?.type !== 'clock') return this.counted(this.setting.unit, count)
    const { hour, minute } = this.common.units
    const hours = this.counted(hour, Math.floor(count / 60))
    if (count % 60 === 0) return hours
    return count < 120
      ? this.counted(minute, count)
      : this.list('and', [hours, this.counted(minute, count % 60)])
  }

  private counted(unit: Setting['unit'], count: number): string {
    return this.fill(unit[count === 1 ? 'one' : 'other'], { count: this.number(count) })
  }

  private termsOf(category: Category, group: number, words: CategoryWords): Term[] {
    const rank = words.person ? RANKS.person : words.place ? RANKS.place : RANKS.trait
    // "Cat, Dog, Newt" are capitalised as a list, not as names, if the theme's own items are common nouns.
    const areCommon =
      /^\p{Ll}/u.test(words.items.at(0)?.name ?? '') && category.items.every((item) => TITLE.test(item))
    return category.items.map((item) => {
      const index = findItem(words, item)
      const name = index < 0 ? (areCommon ? item.toLowerCase() : item) : words.items[index].name
      const phrase = index < 0 ? this.fill(words.unlisted ?? '{name}', { name }) : words.items[index].phrase
      const slots = { name, phrase: phrase ?? name, category: category.name }
      return {
        group,
        rank,
        subject: this.fill(words.subject, slots),
        yes: this.fill(words.predicate.yes, slots),
        no: this.fill(words.predicate.no, slots),
        place: words.place && this.setting.placeRelations && this.fill(words.place, slots),
      }
    })
  }

  private positionTerm(label: string, position: number): Term {
    const slots = { position: label, axis: this.axisName }
    const { occupant, relations } = this.setting
    return {
      group: POSITIONS,
      rank: RANKS.position,
      position,
      subject: this.fill(occupant, slots),
      yes: this.fill(relations.at.yes, slots),
      no: this.fill(relations.at.no, slots),
    }
  }
}

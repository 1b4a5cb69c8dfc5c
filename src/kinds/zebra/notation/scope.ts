import type { Locale } from '@/core/messages/translator'
import { aliasesOf, entityOf, type Axis, type Category, type Entity } from '../rules/model'
import { fold } from '../rules/spelling'
import { isKeywordPart, keywordAt, OPENERS, spell } from './keywords'
import { isPlain, quoted, quotedIfNeeded, type Token } from './lexer'

interface Named {
  readonly name: string
}

export interface Item extends Named {
  readonly entity: Entity
  readonly category: number
}

interface Numbered extends Named {
  readonly index: number
}

interface Match<DeclaredName> {
  /** All that differ from what was typed only in case, spacing or composition. */
  readonly entries: readonly DeclaredName[]
  readonly typed: string
  /** In tokens. */
  readonly length: number
}

export const INTEGER = /^\d{1,16}$/

/** Finds names among tokens, the longest first, so a name may be several words and hold a keyword. */
class NameTable<DeclaredName extends Named> {
  private readonly byKey = new Map<string, DeclaredName[]>()
  /** Names that a longer one would swallow with the keyword after them: "fish", given "fish and chips". */
  private readonly shadowed = new Set<string>()
  private mostWords = 1

  /** An alias is matched like a name, unless it is spelt like one of the `entries`. */
  constructor(
    readonly entries: readonly DeclaredName[],
    aliases: readonly DeclaredName[] = [],
  ) {
    const isFree = (alias: DeclaredName): boolean =>
      !entries.some(({ name }) => fold(name) === fold(alias.name))
    for (const entry of [...entries, ...aliases.filter(isFree)]) {
      const key = fold(entry.name)
      this.byKey.set(key, [...(this.byKey.get(key) ?? []), entry])
      const words = key.split(' ').slice(0, MOST_WORDS)
      this.mostWords = Math.max(this.mostWords, words.length)
      for (let next = 1; next < words.length; next++) {
        if (isKeywordPart(words[next]) || INTEGER.test(words[next]))
          this.shadowed.add(words.slice(0, next).join(' '))
      }
    }
  }

  alike(name: string): readonly DeclaredName[] {
    return this.byKey.get(fold(name)) ?? []
  }

  match(tokens: readonly Token[], index: number): Match<DeclaredName> | undefined {
    const first = tokens.at(index)
    if (first?.type === 'string') {
      const entries = this.alike(first.text)
      return entries.length > 0 ? { entries, typed: first.text, length: 1 } : undefined
    }
    let best: Match<DeclaredName> | undefined
    let typed = ''
    for (let length = 1; length <= this.mostWords; length++) {
      const token = tokens.at(index + length - 1)
      if (token?.type !== 'word') break
      typed += length > 1 ? ` ${token.text}` : token.text
      const entries = this.alike(typed)
      if (entries.length > 0) best = { entries, typed, length }
    }
    return best
  }

  /** The name as it can be written before any keyword. */
  spell(name: string, startsBadly: (words: readonly string[]) => boolean): string {
    const key = fold(name)
    const words = key.split(' ')
    const bare = isPlain(name) && words.length <= MOST_WORDS && !this.shadowed.has(key) && !startsBadly(words)
    return bare ? name : quoted(name)
  }
}

/** A longer name is written in quotes. */
const MOST_WORDS = 12

/** The entries that a match can mean: one spelt exactly as typed wins over the others. */
export function meant<DeclaredName extends Named>(
  entries: readonly DeclaredName[],
  typed: string,
): readonly DeclaredName[] {
  const exact = entries.length > 1 ? entries.filter(({ name }) => name === typed) : []
  return exact.length > 0 ? exact : entries
}

export interface Declared {
  readonly categories: readonly Category[]
  readonly axis?: Axis
  readonly positions: number
  readonly locale?: Locale
}

/** The names that a riddle's clues may use, for reading them and for writing them. */
export class Scope {
  readonly items: NameTable<Item>
  readonly categories: NameTable<Numbered>
  readonly labels: NameTable<Numbered>
  readonly positions: number
  readonly locale: Locale
  private readonly byEntity: ReadonlyMap<Entity, Item>

  constructor({ categories, axis, positions, locale = 'en' }: Declared) {
    const items = categories.flatMap((owner, category) =>
      owner.items.map((name) => ({ name, category, entity: entityOf(owner.name, name) })),
    )
    const aliases = items.flatMap((item) => {
      const names = aliasesOf(categories[item.category], item.name)
      return [...new Map(names.map((name) => [fold(name), { ...item, name }])).values()]
    })
    this.items = new NameTable(items, aliases)
    this.categories = new NameTable(categories.map(({ name }, index) => ({ name, index })))
    this.labels = new NameTable((axis?.labels ?? []).map((name, index) => ({ name, index })))
    this.positions = positions
    this.locale = locale
    this.byEntity = new Map(items.map((item) => [item.entity, item]))
  }

  /** With labels such as 2, 4 and 6, a bare 3 is more likely a slip than the third position. */
  get hasNumbersForLabels(): boolean {
    return this.labels.entries.some(({ name }) => /^(?:\d|10)$/.test(name))
  }

  /** An entity that the riddle lacks is written in full, so that it can never be read as another. */
  spellEntity(entity: Entity): string {
    const item = this.byEntity.get(entity)
    const colon = entity.indexOf(':')
    const name = this.items.spell(entity.slice(colon + 1), (words) =>
      Boolean(
        keywordAt(
          words.map((key) => ({ key })),
          0,
          OPENERS,
        ),
      ),
    )
    const alone = item && this.items.alike(item.name).every(({ category }) => category === item.category)
    return alone ? name : `${name} (${quotedIfNeeded(entity.slice(0, Math.max(colon, 0)))})`
  }

  spellPosition(position: number): string {
    const label = this.labels.entries.find(({ index }) => index === position - 1)
    if (label) return this.labels.spell(label.name, ([first]) => isKeywordPart(first))
    return this.labels.entries.length > 0 ? `${spell('position', this.locale)} ${position}` : String(position)
  }
}

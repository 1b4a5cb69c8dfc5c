import type { Locale } from '@/core/messages/translator'
import type { Atom } from './relation-table'
import type { OwnTheme } from '../themes/schema'

export { MAX_CATEGORIES, MAX_POSITIONS, MIN_POSITIONS } from './limits'

/** `category:item`. A category's name holds no colon, so the first one divides them. */
export type Entity = string

export interface Category {
  readonly name: string
  readonly items: readonly string[]
  /** Other names that clues may call an item by. */
  readonly aliases?: readonly { readonly item: string; readonly names: readonly string[] }[]
}

/** Names the positions: years, prices. */
export interface Axis {
  readonly name: string
  readonly labels: readonly string[]
}

export type { Atom }

export type Statement =
  | Atom
  | { readonly type: 'all' | 'any' | 'one'; readonly of: readonly Statement[] }
  | { readonly type: 'not'; readonly clue: Statement }

export type Clue = Statement & {
  readonly id?: string
  /** The sentence that a player reads. */
  readonly text?: string
  /** The author vouches for the sentence, as long as this is the clue's `confirmationOf`. */
  readonly confirmed?: string
  /** Redundant, and kept because it eases the path. */
  readonly foothold?: boolean
}

export interface Riddle {
  readonly kind: 'zebra'
  readonly positions: number
  readonly categories: readonly Category[]
  readonly axis?: Axis
  readonly clues: readonly Clue[]
  readonly questions?: readonly Entity[]
  /** The theme and language that word its clues. */
  readonly theme?: string
  readonly locale?: Locale
  /** The author's own theme, if `theme` is `own`. It travels with the riddle, which can so be worded anywhere. */
  readonly ownTheme?: OwnTheme
}

/** Each category's items, by position. */
export type RiddleSolution = Readonly<Record<string, readonly string[]>>

export function entityOf(category: string, item: string): Entity {
  return `${category}:${item}`
}

export function aliasesOf({ aliases = [] }: Category, item: string): string[] {
  return aliases.filter((entry) => entry.item === item).flatMap(({ names }) => names)
}

/** Every entity, in the order that numbers them: entity `e` is item `e % positions` of its category. */
export function entitiesOf(categories: readonly Category[]): Entity[] {
  const entities: Entity[] = []
  for (const { name, items } of categories) for (const item of items) entities.push(entityOf(name, item))
  return entities
}

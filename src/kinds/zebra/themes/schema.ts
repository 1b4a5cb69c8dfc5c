import { z } from 'zod'
import type { Locale } from '@/core/messages/translator'
import { MAX_POSITIONS } from '../rules/limits'
import { WORDINGS } from '../rules/relation-table'

// Every string here but a name is a pattern, whose `{slots}` docs/riddles.md lists.
// An author's own theme may have blank ones while it is being written.
export const MAX_PHRASE_LENGTH = 500
export const MAX_THEME_CATEGORIES = 20
export const MAX_THEME_ITEMS = 30
const text = z.string().max(MAX_PHRASE_LENGTH)
const name = text.min(1)

/** What is said of a person, and its denial: "owns the dog", "does not own the dog". */
const predicateSchema = z.object({ yes: text, no: text })

const categorySchema = z.object({
  name,
  synonyms: z.array(name).optional(),
  /** Whoever has the item: "the dog owner". */
  subject: text,
  predicate: predicateSchema,
  /** Its items name people, so they make the best subjects. */
  person: z.boolean().optional(),
  /** Its items are the positions themselves: "the red house". */
  place: text.optional(),
  /** The phrase for an item that is not listed. */
  unlisted: text.optional(),
  /** `phrase` is the item as a sentence needs it, where that is not its name: "el perro", "roja". */
  items: z.array(z.object({ name, phrase: name.optional() })).max(MAX_THEME_ITEMS),
})

const relationKey = z.enum(WORDINGS.map(({ key }) => key))

const unitSchema = z.object({ one: text, other: text })

/** What the positions are, and how one speaks of their order. */
const settingSchema = z.object({
  intro: text,
  heading: text,
  /** The name of the axis, if `positions` label one. */
  axis: name.optional(),
  positions: z.array(text).length(MAX_POSITIONS),
  /** Whoever is at a position. */
  occupant: text,
  /** Asks for someone's position. */
  where: text,
  unit: unitSchema,
  relations: z.record(relationKey, predicateSchema),
  /** The same, said of a place: a house "is" where its owner "lives". */
  placeRelations: z.partialRecord(relationKey, predicateSchema).optional(),
})

const wordsSchema = z.object({
  setting: settingSchema,
  categories: z.array(categorySchema).min(1).max(MAX_THEME_CATEGORIES),
})

/** Both languages list the same categories and items in the same order. */
function isParallel({ en, es }: Record<Locale, ThemeWords>): boolean {
  const shape = (words: ThemeWords): string => words.categories.map(({ items }) => items.length).join()
  return shape(en) === shape(es)
}

const languages = { en: wordsSchema, es: wordsSchema }
export const themeSchema = z.object({ id: name, ...languages }).refine(isParallel)
export const ownThemeSchema = z
  .object({ name, ...languages })
  .refine(isParallel, { path: ['es', 'categories'] })

const patternKey = z.enum([
  'clause',
  'who',
  'distinct',
  'and',
  'or',
  'nor',
  'both',
  'either-predicate',
  'either-object',
  'either-subject',
  'either-clause',
  'any-predicate',
  'any-object',
  'any-clause',
  'not-both',
  'or-both',
  'not-same',
  'maybe-same',
  'maybe-one-of',
  'neither-predicate',
  'neither-object',
  'neither-subject',
  'all-different',
  'pairing',
  'all',
  'any',
  'one',
  'not-all',
  'not-any',
  'not-one',
  'always',
  'never',
])

/** What all themes share in one language, and the words for whatever a theme lacks. */
export const commonSchema = z.object({
  row: settingSchema,
  axis: settingSchema,
  /** What replaces the `axis` relations where the labels are amounts. */
  scales: z.record(z.enum(['time', 'quantity', 'tally']), z.partialRecord(relationKey, predicateSchema)),
  units: z.record(z.enum(['year', 'hour', 'minute']), unitSchema),
  names: categorySchema,
  other: categorySchema,
  numbers: z.array(text),
  patterns: z.record(patternKey, text),
})

export type Theme = z.infer<typeof themeSchema>
export type OwnTheme = z.infer<typeof ownThemeSchema>
export type ThemeWords = z.infer<typeof wordsSchema>
export type CategoryWords = z.infer<typeof categorySchema>
export type Setting = z.infer<typeof settingSchema>
export type CommonWords = z.infer<typeof commonSchema>
export type PatternKey = z.infer<typeof patternKey>

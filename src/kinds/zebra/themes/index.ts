import { hashValue } from '@/core/hash'
import { InputError, message } from '@/core/messages'
import type { Random } from '@/core/generation/random'
import type { Locale } from '@/core/messages/translator'
import en from '../../../../resources/themes/common/en.json'
import es from '../../../../resources/themes/common/es.json'
import manor from '../../../../resources/themes/manor.json'
import market from '../../../../resources/themes/market.json'
import reef from '../../../../resources/themes/reef.json'
import show from '../../../../resources/themes/show.json'
import space from '../../../../resources/themes/space.json'
import station from '../../../../resources/themes/station.json'
import street from '../../../../resources/themes/street.json'
import tower from '../../../../resources/themes/tower.json'
import type { Riddle } from '../rules/model'
import { fold } from '../rules/spelling'
import { mended } from './phrases'
import { commonSchema, themeSchema } from './schema'
import type { CategoryWords, CommonWords, OwnTheme, Theme } from './schema'

export const THEME_IDS = ['street', 'show', 'space', 'market', 'station', 'tower', 'manor', 'reef'] as const
/** The name that stands for the author's own theme. */
export const OWN_THEME = 'own'

/** The people, and the category that sets the scene, are in every riddle that has room for them. */
const LEADING_CATEGORIES = 2

function once<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

// Each is checked on first use: a run that words nothing never pays for it.
const THEMES = new Map(
  [street, show, space, market, station, tower, manor, reef].map((data) => [
    data.id,
    once(() => themeSchema.parse(data)),
  ]),
)
const COMMON = { en: once(() => commonSchema.parse(en)), es: once(() => commonSchema.parse(es)) }
const hashes = new Map<string, string>()

const mendedThemes = new WeakMap<OwnTheme, Theme>()

export function findTheme(id: string | undefined, own?: OwnTheme): Theme | undefined {
  if (id === OWN_THEME && own) {
    const theme = mendedThemes.get(own) ?? {
      id,
      en: mended(own.en, COMMON.en()),
      es: mended(own.es, COMMON.es()),
    }
    mendedThemes.set(own, theme)
    return theme
  }
  return id === undefined ? undefined : THEMES.get(id)?.()
}

function themeNamed(id: string, own?: OwnTheme): Theme {
  const theme = findTheme(id, own)
  if (!theme) throw new InputError(message('zebra-unknown-theme', { name: id, themes: THEME_IDS.join(', ') }))
  return theme
}

export function commonWords(locale: Locale): CommonWords {
  return COMMON[locale]()
}

/** Covers the shared patterns too, since they also decide a riddle's sentences. */
export function themeHash(id: string, own?: OwnTheme): string {
  if (id === OWN_THEME && own) return hashValue([own, en, es])
  const hash = hashes.get(id) ?? hashValue([themeNamed(id), en, es])
  hashes.set(id, hash)
  return hash
}

/**
 * The categories that a riddle has words for, its theme's first. Names, pets and drinks are spoken of alike
 * anywhere, so every riddle may borrow those.
 */
export function knownCategories(
  themeId: string | undefined,
  locale: Locale,
  own?: OwnTheme,
): CategoryWords[] {
  const everyday = themeNamed(THEME_IDS[0])[locale].categories.filter(({ place }) => !place)
  return [...(findTheme(themeId, own)?.[locale].categories ?? []), commonWords(locale).names, ...everyday]
}

export function findCategory(categories: readonly CategoryWords[], name: string): CategoryWords | undefined {
  const folded = fold(name)
  return categories.find((words) => fold(words.name) === folded || words.synonyms?.includes(folded))
}

/** The item's index in the category, or -1. */
export function findItem({ items }: CategoryWords, name: string): number {
  const exact = items.findIndex((item) => item.name === name)
  return exact >= 0 ? exact : items.findIndex((item) => fold(item.name) === fold(name))
}

/**
 * Draws a riddle's categories and items. The draws are the same in every language, and items keep the
 * theme's order, which has nothing to do with the solution.
 */
export function castRiddle(
  themeId: string,
  locale: Locale,
  positions: number,
  categoryCount: number,
  random: Random,
  own?: OwnTheme,
): Pick<Riddle, 'categories' | 'axis' | 'theme' | 'locale' | 'ownTheme'> {
  const { setting, categories: all } = themeNamed(themeId, own)[locale]
  const draw = <T>(choices: readonly T[], count: number): T[] => {
    const drawn = random.shuffled(choices).slice(0, count)
    return choices.filter((choice) => drawn.includes(choice))
  }
  const leading = all.slice(0, Math.min(LEADING_CATEGORIES, categoryCount))
  const chosen = [...leading, ...draw(all.slice(LEADING_CATEGORIES), categoryCount - leading.length)]
  const categories = chosen.map(({ name, items }) => ({
    name,
    items: draw(items, positions).map((item) => item.name),
  }))
  const axis = setting.axis && { name: setting.axis, labels: setting.positions.slice(0, positions) }
  return {
    categories,
    ...(axis && { axis }),
    theme: themeId,
    locale,
    ...(themeId === OWN_THEME && { ownTheme: own }),
  }
}

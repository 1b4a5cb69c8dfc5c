import { LOCALES, type Locale } from '@/core/messages/translator'
import { MAX_POSITIONS } from '../../rules/model'
import { commonWords, findCategory, findItem, findTheme, knownCategories } from '..'
import type { CategoryWords, OwnTheme, Setting, ThemeWords } from '../schema'
import { translatedCast } from '../translation'
import type { Cast } from '../../wording/phrasebook'
import { scaleOf } from '../../wording/scale'

export function blankCategory(name: string, items: readonly string[]): CategoryWords {
  return { name, subject: '', predicate: { yes: '', no: '' }, items: items.map((item) => ({ name: item })) }
}

export function copyOfTheme(id: string, name: string): OwnTheme | undefined {
  const theme = findTheme(id)
  return theme && { name, en: theme.en, es: theme.es }
}

/** A theme of exactly the riddle's categories. Those that no theme has words for are left to be worded. */
export function themeFromRiddle(cast: Cast, name: string): OwnTheme {
  return { name, en: wordsFrom(cast, 'en'), es: wordsFrom(cast, 'es') }
}

function wordsFrom(cast: Cast, locale: Locale): ThemeWords {
  const own = cast.locale ?? LOCALES[0]
  const { categories, axis } = locale === own ? cast : translatedCast(cast, locale)
  const known = knownCategories(cast.theme, locale, cast.ownTheme)
  return {
    setting: settingFrom({ ...cast, axis }, locale),
    categories: categories.map(({ name, items }) => {
      const words = findCategory(known, name)
      if (!words) return blankCategory(name, items)
      const worded = items.map((item) => {
        const index = findItem(words, item)
        const phrase = index < 0 ? words.unlisted?.split('{name}').join(item) : words.items[index].phrase
        return { name: item, ...(phrase && { phrase }) }
      })
      const { synonyms, ...phrases } = words
      return { ...phrases, name, items: worded }
    }),
  }
}

function settingFrom(cast: Cast, locale: Locale): Setting {
  const themed = findTheme(cast.theme, cast.ownTheme)?.[locale].setting
  const { setting } = scaleOf(cast, themed, commonWords(locale))
  const { axis } = cast
  if (!axis || axis.labels.every((label, index) => setting === themed && label === setting.positions[index]))
    return setting
  const positions = Array.from({ length: MAX_POSITIONS }, (_, index) => axis.labels.at(index) ?? '')
  return { ...setting, axis: axis.name, positions }
}

import { message, type Message } from '@/core/messages'
import type { Locale } from '@/core/messages/translator'
import { commonWords, findCategory } from './index'
import type { Riddle } from '../rules/model'
import { categoryNameFault, itemFault } from '../rules/validate'
import { categoryPhrases, phraseFault, settingPhrases, type Phrase } from './phrases'
import type { OwnTheme, ThemeWords } from './schema'

function faultsOf(phrases: readonly Phrase[], category?: string): Message[] {
  return phrases.flatMap((phrase) => {
    const fault = phraseFault(phrase)
    if (!fault) return []
    const args = { phrase: phrase.label, fault }
    return category === undefined
      ? [message('zebra-own-fault', args)]
      : [message('zebra-own-category-fault', { ...args, category })]
  })
}

/** What is wrong with the names of the first `count` positions. */
function positionFaults({ setting }: ThemeWords, count: number): Message[] {
  return setting.positions.slice(0, count).flatMap((label, index) => {
    const isSound = label !== '' && setting.positions.indexOf(label) === index
    return isSound ? [] : [message('zebra-own-position', { number: index + 1 })]
  })
}

/** The faults in the phrases that a riddle uses: those of its language, its positions and its categories. */
export function themeFaults(
  theme: OwnTheme,
  {
    locale = 'en',
    positions,
    categories,
    axis,
  }: Pick<Riddle, 'locale' | 'positions' | 'categories' | 'axis'>,
): Message[] {
  const [words, common] = [theme[locale], commonWords(locale)]
  const used = new Set(categories.map(({ name }) => findCategory(words.categories, name)))
  return [
    ...faultsOf(settingPhrases(words, common)),
    ...(axis ? [] : positionFaults(words, positions)),
    ...words.categories.flatMap((category, index) =>
      used.has(category) ? faultsOf(categoryPhrases(words, common, index), category.name) : [],
    ),
  ]
}

/** Why the theme cannot give a riddle of this size. Any of its categories may be drawn, so all must be sound. */
export function castingFault(
  theme: OwnTheme,
  locale: Locale,
  positions: number,
  categoryCount: number,
): Message | undefined {
  const categories = theme[locale].categories.map(({ name, items }) => ({
    name,
    items: items.map((item) => item.name),
  }))
  if (categories.length < categoryCount)
    return message('zebra-own-few-categories', { count: categories.length, wanted: categoryCount })
  const listFaults = categories.flatMap(({ name, items }, index) => [
    categoryNameFault(name, categories.slice(0, index)),
    ...items.map((item, at) => itemFault(name, item, items.slice(0, at))),
    items.length < positions
      ? message('zebra-own-few-items', { name, count: items.length, positions })
      : undefined,
  ])
  return [...listFaults, ...themeFaults(theme, { locale, positions, categories })].find((fault) => fault)
}

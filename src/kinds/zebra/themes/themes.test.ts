import { expect, test } from 'vitest'
import { InputError } from '@/core/messages'
import { Random } from '@/core/generation/random'
import { LOCALES } from '@/core/messages/translator'
import { castRiddle, findTheme, THEME_IDS, themeHash } from './index'
import { entitiesOf } from '../rules/model'
import { validateRiddle } from '../rules/validate'
import { sentencesOf } from '../wording'
import { castingFault } from './faults'
import { translatedCast } from './translation'

test.each(THEME_IDS)('%s fills the largest riddle, with the same draws in both languages', (id) => {
  const [english, spanish] = LOCALES.map((locale) => castRiddle(id, locale, 10, 10, new Random('a')))
  expect(validateRiddle({ kind: 'zebra', positions: 10, clues: [], ...english })).toEqual([])
  expect(english.categories).toHaveLength(10)
  expect(translatedCast(english, 'es')).toEqual({ categories: spanish.categories, axis: spanish.axis })
})

test.each(THEME_IDS)('%s begins with its people, and has its own words for every item', (id) => {
  for (const locale of LOCALES) {
    const { categories } = findTheme(id)![locale]
    expect(castingFault({ name: id, ...findTheme(id)! }, locale, 10, 10)).toBeUndefined()
    expect(categories[0].person).toBe(true)
    const names = categories.flatMap(({ items }) => items.map(({ name }) => name.toLowerCase()))
    expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([])
    const cast = castRiddle(id, locale, 10, 10, new Random('b'))
    const clues = entitiesOf(cast.categories).map((a) => ({ type: 'different', a, b: a }))
    expect(sentencesOf({ kind: 'zebra', positions: 10, clues, ...cast }).join()).not.toMatch(
      /[“«{]| (de|a) el /,
    )
  }
})

test('each theme has its own hash, and an unknown one is refused', () => {
  expect(new Set(THEME_IDS.map(themeHash)).size).toBe(THEME_IDS.length)
  expect(() => themeHash('constructor')).toThrow(InputError)
})

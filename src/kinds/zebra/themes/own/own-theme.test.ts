import { expect, test } from 'vitest'
import { generate } from '@/core/generation'
import { coreCatalog } from '@/core/locales'
import { InputError } from '@/core/messages'
import { runGates } from '@/core/gates/run'
import { createTranslator, LOCALES } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { zebra } from '../..'
import { readThemeFile, writeThemeFile } from '../file'
import { compileDraft, toDraft } from '../../rules/draft'
import { readSource } from '../../notation'
import { addCategory, setLanguage, setTheme } from '../../notation/edits'
import { commonWords, THEME_IDS, themeHash } from '..'
import { categoryPhrases, relationPhrases, settingPhrases, withCategory, withSetting } from '../phrases'
import { introOf } from '../../wording'
import * as edits from './edits'
import { examplesOf } from './preview'
import { copyOfTheme, themeFromRiddle } from './start'

const translators = LOCALES.map((locale) => createTranslator(locale, [coreCatalog, zebra.catalog]))
const [t] = translators
const street = copyOfTheme('street', 'Mine')!
const TEXT = 'theme: own\nnationality: Dane, Swede\npet: cat, dog\nDane = cat\nDane directly left of dog\n'
const feeding = { ...street, en: withCategory(street.en, 2, { subject: 'the {phrase} feeder' }) }
const sentences = (draft) => compileDraft(draft).candidate!.puzzle.clues.map(({ text }) => text)
const problems = (draft) => compileDraft(draft).problems.map(({ message }) => t(message))
const generated = (params) =>
  finish(generate(zebra, { params: zebra.schemas.params.parse(params), seed: 'a', index: 0 }, undefined))

test('an own theme words the clues, in either language', () => {
  expect(sentences({ text: TEXT, ownTheme: feeding })[1]).toBe(
    'The Dane lives directly to the left of the dog feeder.',
  )
  expect(sentences({ text: setLanguage(TEXT, 'es', feeding), ownTheme: feeding })[0]).toBe(
    'El danés tiene el gato.',
  )
})

test('a missing phrase is named and blocks publishing, while the riddle is still read and worded', () => {
  const draft = { text: TEXT, ownTheme: { ...street, en: withCategory(street.en, 2, { subject: '' }) } }
  expect(problems(draft)).toEqual(['The theme’s phrase “Whoever has the item” for “pet” is missing.'])
  expect(sentences(draft)[1]).toContain('the person with the pet “dog”')
  expect(finish(runGates(zebra, compileDraft(draft).candidate!, undefined)).type).toBe('withheld')
  expect(problems({ ...draft, text: setLanguage(TEXT, 'es', draft.ownTheme) })).toEqual([])
  expect(problems({ ...draft, text: 'theme: own\ncolor: red, blue' })).toEqual([])
})

test.each(['', ' ', 'says nothing', 'has {constructor} and {b}'])(
  'any phrase may be "%s" without breaking a sentence',
  (text) => {
    const common = commonWords('en')
    for (const phrase of [...settingPhrases(street.en, common), ...categoryPhrases(street.en, common, 1)]) {
      const ownTheme = { ...street, en: phrase.write(street.en, text) }
      expect(
        examplesOf(ownTheme, 'en', 1)
          .flatMap((example) => example.sentences)
          .join(),
      ).not.toMatch(/[{}]/)
      const found = compileDraft({ text: 'theme: own\ncolor: red, blue', ownTheme }).problems
      const isFaulty = text.trim()
        ? text.includes('{') || phrase.needs.length > 0
        : phrase.plain !== undefined
      expect(found.length > 0).toBe(isFaulty)
      const words = [
        ...found.map(({ message }) => message),
        phrase.label,
        ...phrase.slots.map((slot) => `zebra-slot-${slot}`),
      ]
      for (const translate of translators)
        expect(words.map((word) => translate(word)).join()).not.toContain('zebra-')
    }
  },
)

test('"after" may not read like "before"', () => {
  const { relations } = street.en.setting
  const en = withSetting(street.en, { relations: { ...relations, after: relations.before } })
  expect(problems({ text: TEXT, ownTheme: { ...street, en } })[0]).toContain('reads the same as its opposite')
})

test.each([
  `theme: street\ncolor: lilac, red\npet: cat, newt\nlilac = newt\nred at 1`,
  `tema: street\nidioma: es\ncolor: lila, rojo\nmascota: gato, tritón\nlila = tritón`,
  `name: Al, Bo, Cy\nfee (axis): $2, $4, $6\nAl 2 before Bo\nCy at $4`,
  `name: Al, Bo, Cy\nday (axis): Mon, Tue, Wed\nAl 2 before Bo`,
  `theme: market\nshopper: Abel, Nora\nprice (axis): $7, $9\nAbel directly before Nora`,
])('a theme made from a riddle keeps its sentences (%#)', (text) => {
  const ownTheme = themeFromRiddle(readSource(text).riddle!, 'Mine')
  const draft = { text: setTheme(text, 'own'), ownTheme: readThemeFile(writeThemeFile(ownTheme), 'a.json') }
  expect(sentences(draft)).toEqual(sentences({ text }))
  expect(problems(draft)).toEqual([])
})

test('a category that no theme knows is left to be worded', () => {
  const ownTheme = themeFromRiddle(readSource('hat: cap, fez').riddle!, 'Hats')
  expect(problems({ text: 'theme: own\nhat: cap, fez', ownTheme })).toHaveLength(3)
  expect(addCategory('theme: own\nhat: cap, fez', undefined, ownTheme)).toContain(
    'nationality: Brazilian, Dane',
  )
})

test('the riddle follows what is renamed in its theme, and nothing else', () => {
  const follow = (after, before = street, text = TEXT) => edits.followRenames(text, before, after)
  expect(follow(edits.setThemeItem(street, 'en', 2, 0, { name: 'lynx' }))).toBe(
    TEXT.replaceAll('cat', 'lynx'),
  )
  expect(follow(edits.renameThemeCategory(street, 'en', 2, 'Beast'))).toBe(TEXT.replace('pet', 'Beast'))
  expect(follow(edits.renameThemeCategory(street, 'es', 2, 'bicho'))).toBe(TEXT)
  expect(follow(edits.removeThemeItem(street, 2, 0))).toBe(TEXT)
  expect(follow(edits.removeThemeCategory(street, 1))).toBe(TEXT)
  expect(() => edits.addThemeCategory(street, 'Pet', [])).toThrow(InputError)
  expect(() => edits.addThemeItem(street, 2, 'cat')).toThrow(InputError)
})

test('a riddle generated from an own theme keeps its words through JSON, and its recipe has the hash', () => {
  const ownTheme = { ...feeding, en: withSetting(feeding.en, { intro: 'Welcome, all {count}.' }) }
  const { entry } = generated({ theme: 'own', ownTheme })
  expect(entry.recipe.sources.theme).toBe(themeHash('own', ownTheme))
  expect(entry.recipe.sources.theme).not.toBe(themeHash('own', street))
  const draft = toDraft({ puzzle: zebra.schemas.puzzle.parse(JSON.parse(JSON.stringify(entry.puzzle))) })
  expect(draft.text).not.toContain('"')
  expect(compileDraft(draft).candidate!.puzzle).toEqual(entry.puzzle)
  expect(introOf(entry.puzzle)).toMatch(/^Welcome, all five\./)
})

test('generating from a theme that is too small or unfinished is refused with the reason', () => {
  const ownTheme = themeFromRiddle(
    readSource('name: A, B, C, D\npet: cat, dog, fox, hen\ndrink: tea, milk, soda, water').riddle!,
    'Small',
  )
  const refusal = generated({ theme: 'own', ownTheme })
  expect(t(refusal.reason)).toBe('The riddle needs 4 categories, and the theme has only 3.')
  expect(refusal.nearest).toMatchObject({ positions: 4, categories: 3 })
  const unfinished = edits.addThemeCategory(street, 'hat', [...'abcde'])
  expect(t(generated({ theme: 'own', ownTheme: unfinished }).reason)).toContain('for “hat” is missing')
  expect(generated({ theme: 'own' }).reason.key).toBe('zebra-own-not-given')
})

test.each(THEME_IDS)('the preview of %s has a different sentence for everything', (id) => {
  for (const locale of LOCALES) {
    const said = examplesOf(copyOfTheme(id, id)!, locale, 0).flatMap((example) => example.sentences)
    expect(new Set(said).size).toBe(said.length)
  }
})

test('a file that is no theme is refused by name', () => {
  const newer = writeThemeFile(street).replace('"formatVersion": 1', '"formatVersion": 2')
  const uneven = writeThemeFile({ ...street, es: edits.removeThemeCategory(street, 0).es })
  for (const text of ['', '[]', '{"format": "gridwright-bundle"}', newer, uneven]) {
    expect(() => readThemeFile(text, 'mine.json')).toThrow(
      expect.objectContaining({
        reason: { key: 'place', args: expect.objectContaining({ place: 'mine.json' }) },
      }),
    )
  }
})

test('the preview shows each phrase of the page being edited', () => {
  for (const phrase of relationPhrases(street.en, commonWords('en'), 'relations')) {
    const examples = examplesOf(
      { ...street, en: phrase.write(street.en, `${phrase.text} indeed`) },
      'en',
      'relations',
    )
    expect(examples.find(({ topic }) => topic === phrase.topic)!.sentences.join()).toContain('indeed')
  }
  expect(
    examplesOf(street, 'en', 'placeRelations').find(({ topic }) => topic === 'adjacent')!.sentences[0],
  ).toBe('The blue house is next to the brown house.')
})

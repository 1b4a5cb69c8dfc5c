import { groupBy } from '@/core/group-by'
import { LOCALES, type Locale } from '@/core/messages/translator'
import { NOTATIONS, type RelationWord } from '../rules/relation-table'
import { foldAccents } from '../rules/spelling'
import type { Token } from './lexer'

/** Every spelling is read in every riddle. The first of the riddle's language is the one printed. */
const GRAMMAR = {
  theme: { en: ['theme'], es: ['tema'] },
  language: { en: ['language'], es: ['idioma'] },
  axis: { en: ['axis'], es: ['eje'] },
  ask: { en: ['ask'], es: ['pregunta'] },
  foothold: { en: ['foothold'], es: ['apoyo'] },
  confirmed: { en: ['confirmed'], es: ['confirmada'] },
  locked: { en: ['locked'], es: ['fija'] },

  not: { en: ['not'], es: ['no'] },
  and: { en: ['and'], es: ['y', 'e'] },
  or: { en: ['or'], es: ['o', 'u'] },
  either: { en: ['either'], es: ['o bien'] },
  'or-else': { en: ['or'], es: ['o bien', 'o', 'u'] },
  all: { en: ['all of'], es: ['se cumplen todas'] },
  any: { en: ['any of'], es: ['se cumple alguna'] },
  one: { en: ['one of'], es: ['se cumple solo una', 'se cumple sólo una'] },
  'all-different': { en: ['all different'], es: ['todos distintos'] },

  is: { en: ['is'], es: ['es', 'está'] },
  position: { en: ['position'], es: ['posición', 'la posición'] },
  exactly: { en: ['exactly'], es: ['a', 'exactamente'] },
} as const satisfies Record<string, Record<Locale, readonly string[]>>

export type Keyword = keyof typeof GRAMMAR | RelationWord

const SPELLINGS: Readonly<Record<string, Record<Locale, readonly string[]>>> = {
  ...GRAMMAR,
  ...Object.fromEntries(NOTATIONS.map((way) => [way.word, way])),
}

/** What may open a line or a statement. A name that starts like one of these needs quotes. */
export const OPENERS = [
  'ask',
  'foothold',
  'locked',
  'not',
  'either',
  'all',
  'any',
  'one',
  'all-different',
] as const

export function spellingsOf(keyword: Keyword, locale: Locale): readonly string[] {
  return SPELLINGS[keyword][locale]
}

export function spell(keyword: Keyword, locale: Locale): string {
  return SPELLINGS[keyword][locale][0]
}

interface Phrase {
  readonly keyword: string
  readonly words: readonly string[]
}

/** Accents may be left out. */
const ALL_PHRASES = Object.entries(SPELLINGS).flatMap(([keyword, spellings]): Phrase[] => {
  const texts = LOCALES.flatMap((locale) => spellings[locale].flatMap((text) => [text, foldAccents(text)]))
  return [...new Set(texts)].map((text) => ({ keyword, words: text.split(' ') }))
})
/** By first word, longest first. */
const PHRASES = groupBy(
  ALL_PHRASES.toSorted((a, b) => b.words.length - a.words.length),
  ({ words }) => words[0],
)
const WORDS = new Set(ALL_PHRASES.flatMap(({ words }) => words))

/** Whether a folded word is part of any keyword. */
export function isKeywordPart(word: string): boolean {
  return WORDS.has(word)
}

/** The longest of the `wanted` keywords that starts at a token. */
export function keywordAt<K extends Keyword>(
  tokens: readonly Pick<Token, 'key'>[],
  index: number,
  wanted: readonly K[],
): { keyword: K; length: number } | undefined {
  for (const phrase of PHRASES.get(tokens.at(index)?.key ?? '') ?? []) {
    const keyword = wanted.find((candidate) => candidate === phrase.keyword)
    if (keyword && phrase.words.every((word, offset) => tokens.at(index + offset)?.key === word)) {
      return { keyword, length: phrase.words.length }
    }
  }
  return undefined
}

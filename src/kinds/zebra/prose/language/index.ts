import type { Locale } from '@/core/messages/translator'
import { keysIn, singular, type Word } from '../words'
import { english } from './en'
import { spanish } from './es'
import type { Group, Mark, Phrases, Place, Poles, Sense, Vocabulary } from './vocabulary'

export interface Direction {
  readonly sense: Sense
  /** 1 points up the scale: right, later, more. */
  readonly sign: 1 | -1
}

/** What a phrase may mean, whatever the riddle. */
export type Meaning =
  | { readonly type: Mark | 'idle' | 'risky' }
  | { readonly type: 'group'; readonly group: Group }
  | { readonly type: 'place'; readonly place: Place }
  | ({ readonly type: 'preposition' | 'comparative' | 'superlative' } & Direction)

/** Finds the longest of its phrases that starts at a word. */
class PhraseTable<T> {
  private readonly entries = new Map<string, T[]>()
  /** The phrases that a longer one begins with. */
  private readonly beginnings = new Set<string>()

  add(phrases: Phrases, value: T): this {
    for (const phrase of phrases.split('|').flatMap(expanded)) {
      const key = spelling(phrase)
      for (const { index } of key.matchAll(/ (?!$)/g)) this.beginnings.add(key.slice(0, index + 1))
      const values = this.entries.get(key) ?? []
      if (!values.includes(value)) this.entries.set(key, [...values, value])
    }
    return this
  }

  at(words: readonly Word[], start: number): { values: readonly T[]; end: number } | undefined {
    let found: { values: T[]; end: number } | undefined
    let key = ''
    for (let end = start + 1; end <= words.length; end++) {
      key += `${words[end - 1].key} `
      const values = this.entries.get(key)
      if (values) found = { values, end }
      if (!this.beginnings.has(key)) break
    }
    return found
  }
}

function spelling(phrase: string): string {
  return `${keysIn(phrase).join(' ')} `
}

function expanded(phrase: string): string[] {
  const choice = /\(([^()]*)\)/.exec(phrase)
  if (!choice) return [phrase]
  return choice[1].split('/').flatMap((word) => expanded(phrase.replace(choice[0], word)))
}

type WordClass = 'common' | 'determiners' | 'relatives' | 'copulas' | 'pronouns' | 'people' | 'slots' | 'rows'

export interface Language extends Readonly<Record<WordClass, ReadonlySet<string>>> {
  readonly locale: Locale
  readonly meanings: PhraseTable<Meaning>
  readonly counted: PhraseTable<'start' | 'end'>
  readonly scene: PhraseTable<true>
}

function entriesOf<K extends string, V>(record: Partial<Record<K, V>>): [K, V][] {
  const entries: [K, V][] = []
  for (const key in record) if (record[key] !== undefined) entries.push([key, record[key]])
  return entries
}

function compile(locale: Locale, vocabulary: Vocabulary): Language {
  const meanings = new PhraseTable<Meaning>()
  const addPoles = (type: 'preposition' | 'comparative' | 'superlative', poles: Poles): void => {
    for (const [sense, [down, up]] of entriesOf(poles)) {
      meanings.add(down, { type, sense, sign: -1 }).add(up, { type, sense, sign: 1 })
    }
  }
  for (const [type, phrases] of entriesOf(vocabulary.marks)) meanings.add(phrases, { type })
  for (const [group, phrases] of entriesOf(vocabulary.groups)) meanings.add(phrases, { type: 'group', group })
  for (const [place, phrases] of entriesOf(vocabulary.places)) meanings.add(phrases, { type: 'place', place })
  addPoles('preposition', vocabulary.prepositions)
  addPoles('comparative', vocabulary.comparatives)
  addPoles('superlative', vocabulary.superlatives)
  meanings.add(vocabulary.idle, { type: 'idle' }).add(vocabulary.risky, { type: 'risky' })
  const set = (name: WordClass): Set<string> => new Set(vocabulary[name].split(/\s+/))
  return {
    locale,
    meanings,
    counted: new PhraseTable<'start' | 'end'>()
      .add(vocabulary.counted[0], 'start')
      .add(vocabulary.counted[1], 'end'),
    scene: new PhraseTable<true>().add(vocabulary.scene, true),
    common: set('common'),
    determiners: set('determiners'),
    relatives: set('relatives'),
    copulas: set('copulas'),
    pronouns: set('pronouns'),
    people: set('people'),
    slots: new Set([...set('slots')].map(singular)),
    rows: set('rows'),
  }
}

let languages: Readonly<Record<Locale, Language>> | undefined

/** The language whose common words are the more frequent, or else the one given. */
export function languageOf(words: readonly Word[], fallback: Locale = 'en'): Language {
  const { en, es } = (languages ??= { en: compile('en', english), es: compile('es', spanish) })
  const lead = words.reduce(
    (sum, { key }) => sum + Number(en.common.has(key)) - Number(es.common.has(key)),
    0,
  )
  return lead === 0 ? languages[fallback] : lead > 0 ? en : es
}

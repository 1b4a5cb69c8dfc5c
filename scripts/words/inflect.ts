import { readList } from './packages'

export type Form = 'plural' | 'third' | 'past' | 'participle' | 'gerund' | 'comparative' | 'superlative'

const VERB_PREFIX = /^(?:out|over|under|re|un|mis|fore|with|up|pre|off|in|inter|baby|side|proof|type)/
/** They look like a prefix on an irregular verb, and are regular. */
const REGULAR_VERBS = new Set(['relay', 'outfit', 'refit', 'relight', 'rebid', 'inring', 'foreground'])
const COMPOUND_PLURAL =
  /(?<!hu|ger|ro|sha|talis|otto|cai)man$|(?:child|wife|knife|shelf|wolf|tooth|leaf|fish|craft)$/
const SHORT_VOWEL_END = /(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/
const ONE_SYLLABLE = /^(?:[^aeiouy]|qu|^y)*[aeiou][^aeiouy]$/

/** English inflection of single lower-case words. The spelling list settles what rules cannot, such as doubling. */
export class Inflector {
  private readonly verbs = new Map(readList('irregular-verbs').map(([base, ...forms]) => [base, forms]))
  private readonly plurals = new Map(readList('irregular-plurals').map(([one, many]) => [one, many]))

  constructor(private readonly isWord: (word: string) => boolean) {}

  inflect(word: string, form: Form): string {
    switch (form) {
      case 'plural':
        return this.plural(word)
      case 'third':
        return word === 'be' ? 'is' : word === 'have' ? 'has' : this.withS(word)
      case 'past':
        return this.irregularVerb(word, 0) ?? this.withSuffix(word, 'ed')
      case 'participle':
        return this.irregularVerb(word, 1) ?? this.withSuffix(word, 'ed')
      case 'gerund':
        return this.gerund(word)
      case 'comparative':
        return this.withSuffix(word, 'er')
      case 'superlative':
        return this.withSuffix(word, 'est')
    }
  }

  private plural(word: string): string {
    const ending = COMPOUND_PLURAL.exec(word)?.[0] ?? word
    const irregular = ending === 'craft' && word !== ending ? ending : this.plurals.get(ending)
    return irregular ? word.slice(0, -ending.length) + irregular : this.withS(word)
  }

  private withS(word: string): string {
    if (/(?:[^aeiou]|qu)y$/.test(word)) return `${word.slice(0, -1)}ies`
    if (/(?:^|[^aeiou])[aeiou]z$/.test(word)) return `${word}zes`
    if (/(?:[sxz]|sh)$/.test(word)) return `${word}es`
    if (word.endsWith('ch')) return this.isWord(`${word}s`) ? `${word}s` : `${word}es`
    const takesEs = /[^aeiou]o$/.test(word) && this.isWord(`${word}es`) && !this.isWord(`${word}e`)
    return takesEs || word === 'do' ? `${word}es` : `${word}s`
  }

  private irregularVerb(word: string, index: number): string | undefined {
    const prefix = this.verbs.has(word) || REGULAR_VERBS.has(word) ? '' : (VERB_PREFIX.exec(word)?.[0] ?? '')
    const form = this.verbs.get(word.slice(prefix.length))?.[index]
    return form && prefix + form
  }

  private gerund(word: string): string {
    if (word.endsWith('ie')) return `${word.slice(0, -2)}ying`
    return /(?:^b|^sing|[eoy])e$/.test(word) ? `${word}ing` : this.withSuffix(word, 'ing')
  }

  private withSuffix(word: string, suffix: string): string {
    if (word.endsWith('e')) return word.slice(0, -1) + suffix
    if (/[^aeiou]y$/.test(word) && suffix !== 'ing') return `${word.slice(0, -1)}i${suffix}`
    if (!SHORT_VOWEL_END.test(word)) return word + suffix
    const doubled = word + (word.endsWith('c') ? 'k' : word.slice(-1)) + suffix
    const doubles = ONE_SYLLABLE.test(word) || (this.isWord(doubled) && !this.isWord(word + suffix))
    return doubles ? doubled : word + suffix
  }
}

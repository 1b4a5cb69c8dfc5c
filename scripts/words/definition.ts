// A definition is a clue that knows its part of speech, so that it can follow its word into the plural or the past.

import type { Form, Inflector } from './inflect'

/** n: a noun with a plural. v: a verb. a: an adjective with -er and -est. x: never inflected. */
export type Tag = 'n' | 'v' | 'a' | 'x'

export interface Definition {
  readonly tag: Tag
  /** A `*` marks each word to inflect, where the usual head is the wrong one. */
  readonly text: string
}

export const FORMS: Readonly<Record<Tag, readonly Form[]>> = {
  n: ['plural'],
  v: ['third', 'past', 'participle', 'gerund'],
  a: ['comparative', 'superlative'],
  x: [],
}

/** What follows a noun's head: "Tool | for digging". */
const AFTER_HEAD = new Set(
  `of for in on with that who at to from by under near between without over after about like as into through
  around before behind above below beside along across against among off during within beyond per where when whose
  which out used made worn having`.split(/\s+/),
)
const EXAMPLES = /^[\w-]+ or [\w-]+(?:, (?:for example|informally))?$/
const ONE_EXAMPLE = ', for one'
const RELATIVE = new Set(['that', 'who', 'which'])
const TENSELESS = /^(?:can|may|might|must|will|could|you|you['’]\w+|one|a|an|the)$/
const PLURAL_VERB = new Map([
  ['is', 'are'],
  ['has', 'have'],
  ['was', 'were'],
  ['does', 'do'],
  ['goes', 'go'],
])

export function plainText({ text }: Definition): string {
  return text.replaceAll('*', '')
}

export class ClueInflector {
  constructor(
    private readonly words: Inflector,
    private readonly isWord: (word: string) => boolean,
  ) {}

  /** The clue for an inflected answer, or undefined if it cannot be made to agree. */
  inflect({ tag, text }: Definition, form: Form): string | undefined {
    if (tag === 'a') return this.compare(text, form)
    // Examples stay singular: METALS is "Iron and tin", and BEAGLES is "Snoopy and others".
    if (tag === 'n' && EXAMPLES.test(text)) return text.replace(' or ', ' and ')
    if (tag === 'n' && text.endsWith(ONE_EXAMPLE)) return text.replace(ONE_EXAMPLE, ' and others')
    const tokens = text.split(' ')
    const marked = tokens.flatMap((token, index) => (token.includes('*') ? [index] : []))
    const heads = marked.length > 0 ? marked : tag === 'v' ? this.verbHeads(tokens) : [nounHead(tokens)]
    const result: (string | undefined)[] = tokens.map((token, index) =>
      heads.includes(index) ? this.inflectToken(token, form) : token,
    )
    if (tag === 'n') {
      const relative = tokens.findIndex((token) => RELATIVE.has(token))
      if (relative > 0 && relative !== Math.max(...heads) + 1) return undefined
      if (relative > 0) result[relative + 1] = this.pluralVerb(tokens.slice(relative + 1))
      if (/\b(?:its|itself|his|her|\w+'s own)\b|^An? /.test(text)) return undefined
    }
    return result.includes(undefined) ? undefined : result.join(' ')
  }

  /** The first word, or the one after an adverb, and its partner in "Twist and turn". */
  private verbHeads(tokens: readonly string[]): number[] {
    const first = tokens[0].toLowerCase()
    if (first.endsWith('ly') && !this.isWord(`${first}ing`)) return [1]
    return tokens[1] === 'and' || tokens[1] === 'or' ? [0, 2] : [0]
  }

  /** Inflects the marked part of a token, or else its last run of letters, keeping its capital. */
  private inflectToken(token: string, form: Form): string | undefined {
    const match = /\*(\p{L}+)/u.exec(token) ?? /(\p{L}+)(?=\P{L}*$)/u.exec(token)
    if (!match) return undefined
    const word = match[1].toLowerCase()
    const inflected = word === 'one' && form === 'plural' ? 'ones' : this.words.inflect(word, form)
    const isName = match[1] !== word && !this.isWord(word)
    const isDoer = form === 'plural' && word.endsWith('er')
    if (!this.isWord(inflected) && !isName && !isDoer) return undefined
    const isAcronym = /^\p{Lu}{2,}$/u.test(match[1])
    const cased = isAcronym ? `${match[1]}s` : match[1] === word ? inflected : capitalize(inflected)
    return token.slice(0, match.index) + cased + token.slice(match.index + match[0].length)
  }

  /** The first word of a relative clause, once its subject is plural. */
  private pluralVerb(clause: readonly string[]): string | undefined {
    const [verb, ...rest] = clause
    if (rest.some((word) => /^(?:and|or|but|is|has|it)$/.test(word))) return undefined
    if (TENSELESS.test(verb) || verb.endsWith('ed')) return verb
    const bases = [verb.slice(0, -1), verb.slice(0, -2), `${verb.slice(0, -3)}y`]
    return (
      PLURAL_VERB.get(verb) ??
      bases.find((base) => this.isWord(base) && this.words.inflect(base, 'third') === verb)
    )
  }

  private compare(text: string, form: Form): string | undefined {
    const [more, less] = form === 'comparative' ? ['More', 'Less'] : ['Most', 'Least']
    const opposite = /^(?:Not|Far from|Hardly) (.*)/.exec(text)
    if (opposite) return `${less} ${opposite[1]}`
    const lower = text[0].toLowerCase() + text.slice(1)
    if (lower.includes(' ') && !lower.startsWith('like ')) return undefined
    const takesEnding =
      /^[a-z]+$/.test(lower) && (lower.endsWith('y') || /^[^aeiou]*[aeiou]+[^aeiou]*e?$/.test(lower))
    const known = takesEnding && this.isWord(this.words.inflect(lower, 'superlative'))
    return known ? capitalize(this.words.inflect(lower, form)) : `${more} ${lower}`
  }
}

/** The word before the first modifier, or else the last. */
function nounHead(tokens: readonly string[]): number {
  // The comma of "Moment, for short" ends the phrase, and that of "Small, low island" does not.
  const isAside = (index: number): boolean =>
    tokens[index - 1].endsWith(':') ||
    (tokens[index - 1].endsWith(',') && (index === tokens.length - 1 || tokens[index] === 'so'))
  const next = tokens.findIndex(
    (token, index) => index > 0 && (AFTER_HEAD.has(token) || token.startsWith('(') || isAside(index)),
  )
  return (next < 0 ? tokens.length : next) - 1
}

export function capitalize(text: string): string {
  return text[0].toUpperCase() + text.slice(1)
}

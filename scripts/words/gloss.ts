// Makes clues from WordNet. It takes only a word's usual sense and only whole phrases, and otherwise gives none.

import { capitalize, type Definition, type Tag } from './definition'
import { readList } from './packages'
import type { PartOfSpeech, Sense } from './wordnet'

const LONGEST = 52
const TAG_OF: Readonly<Record<PartOfSpeech, Tag>> = { noun: 'n', verb: 'v', adj: 'x', adv: 'x' }
/** A definition is whole without what follows these. */
const ASIDE =
  /,? (?:especially|usually|typically|often|such as|as in|as by|as if|as for|as of|as with|e\.g\.|esp\.)(?= ).*/
const LOOSE_END =
  /\b(?:a|an|the|of|or|and|to|in|is|are|that|which|as|for|with|by|from|but|not|used|very|more|be|at|on)$/
const LEXICOGRAPHY =
  /\b(?:genus|genera|family|order|any|various|several|numerous|term|used (?:of|as|especially|in|with)|etc|relating|pertaining|characteristic of)\b/
const MODIFIER_ONLY = /^(?:\w+ing|large|small|\w+ly)$/

export class Glosses {
  private readonly sensitive = new Set(readList('sensitive').flat())

  constructor(
    private readonly senses: ReadonlyMap<string, readonly Sense[]>,
    private readonly isFamiliar: (word: string) => boolean,
  ) {}

  definitionsOf(word: string): Definition[] {
    const senses = (this.senses.get(word) ?? []).filter(({ synonyms }) => synonyms.includes(word))
    if (senses.length === 0 || senses[0].unfit || this.isSensitive(senses[0])) return []
    // The first sense of each part of speech, so that a noun's verb forms have clues too.
    const firsts = senses.filter(
      (sense, index) => senses.findIndex(({ part }) => part === sense.part) === index,
    )
    return firsts
      .filter((sense) => !sense.unfit && !this.isSensitive(sense))
      .flatMap((sense) =>
        this.wordings(word, sense).map((text) => ({ tag: TAG_OF[sense.part], text: capitalize(text) })),
      )
  }

  /** How often WordNet's tagged texts use a word or phrase. */
  countOf(word: string): number {
    return (this.senses.get(word) ?? []).reduce((sum, { count }) => sum + count, 0)
  }

  phrases(): string[] {
    return [...this.senses.keys()].filter((lemma) => /^[a-z]+ [a-z]+$/.test(lemma))
  }

  private isSensitive({ gloss }: Sense): boolean {
    const words = gloss.split('"')[0].match(/[a-z]+/g) ?? []
    return words.some(
      (word) =>
        this.sensitive.has(word) || this.sensitive.has(word.replace(/s$/, '')) || word.startsWith('sex'),
    )
  }

  private wordings(word: string, sense: Sense): string[] {
    const clause = shorten(sense.gloss, sense.part)
    const synonyms = sense.synonyms.filter((other) => other !== word && this.means(other, sense))
    const phrases = clause === undefined ? [] : [clause]
    const short = phrases.filter((phrase) => phrase.length <= 36)
    return [...new Set([...short, ...synonyms.slice(0, 2), ...phrases])].filter((text) =>
      (text.match(/\b[a-z]+/g) ?? []).every(this.isFamiliar),
    )
  }

  /** Whether a reader would take a synonym in this sense. */
  private means(synonym: string, { gloss }: Sense): boolean {
    return /^[a-z]+(?: [a-z]+)?$/.test(synonym) && this.senses.get(synonym)?.[0].gloss === gloss
  }
}

function shorten(gloss: string, part: PartOfSpeech): string | undefined {
  const first = gloss.split(/[;:]|"/)[0]
  const bare = first
    .replace(/\s*\([^)]*\)/g, '')
    .replace(/\s+/g, ' ')
    .trim()
  const whole = bare.replace(ASIDE, '')
  // A cut straight after a short opening, as in "small usually yellow bird", leaves no phrase.
  if (whole !== bare && (whole.split(' ').length < 4 || MODIFIER_ONLY.test(whole.split(' ').at(-1) ?? '')))
    return undefined
  const text = whole
    .replace(part === 'verb' ? /^to / : /^(?:an?|the) (?!(?:lot|few|great deal|little)\b)/, '')
    .replace(/^(?:someone|somebody|person) who\b/, 'one who')
  const broken = LOOSE_END.test(text) || LEXICOGRAPHY.test(text) || !/^[a-zA-Z][a-zA-Z ,'-]+[a-z]$/.test(text)
  if (broken || text.length > LONGEST) return undefined
  // "Make or become hot" has two verbs to inflect, and a longer choice may hide more.
  if (part !== 'verb') return text
  if (/^\w+ (?:or|and) /.test(text))
    return text
      .replace(/^(\w+) (or|and) /, '*$1 $2 *')
      .replace(/^\*(\w)/, (_, letter: string) => `*${letter.toUpperCase()}`)
  return /\b(?:or|and)\b|,|^\w+ly /.test(text) ? undefined : text
}

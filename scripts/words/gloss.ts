// Makes clues from WordNet. It takes only a word's usual sense and only whole phrases, and otherwise gives none.

import { capitalize, type Definition, type Tag } from './definition'
import { readList } from './packages'
import type { PartOfSpeech, Sense } from './wordnet'

const LONGEST = 44
/** A noun defined like this has no plural that its clue could follow. */
const ABSTRACT =
  /^(?:an? |the )?(?:\w+ )?(?:act|action|state|quality|property|process|condition|trait|feeling|activity) |\b(?:or|and)\b/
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
    const sense = this.senses.get(word)?.[0]
    if (!sense?.synonyms.includes(word) || sense.unfit || this.isSensitive(sense)) return []
    return this.wordings(word, sense).map((text) => ({ tag: tagOf(sense, text), text: capitalize(text) }))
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
    return [...(clause === undefined ? [] : [clause]), ...synonyms.slice(0, 1)].filter((text) =>
      (text.match(/\b[a-z]+/g) ?? []).every(this.isFamiliar),
    )
  }

  /** Whether a reader would take a synonym in this sense. */
  private means(synonym: string, { gloss }: Sense): boolean {
    return /^[a-z]+(?: [a-z]+)?$/.test(synonym) && this.senses.get(synonym)?.[0].gloss === gloss
  }
}

function tagOf({ part, gloss }: Sense, text: string): Tag {
  if (part === 'verb') return 'v'
  return part === 'noun' && !ABSTRACT.test(gloss.split(';')[0]) && !/ing\b/.test(text) ? 'n' : 'x'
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
  // Only the first verb would be inflected.
  return part === 'verb' && /\b(?:or|and)\b|,/.test(text) ? undefined : text
}

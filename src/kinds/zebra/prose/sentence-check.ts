// Holds an author's own sentences to their logic. A fault is `fail` only where the reader is sure of it, since that
// also fails a bundle that was published long ago. Whatever else it cannot vouch for is `unknown`.
import { passed, type GateResult } from '@/core/gates'
import { message, type Message } from '@/core/messages'
import { LOCALES } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { areEquivalent } from '../engine/equivalence'
import { isConfirmed } from '../rules/confirmation'
import type { Clue, Entity, Riddle, Statement } from '../rules/model'
import { bare, entitiesIn } from '../rules/relations'
import { closest } from '../rules/spelling'
import { commonWords, findCategory, findItem, knownCategories, THEME_IDS } from '../themes'
import { sentencesOf, wordingWith } from '../wording'
import { Phrasebook } from '../wording/phrasebook'
import { doubtsAbout } from './doubts'
import { Lexicon } from './lexicon'
import { categoryOf } from './meaning'
import { readSentence, strangersIn } from './sentence'
import { Signs } from './signs'
import { readingsOf } from './ambiguity'
import { isCapitalised, singular, type Word } from './words'

interface SentenceFault {
  readonly verdict: 'fail' | 'unknown'
  /** What is wrong, with both meanings if the sentence has one. */
  readonly reason: Message
  /** What the reader took the sentence to say. */
  readonly meaning?: Statement
}

export type ClueFault = SentenceFault & { readonly index: number }

const GATE = 'wording'
const REMEMBERED = 2000

/** Checks sentences against one cast, and remembers its answers: an edit leaves most clues as they were. */
class Checker {
  private readonly lexicon: Lexicon
  private readonly faults = new Map<string, SentenceFault | undefined>()
  private books?: Phrasebook[]

  constructor(private readonly cast: Riddle) {
    this.lexicon = new Lexicon(cast)
  }

  faultOf(clue: Clue, text: string): SentenceFault | undefined {
    const key = JSON.stringify(clue)
    if (!this.faults.has(key)) {
      if (this.faults.size >= REMEMBERED) this.faults.clear()
      this.faults.set(key, this.check(clue, text))
    }
    return this.faults.get(key)
  }

  private check(clue: Clue, text: string): SentenceFault | undefined {
    const logic = bare(clue)
    const doubts = this.says(text, logic) ? doubtsAbout(text, logic, this.lexicon) : undefined
    if (doubts?.length === 0 || this.isOurs(text, logic)) return undefined
    const fault = doubts ? this.unsure(text, logic, doubts) : this.diagnose(text, logic)
    if (clue.confirmed === undefined) return fault
    return { ...fault, verdict: 'fail', reason: message('zebra-sentence-lapsed', { reason: fault.reason }) }
  }

  /** Whether the logic is one of the sentence's readings. */
  private says(text: string, logic: Statement): boolean {
    // Not everyone takes "neither A nor B" to say that A is not B.
    const lenient = LOCALES.map((locale) =>
      commonWords(locale).patterns['maybe-same'].replace('{clause}', () => text.replace(/[.!]\s*$/, '')),
    )
    return [text, ...(/\b(?:nor|ni)\b/i.test(text) ? lenient : [])].some((said) => {
      const reading = readSentence(said, this.lexicon)
      return (
        reading.type === 'clue' &&
        readingsOf(said, reading.statement).some((meaning) => areEquivalent(meaning, logic, this.cast))
      )
    })
  }

  /** A riddle may have been worded under another theme, or in the other language. */
  private isOurs(text: string, logic: Statement): boolean {
    this.books ??= [undefined, ...THEME_IDS, this.cast.theme].flatMap((theme) =>
      LOCALES.map((locale) => new Phrasebook({ ...this.cast, theme, locale })),
    )
    return this.books.some((book) => wordingWith(book, logic) === text)
  }

  private inWords(clue: Statement): string {
    return sentencesOf({ ...this.cast, clues: [clue] })[0]
  }

  private unsure(text: string, logic: Statement, doubts: readonly string[]): SentenceFault {
    const reason = message('zebra-sentence-unsure', {
      text,
      logic: this.inWords(logic),
      words: doubts.join(', '),
    })
    return { verdict: 'unknown', reason }
  }

  private diagnose(text: string, logic: Statement): SentenceFault {
    const both = { text, logic: this.inWords(logic) }
    const reading = readSentence(text, this.lexicon)
    const signs = new Signs(text.slice(0, 3000), this.lexicon)
    const strangers = strangersIn(signs)
    const named = signs.mentions.flatMap(({ forms }) => forms.map(({ term }) => term))
    const missing = [...new Set(entitiesIn(logic))].filter((entity) => !named.includes(entity))

    for (const entity of missing) {
      const item = entity.slice(entity.indexOf(':') + 1)
      const gone = strangers.find(
        (word) =>
          this.couldName(word, entity, item) &&
          this.says(text.slice(0, word.start) + item + text.slice(word.end), logic),
      )
      if (gone)
        return { verdict: 'fail', reason: message('zebra-sentence-gone', { ...both, word: gone.text, item }) }
    }
    if (reading.type === 'unread')
      return {
        verdict: 'unknown',
        reason: message('zebra-sentence-unread', { ...both, reason: reading.reason }),
      }

    const meaning = reading.statement
    const meanings = { ...both, meaning: this.inWords(meaning) }
    // No word that the reader passed over can explain why the sentence has one item for another.
    const isSwapped =
      missing.length > 0 && entitiesIn(meaning).some((one) => !entitiesIn(logic).includes(one))
    const doubtful = isSwapped ? [] : strangers.filter((word) => couldBear(word, signs, meaning, logic))
    if (doubtful.length > 0) {
      const words = doubtful.map((word) => word.text).join(', ')
      return {
        verdict: 'unknown',
        reason: message('zebra-sentence-doubtful', { ...meanings, words }),
        meaning,
      }
    }
    const same = meanings.meaning === text ? 'yes' : 'no'
    const verdict = areEquivalent(meaning, logic, this.cast) === false ? 'fail' : 'unknown'
    return { verdict, reason: message('zebra-sentence-differs', { ...meanings, same }), meaning }
  }

  /** Whether a word is the name of an item, and not just a description of this one, as "the hound" may be. */
  private couldName(word: Word, entity: Entity, item: string): boolean {
    if (word.value !== undefined) return /\d/.test(item)
    if ((isCapitalised(word) && /^\p{Lu}/u.test(item)) || closest(word.text, [item])) return true
    return LOCALES.some((locale) => {
      const known = findCategory(
        knownCategories(this.cast.theme, locale, this.cast.ownTheme),
        categoryOf(entity),
      )
      return known && [word.text, singular(word.key)].some((name) => findItem(known, name) >= 0)
    })
  }
}

/** Whether a word that the reader passed over may be why it found another meaning than the logic. */
function couldBear(word: Word, signs: Signs, meaning: Statement, logic: Statement): boolean {
  if (word.value !== undefined || signs.isSlot(word.key)) return false
  const at = signs.words.indexOf(word)
  const item = signs.mentions.find(({ end }) => end === at)
  if (!item) return true
  // After an item stands a noun, as in "the jazz fan lives…", or else the verb.
  const next = signs.keyAt(at + 1)
  const endsPhrase =
    next === '' || (next.endsWith('s') && signs.mentions.every(({ start }) => start !== at + 1))
  if (endsPhrase && signs.language.determiners.has(signs.keyAt(item.start - 1))) return false
  // "Ann shuns the dog" and "Ann shuns the first house" are read as plain links, but no verb turns first into second.
  return meaning.type !== logic.type && ['same', 'different', 'at', 'not-at'].includes(meaning.type)
}

let latest: { readonly key: string; readonly checker: Checker } | undefined

function checkerFor(riddle: Riddle): Checker {
  const cast = { ...riddle, clues: [], questions: [] }
  const key = JSON.stringify(cast)
  if (latest?.key !== key) latest = { key, checker: new Checker(cast) }
  return latest.checker
}

/** For each sentence that has to be read, its fault if it has one. The theme's own and confirmed ones need no reading. */
function* checks(riddle: Riddle): Generator<ClueFault | undefined> {
  if (riddle.clues.every(({ text }) => text === undefined)) return
  const sentences = sentencesOf(riddle)
  let checker: Checker | undefined
  for (const [index, clue] of riddle.clues.entries()) {
    if (clue.text === undefined || clue.text === sentences[index] || isConfirmed(clue, riddle)) continue
    const fault = (checker ??= checkerFor(riddle)).faultOf(clue, clue.text)
    yield fault && { ...fault, index }
  }
}

export function sentenceFaults(riddle: Riddle): ClueFault[] {
  return [...checks(riddle)].filter((fault) => fault !== undefined)
}

export function describeFault({ index, reason }: ClueFault): Message {
  return message('zebra-sentence-fault', { number: String(index + 1), reason })
}

export function* wordingGate(riddle: Riddle): Work<GateResult> {
  const faults: ClueFault[] = []
  for (const fault of checks(riddle)) {
    if (fault) faults.push(fault)
    yield 0
  }
  const worst = faults.find(({ verdict }) => verdict === 'fail') ?? faults.at(0)
  if (!worst) return passed(GATE)
  const reason = describeFault(worst)
  const others = faults.filter((fault) => fault !== worst).map(({ index }) => index + 1)
  const all =
    others.length === 0
      ? reason
      : message('zebra-sentence-others', { reason, count: others.length, numbers: others.join(', ') })
  return { gate: GATE, verdict: worst.verdict, reason: message('zebra-sentence-way-out', { reason: all }) }
}

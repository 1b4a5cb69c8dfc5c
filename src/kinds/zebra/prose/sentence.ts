import { message, type Message } from '@/core/messages'
import type { Entity, Statement } from '../rules/model'
import { sizeFault } from '../rules/validate'
import { sentence } from './clauses'
import { FITS, type Lexicon } from './lexicon'
import { isEntity, sameMeaning } from './meaning'
import { Parser, TooTangled } from './parser'
import { best } from './scales'
import { Signs, type Picks, type Sign } from './signs'
import type { Word } from './words'

/** Words that could be either of some items. `start` is their offset in the sentence. */
interface Doubt {
  readonly start: number
  readonly text: string
  readonly choices: readonly Entity[]
}

export type Reading =
  | { readonly type: 'clue'; readonly statement: Statement }
  | {
      readonly type: 'unread'
      readonly reason: Message
      readonly doubt?: Doubt
      /** The words that meant nothing to the reader, any of which may be an item's other name. */
      readonly strangers: readonly string[]
      /** The items that it did recognise. */
      readonly named: readonly Entity[]
    }

const MAX_WORDS = 300

/** Reads a sentence only if it has exactly one best reading, which accounts for every word that may carry logic. */
export function readSentence(text: string, lexicon: Lexicon, picks?: Picks): Reading {
  const tooLong: Reading = { type: 'unread', reason: message('zebra-reader-long'), strangers: [], named: [] }
  if (text.length > MAX_WORDS * 10) return tooLong
  const signs = new Signs(text, lexicon, picks)
  if (signs.words.length > MAX_WORDS) return tooLong
  try {
    const readings = best([...sentence(new Parser(signs))], ([, { cost }]) => -cost).map(
      ([statement]) => statement,
    )
    const [statement] = readings
    if (
      readings.length === 0 ||
      !readings.every((other) => sameMeaning(statement, other, lexicon.cast.positions))
    ) {
      return unread(text, signs, readings.length > 0)
    }
    if (['same', 'different'].includes(statement.type) && actsOnAnother(signs))
      return unread(text, signs, false)
    return sizeFault(statement) ? tooLong : { type: 'clue', statement }
  } catch (error) {
    if (error instanceof TooTangled) return tooLong
    throw error
  }
}

/** "Ann waved at the runner in gray" speaks of two runners, though its shape is that of "Ann is the runner in gray". */
function actsOnAnother(signs: Signs): boolean {
  const { mentions, language, words } = signs
  if (mentions.length !== 2 || mentions[0].start > 0 || signs.keyAt(mentions[0].end) === "'s") return false
  const [subject, object] = mentions
  const { name, isPeople } = subject.forms[0].group
  const peer = words.findIndex(
    ({ key }, at) =>
      at > subject.end &&
      at < object.start &&
      language.determiners.has(signs.keyAt(at - 1)) &&
      (key === name.at(-1) || (isPeople && language.people.has(key))),
  )
  const isLink = ({ key }: Word, offset: number): boolean =>
    language.copulas.has(key) ||
    language.determiners.has(key) ||
    signs.at(subject.end + offset).some(({ type }) => type === 'not')
  return peer >= 0 && !words.slice(subject.end, peer).every(isLink)
}

/** From left to right, what each longest stretch of words may mean. */
function stretchesOf(signs: Signs): (readonly Sign[])[] {
  const stretches: (readonly Sign[])[] = []
  for (let at = 0; at < signs.words.length;) {
    const found = signs.at(at)
    if (found.length > 0) stretches.push(found)
    at = Math.max(at + 1, ...found.map(({ end }) => end))
  }
  return stretches
}

/** The words that mean nothing to the reader. */
export function strangersIn(signs: Signs): Word[] {
  const { words, language, lexicon } = signs
  return stretchesOf(signs)
    .filter((found) => found.every(({ type }) => type === 'idle' || type === 'risky' || type === 'number'))
    .map(([{ start }]) => words[start])
    .filter(({ key }) => /[\p{L}\d]/u.test(key) && !language.common.has(key) && !lexicon.cues.has(key))
}

function unread(text: string, signs: Signs, isAmbiguous: boolean): Reading {
  const { words, mentions } = signs
  const textOf = ({ start, end }: { start: number; end: number }): string =>
    text.slice(words[start].start, words[end - 1].end)
  const risky = stretchesOf(signs).find((found) => found.every(({ type }) => type === 'risky'))
  const flagged = (reason: Message, doubt?: Doubt): Reading => ({
    type: 'unread',
    reason,
    doubt,
    strangers: [...new Set(strangersIn(signs).map((word) => word.text))],
    named: mentions.map(({ forms }) => forms[0].term).filter(isEntity),
  })
  const split = mentions.find(({ forms }) => forms.length > 1)
  if (isAmbiguous && split) {
    const doubt = {
      start: words[split.start].start,
      text: textOf(split),
      choices: split.forms.map(({ term }) => term).filter(isEntity),
    }
    return flagged(message('zebra-reader-which', { text: doubt.text }), doubt)
  }
  if (isAmbiguous) return flagged(message('zebra-reader-ambiguous'))
  if (risky) return flagged(message('zebra-reader-word', { text: textOf(risky[0]) }))
  const named = mentions.filter(({ fit }) => fit > FITS.loose)
  if (named.length === 0) return flagged(message('zebra-reader-no-item'))
  return flagged(
    named.length === 1
      ? message('zebra-reader-one-item', { text: textOf(named[0]) })
      : message('zebra-reader-shape'),
  )
}

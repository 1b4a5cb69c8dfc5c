import { foldAccents } from '../rules/spelling'
import { CARDINALS, MULTIPLIERS, ORDINALS } from './language/numbers'

/** A word, number or punctuation mark of a sentence. */
export interface Word {
  /** In lower case and without accents. A number is in digits, however it was written. */
  readonly key: string
  readonly text: string
  readonly start: number
  readonly end: number
  /** For a time of day, the hours. */
  readonly value?: number
  readonly ordinal?: boolean
  readonly money?: boolean
}

const NUMBER = String.raw`([$€£¥] ?)?((?<![\p{L}\d])[-−](?=\d))?(\d+(?::\d\d)+|\d+(?:[.,]\d+)*|(?<=\$)\.\d+)(?:(st|nd|rd|th|\.?[ºª])(?!\p{L})|( ?[$€£](?! ?\d)))?`
const LETTERS = String.raw`[ap]\. ?m\b\.?|[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*`
const TOKEN = new RegExp(String.raw`${NUMBER}|${LETTERS}|[,;:[\]#=<>≠&+/]|\.(?=\s+\S)|\p{So}`, 'giu')
const ABBREVIATION =
  /^(?:\p{L}|mrs?|ms|dra?|sra?|srta|st|mt|jr|prof|no|ave|rd|ft|lbs?|oz|in|vs|inc|co|capt|sgt)$/u

export function wordsOf(text: string): Word[] {
  const words: Word[] = []
  for (const found of text.matchAll(TOKEN)) {
    const place = { text: found[0], start: found.index, end: found.index + found[0].length }
    const last = words.at(-1)
    if (found[3]) words.push({ ...place, ...numberIn(found) })
    else if (place.text !== '.') {
      for (const key of keysOf(place.text)) add(words, { ...place, key })
    } else if (last && !ABBREVIATION.test(last.key) && /^\s+[¿¡]?\p{Lu}/u.test(text.slice(place.end))) {
      words.push({ ...place, key: '.' })
    }
  }
  return words
}

function numberIn([, before, minus, digits, ordinal, after]: RegExpExecArray): Omit<
  Word,
  'text' | 'start' | 'end'
> {
  if (digits.includes(':')) {
    const [hours, minutes] = digits.split(':').map(Number)
    return { key: digits.replace(/^0(?=\d)|:00$/g, ''), value: hours + minutes / 60 }
  }
  // A mark before exactly three digits groups thousands, in either language.
  const plain = digits.replace(/(?<!^0?)[.,](?=\d{3}(?!\d))/g, '').replace(',', '.')
  const value = Number(plain) * (minus ? -1 : 1)
  if (Number.isNaN(value)) return { key: digits }
  return { key: String(value), value, ordinal: Boolean(ordinal), money: Boolean(before || after) }
}

/** Contractions are spelt out, so that the grammar meets one form of each word. */
function keysOf(text: string): string[] {
  if (text === 'del' || text === 'al') return [text.slice(0, -1), 'el']
  const key = foldAccents(text).replace(/’/g, "'")
  if (/n't$|^cannot$|^(?:is|was|does|did|do|has|are|were)nt$/.test(key)) return ['does', 'not']
  if (key.endsWith("'s")) return [key.slice(0, -2).replace(/'/g, ''), "'s"]
  return [key === '&' ? 'and' : key.length > 1 ? key.replace(/['. ]/g, '') : key]
}

/** Joins "twenty five" and "2 million" into one number. */
function add(words: Word[], word: Word): void {
  const last = words.at(-1)
  const before = last?.ordinal ? undefined : last?.value
  const cardinal = CARDINALS.get(word.key)
  const multiplier = MULTIPLIERS.get(word.key)
  // In "1 second faster" it is a unit.
  const ordinal = before !== undefined && word.key.startsWith('se') ? undefined : ORDINALS.get(word.key)
  if (last && before !== undefined) {
    const isTens = before >= 20 && before % 10 === 0 && /^\p{L}/u.test(last.text)
    const sum = isTens && cardinal !== undefined && cardinal < 10 ? before + cardinal : undefined
    const value = multiplier === undefined ? sum : Math.round(before * multiplier)
    if (value !== undefined) {
      words[words.length - 1] = { ...last, key: String(value), value, end: word.end }
      return
    }
  }
  const value = cardinal ?? ordinal
  words.push(value === undefined ? word : { ...word, key: String(value), value, ordinal: value === ordinal })
}

export function keysIn(text: string): string[] {
  return wordsOf(text).map(({ key }) => key)
}

export function isCapitalised({ text }: Word): boolean {
  return /^\p{Lu}/u.test(text)
}

/** The same for a noun's singular and plural, in either language. */
export function singular(key: string): string {
  if (key.length < 3 || /\d/.test(key)) return key
  return key
    .replace(/(?<=..)(?:ies|ie|y)$/, 'i')
    .replace(/(?<=[aeiou])(?:ces|ce)$/, 'z')
    .replace(/(?<=l|ea|oa)ves$/, 'f')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..[^s])s$/, '')
}

/** The same for "paints", "painter" and "painting", or for "rojo" and "rojas". */
export function root(key: string): string {
  if (/\d/.test(key)) return key
  return singular(key)
    .replace(/(?<=...)(?:ing|er|ed|ist|ista|ern|ian|al|[aoi])$/, '')
    .replace(/(?<=..)(.)\1$/, '$1')
    .replace(/(?<=...)es$/, '')
}

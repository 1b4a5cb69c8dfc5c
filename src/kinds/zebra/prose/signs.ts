// Lists all that each stretch of a sentence could mean. The grammar picks among them, and a higher cost loses.
import type { Entity } from '../rules/model'
import { languageOf, type Language, type Meaning } from './language'
import { UNITS } from './language/numbers'
import type { Place } from './language/vocabulary'
import { FITS, narrowed, type Lexicon, type Mention } from './lexicon'
import type { Term } from './meaning'
import { bearingOf, ranksOf, rowOf } from './scales'
import { isCapitalised, singular, wordsOf, type Word } from './words'

type Content =
  | Exclude<Meaning, { type: 'place' }>
  | { readonly type: ',' | ';' | ':' | '[' | ']' | 'who' }
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'term'; readonly term: Term; readonly sure: boolean }

/** It covers the words from `start` up to `end`. */
export type Sign = Content & { readonly start: number; readonly end: number; readonly cost: number }

/** The item meant by the words at an offset of the sentence, where the author has said so. */
export type Picks = ReadonlyMap<number, Entity>

const IDLE = { type: 'idle' } as const
const OWNERS = /^(?:the|an?|to|on|his|her|its|their|'s|immediate|from|at)$/

/** Passing over one of these would turn a relation or a denial into "is". */
const DECISIVE = 'next left right between before after beside never doesnt directly izquierda derecha'.split(
  ' ',
)
/** Each with a letter doubled, two letters swapped, a vowel dropped, or the next word run into it. */
const MISTYPED = new Set(
  DECISIVE.flatMap((word) => [
    ...['door', 'to', 'of'].map((next) => word + next),
    ...Array.from(word, (letter, at) => [
      word.slice(0, at + 1) + word.slice(at),
      ...(at > 0 ? [word.slice(0, at) + word.slice(at + 1, at + 2) + letter + word.slice(at + 2)] : []),
      ...('aeiou'.includes(letter) ? [word.slice(0, at) + word.slice(at + 1)] : []),
    ]).flat(),
  ]).filter((word) => !DECISIVE.includes(word)),
)

export class Signs {
  readonly words: readonly Word[]
  readonly language: Language
  readonly mentions: readonly Mention[]
  private readonly found: (readonly Sign[] | undefined)[] = []
  private readonly starting = new Map<number, readonly Sign[]>()

  constructor(
    text: string,
    readonly lexicon: Lexicon,
    picks?: Picks,
  ) {
    this.words = wordsOf(text)
    this.language = languageOf(this.words, lexicon.locale)
    const found: Mention[] = []
    for (let at = 0; at < this.words.length;) {
      const mention = lexicon.mentionAt(this.words, at, this.language)
      if (mention) found.push(mention)
      at = mention?.end ?? at + 1
    }
    this.mentions = found.map((mention) => {
      const picked = mention.forms.filter(({ term }) => term === picks?.get(this.words[mention.start].start))
      return {
        ...mention,
        forms: picked.length > 0 ? picked : narrowed(mention, found, this.words, this.language),
      }
    })
  }

  keyAt(at: number): string {
    return at >= 0 && at < this.words.length ? this.words[at].key : ''
  }

  keys(start: number, end: number): string[] {
    return this.words.slice(start, end).map(({ key }) => key)
  }

  /** The signs that may come next, past words that mean nothing. With `end`, the sentence is over. */
  from(at: number): readonly Sign[] {
    const known = this.starting.get(at)
    if (known) return known
    const signs: readonly Sign[] =
      at >= this.words.length
        ? [{ ...IDLE, start: at, end: at, cost: 0 }]
        : this.at(at).flatMap((sign) =>
            sign.type === 'idle'
              ? this.from(sign.end).map((next) => ({ ...next, cost: next.cost + sign.cost }))
              : [sign],
          )
    const cheapest = new Map<string, Sign>()
    for (const sign of signs.toSorted((a, b) => b.cost - a.cost))
      cheapest.set(JSON.stringify({ ...sign, cost: 0 }), sign)
    this.starting.set(at, [...cheapest.values()])
    return this.from(at)
  }

  /** What may start at a word. */
  at(start: number): readonly Sign[] {
    return (this.found[start] ??= this.find(start))
  }

  private find(start: number): Sign[] {
    const word = this.words[start]
    const mention = this.mentions.find((found) => found.start === start)
    const phrase = this.language.meanings.at(this.words, start)
    const plain = (): Sign[] =>
      phrase ? phrase.values.flatMap((value) => this.phrase(value, start, phrase.end)) : this.word(start)
    if (!mention || (phrase && phrase.end > mention.end)) return plain()
    const { end, fit, forms } = mention
    const terms = forms.map(({ term }): Sign => ({
      type: 'term',
      term,
      sure: fit > FITS.loose,
      start,
      end,
      cost: 0,
    }))
    if (word.value !== undefined) return this.numeral(mention, terms, plain())
    if (phrase?.end === end) {
      const isName = start > 0 && isCapitalised(word)
      return isName ? terms : [...terms, ...plain().filter(({ type }) => type !== 'risky')]
    }
    const isEveryday =
      end === start + 1 && (this.language.common.has(word.key) || this.lexicon.cues.has(singular(word.key)))
    const isMeant = start > 0 && isCapitalised(word) && fit > FITS.loose
    return (fit === FITS.loose || isEveryday) && !isMeant
      ? [...terms, { ...IDLE, start, end, cost: 1 }]
      : terms
  }

  /** A number that is an item's name may also be an amount or a position. */
  private numeral({ start, end, forms }: Mention, terms: Sign[], plain: Sign[]): Sign[] {
    const word = this.words[start]
    const around = [this.keyAt(start - 1), this.keyAt(end)].map(singular)
    const isCued = end > start + 1 || forms.some(({ group }) => around.some((key) => group.cues.has(key)))
    const isAlike = forms.some(({ words }) => Boolean(words[0].ordinal) === Boolean(word.ordinal))
    if (word.ordinal) {
      const isLabel = forms.some(({ term }) => typeof term !== 'string')
      if (plain.some((sign) => sign.end > end)) return plain
      return isCued || isAlike ? terms : isLabel ? [...terms, ...plain] : plain
    }
    const isPosition = plain.some(({ type }) => type === 'term')
    if (isPosition) return isCued || this.lexicon.cast.axis ? terms : plain
    const isPronoun = word.text.toLowerCase() === 'one' && !isCued
    return isPronoun && plain.every(({ type }) => type === 'idle') ? plain : [...terms, ...plain]
  }

  private word(start: number): Sign[] {
    const { key, value, ordinal, text } = this.words[start]
    const here = { start, end: start + 1, cost: 0 }
    const [before, after] = [this.keyAt(start - 1), this.keyAt(start + 1)]
    if (key === ',') return this.comma(start)
    if (key === ';' || key === '.') return [{ type: ';', ...here }]
    if (key === ':' || key === '[' || key === ']') return [{ type: key, ...here }]
    if (key === 'as' && this.keys(start + 1, start + 4).includes('as')) return [{ type: 'risky', ...here }]
    if (key === 'both' && this.keys(0, start).includes('not')) return [{ type: 'risky', ...here }]
    if (MISTYPED.has(key)) return [{ type: 'risky', ...here }]
    if (value === undefined) {
      // "A year before" and "the day after" are amounts. "In a house to the left" is not.
      const isOne = /^(?:an?|the|el)$/.test(key) ? UNITS.has(after) : /^un[oa]?$/.test(key) && before !== 'en'
      return isOne
        ? [
            { type: 'number', value: 1, ...here },
            { ...IDLE, ...here, cost: 1 },
          ]
        : [{ ...IDLE, ...here }]
    }
    if (ordinal) return this.ordinal(start, value)
    if (text.toLowerCase() === 'one') {
      const follows =
        this.mentions.some((mention) => mention.end === start) && !this.isSlot(after) && !UNITS.has(after)
      if (
        follows ||
        /^(?:the|that|last|middle|other|old|expensive|\w{3,}est|\w+most)$/.test(before) ||
        this.words[start - 1]?.ordinal
      )
        return [{ ...IDLE, ...here }]
    }
    const isNumbered = before === '#' || (this.isSlot(before) && !this.language.people.has(before))
    const number: Sign = { type: 'number', value, ...here }
    return isNumbered && !this.lexicon.cast.axis
      ? [number, ...this.position([value], start, start + 1)]
      : isNumbered && /^(?:position|posicion|puesto)$/.test(before)
        ? this.position([value], start, start + 1)
        : [number]
  }

  isSlot(key: string): boolean {
    return this.language.slots.has(singular(key))
  }

  private comma(start: number): Sign[] {
    const here = { start, end: start + 1, cost: 0 }
    const next = this.language.meanings.at(this.words, start + 1)?.values[0].type ?? ''
    if (
      start === this.words.length - 1 ||
      this.keyAt(start + 1) === 'but' ||
      /^(?:and|or|either|nor|then|(?:un)?ordered|(?:ex|in)clusive)$/.test(next)
    ) {
      return [{ ...IDLE, ...here }]
    }
    const comma: Sign = { type: ',', ...here }
    if (!this.language.relatives.has(this.keyAt(start + 1))) return [comma]
    return this.keyAt(start + 1) === 'quien'
      ? [comma, { type: 'who', ...here, cost: 1 }]
      : [{ type: 'who', ...here }]
  }

  /** "Second", "second house from the right", "second oldest". */
  private ordinal(start: number, rank: number): Sign[] {
    const size = this.lexicon.cast.positions
    const next = this.language.meanings.at(this.words, start + 1)
    const superlative = next?.values.find(({ type }) => type === 'superlative')
    if (next && superlative) return this.phrase(superlative, start, next.end, rank)
    for (const at of [start + 1, start + 2]) {
      if (at > start + 1 && (next || this.keyAt(start + 1) === ',')) break
      const counted = this.language.counted.at(this.words, at)
      const isRelation = counted && /^(?:of|de|to)$/.test(this.keyAt(counted.end)) && !this.isRow(counted.end)
      if (
        counted &&
        !isRelation &&
        !this.mentions.some((mention) => mention.start > start && mention.start < counted.end)
      ) {
        return this.position([counted.values[0] === 'start' ? rank : size + 1 - rank], start, counted.end)
      }
    }
    return this.position([this.isBackwards() ? size + 1 - rank : rank], start, start + 1)
  }

  /** With dates listed from the latest, the first to happen is at the last position. */
  private isBackwards(): boolean {
    const [{ type, values }] = this.lexicon.scales
    return (type === 'date' || type === 'rank') && values[0] > values[1]
  }

  /** Whether the words from `at` are like "of the row". */
  private isRow(at: number): boolean {
    return this.keys(at + 1, at + 3).some((key) => this.language.rows.has(key))
  }

  private position(positions: readonly number[], start: number, end: number): Sign[] {
    const fits =
      positions.length > 0 &&
      positions.every((at) => Number.isInteger(at) && at >= 1 && at <= this.lexicon.cast.positions)
    return [
      fits
        ? { type: 'term', term: positions, sure: true, start, end, cost: 0 }
        : { type: 'risky', start, end, cost: 0 },
    ]
  }

  private phrase(meaning: Meaning, start: number, end: number, rank = 1): Sign[] {
    const here = { start, end, cost: 0 }
    const key = this.keyAt(start)
    switch (meaning.type) {
      case 'place': {
        // "In the middle of A and B" is no position.
        const isRelative =
          meaning.place === 'middle' && /^(?:of|de)$/.test(this.keyAt(end)) && !this.isRow(end)
        return this.position(isRelative ? [] : this.positionsOf(meaning.place), start, end)
      }
      case 'superlative': {
        const hints = [this.keys(start, end + 2), this.keys(Math.max(0, start - 3), start)]
        const bearing = bearingOf(this.lexicon.scales, meaning, hints)
        if (!bearing) return [{ type: 'risky', ...here }]
        const index = ranksOf(bearing.scale).indexOf(
          bearing.sign < 0 ? rank - 1 : this.lexicon.cast.positions - rank,
        )
        const entity = index < 0 ? undefined : bearing.scale.entities?.[index]
        return entity
          ? [{ type: 'term', term: entity, sure: true, ...here }]
          : this.position([index + 1], start, end)
      }
      case 'risky':
        if (
          /^(?:half an?|media) (?:hour|hora)$/.test(
            this.keys(start, start + (key === 'half' ? 3 : 2)).join(' '),
          )
        ) {
          return [{ type: 'number', value: 0.5, ...here, end: key === 'half' ? end + 1 : end }]
        }
        if (key === 'right' && !OWNERS.test(this.keyAt(start - 1))) return this.adverb(start)
        return [{ type: this.isHarmless(start, end) ? 'idle' : 'risky', ...here }]
      case 'directly':
      case 'somewhere':
      case 'then':
        return [
          { ...meaning, ...here },
          { ...IDLE, ...here, cost: 1 },
        ]
      case 'next':
        // In "the Japanese neighbor" it is only a person.
        return [
          { ...meaning, ...here },
          ...(this.lexicon.cues.has(singular(key)) ? [{ ...IDLE, ...here, cost: 1 }] : []),
        ]
      case 'not':
        return key === 'no' &&
          this.words.at(end)?.value !== undefined &&
          this.words[start].text === 'No' &&
          start > 0
          ? [{ ...IDLE, ...here }]
          : [{ ...meaning, ...here }]
      default:
        return [{ ...meaning, ...here }]
    }
  }

  /** The "right" of "right before" and "right in the middle". */
  private adverb(start: number): Sign[] {
    const isAdverb = /^(?:before|after|next|beside|between|in|at|on|to|above|below|behind|ahead)$/.test(
      this.keyAt(start + 1),
    )
    return isAdverb
      ? this.phrase({ type: 'directly' }, start, start + 1)
      : [{ type: 'risky', start, end: start + 1, cost: 0 }]
  }

  private isHarmless(start: number, end: number): boolean {
    const key = this.keyAt(start)
    // As a verb: "the train that left at noon".
    if (key === 'left')
      return (
        this.lexicon.cast.axis !== undefined &&
        !OWNERS.test(this.keyAt(start - 1)) &&
        !/^(?:is|was|most)$/.test(this.keyAt(start - 1))
      )
    return key !== 'right' && end === start + 1 && this.lexicon.cues.has(singular(key))
  }

  private positionsOf(place: Place): readonly number[] {
    const size = this.lexicon.cast.positions
    const { values } = rowOf(size)
    const ordered = this.isBackwards() ? values.toReversed() : values
    const places: Record<Place, readonly number[]> = {
      leftmost: [1],
      rightmost: [size],
      last: ordered.slice(-1),
      penultimate: ordered.slice(-2, -1),
      middle: [(size + 1) / 2],
      end: [1, size],
      odd: values.filter((position) => position % 2 === 1),
      even: values.filter((position) => position % 2 === 0),
    }
    // On an axis of numbers, "odd" would be said of the labels.
    const isOfLabels =
      (place === 'odd' || place === 'even') &&
      this.lexicon.scales[0].values.some((value, index) => value !== index + 1)
    return isOfLabels ? [] : places[place]
  }
}

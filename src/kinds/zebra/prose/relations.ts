// The phrases that relate two terms: "next to", "two houses to the left of", "$5 less than".
import type { Statement } from '../rules/model'
import { UNITS, type Unit } from './language/numbers'
import { related, type Term } from './meaning'
import type { Parse, Parser, Point, SignOf } from './parser'
import { bearingOf, ranksOf, rowOf, type Bearing, type Scale } from './scales'
import { singular } from './words'

export type Relation = (a: Term, b: Term) => Statement | undefined

export interface Amount {
  readonly value: number
  readonly unit?: Unit
  /** The words after the number, which may name its unit. */
  readonly words: readonly string[]
  /** It counts houses or places, not values. */
  readonly counts: boolean
}

type Pointer = SignOf<'preposition' | 'comparative'>

const TOLERANCE = 1e-6
const MAX_UNIT_WORDS = 3
const GLUE = /^(?:to|the|on|a|la|el|de|por|in|en|of|his|her|hand)$/

export function* amount(parser: Parser, from: Point): Parse<Amount> {
  const { signs } = parser
  for (const [number, next] of parser.take(from, 'number')) {
    const words = signs.keys(number.end, number.end + MAX_UNIT_WORDS)
    const named = UNITS.get(words[0])
    const unit = signs.words[number.start].money ? UNITS.get('dollar') : named
    const own = { value: number.value, unit, words, counts: signs.isSlot(words.at(0) ?? '') }
    // Its unit is no item, even if one is called so.
    const past = named || own.counts ? { ...next, at: next.at + 1 } : next
    yield [own, past]
    if (!unit) continue
    for (const [, joint] of parser.maybe(past, 'and')) {
      const rest = signs.words.at(joint.at)?.value
      const lesser = UNITS.get(signs.keyAt(joint.at + 1))
      if (rest === undefined || lesser?.measure !== unit.measure || lesser.size >= unit.size) continue
      yield [
        { ...own, value: own.value + (rest * lesser.size) / unit.size },
        { ...joint, at: joint.at + 2 },
      ]
    }
  }
}

/** Whether only a unit's words lie between a number and what it measures. */
function isUnit({ signs }: Parser, gap: readonly string[]): boolean {
  const words = gap.filter((key) => !GLUE.test(key))
  const { copulas, relatives } = signs.language
  return (
    words.length <= MAX_UNIT_WORDS &&
    !words.some((key) => copulas.has(key) || relatives.has(key) || /^(?:lives|vive)$/.test(key))
  )
}

/** The relation of being so far along a scale. With a sign of 0, in either direction. */
function along({ scale, sign }: Bearing, by: Amount | undefined): Relation | undefined {
  const isCounted = ['row', 'scene', 'list'].includes(scale.type)
  if (by?.unit && isCounted && !by.counts) return undefined
  const countsPlaces = by?.counts && !scale.cues.has(singular(by.words.at(0) ?? ''))
  const values = countsPlaces ? ranksOf(scale) : scale.values
  let size = by?.value
  if (by?.unit && scale.unit && !countsPlaces) {
    if (by.unit.measure !== scale.unit.measure) return undefined
    size = (by.value * by.unit.size) / scale.unit.size
  }
  return (a, b) =>
    related(a, b, scale, (i, j) => {
      const ahead = sign === 0 ? Math.abs(values[i] - values[j]) : (values[i] - values[j]) * sign
      return size === undefined ? ahead > 0 : Math.abs(ahead - size) < TOLERANCE
    })
}

function places(value: number): Amount {
  return { value, words: [], counts: true }
}

/** So many positions apart, in either direction. */
export function apart(parser: Parser, count: number): Relation {
  return (a, b) => related(a, b, rowOf(parser.size), (i, j) => Math.abs(i - j) === count)
}

export function distant(parser: Parser, by: Amount): Relation | undefined {
  const { scales } = parser.signs.lexicon
  const isNamed = (scale: Scale): boolean =>
    by.words.some((key) => scale.cues.has(singular(key))) ||
    (by.unit !== undefined && by.unit.measure === scale.unit?.measure)
  return along({ scale: (by.counts ? undefined : scales.find(isNamed)) ?? scales[0], sign: 0 }, by)
}

/** `gap` is how many stand between the two, where the sentence adds that. */
export type Phrase = (gap: number | undefined) => Relation | undefined

export function* relation(parser: Parser, from: Point): Parse<Phrase> {
  for (const [, start] of parser.maybe(from, 'directly')) {
    for (const [, next] of parser.take(start, 'next')) {
      yield [(gap) => (gap ? undefined : apart(parser, 1)), next]
      for (const [, joint] of parser.take(next, 'and')) {
        for (const [phrase, point] of directed(parser, joint, places(1), from)) {
          for (const [, end] of parser.maybe(point, ',')) yield [phrase, end]
        }
      }
    }
    for (const [by, next] of amount(parser, start)) {
      yield* directed(parser, next, by, from)
      for (const [away, end] of parser.take(next, 'away')) {
        if (!isUnit(parser, parser.gap(next, away))) continue
        yield [() => distant(parser, by), end]
        yield* directed(parser, end, by, from)
      }
      if ((by.counts || by.unit) && /^(?:from|de)$/.test(parser.signs.keyAt(next.at)))
        yield [() => distant(parser, by), next]
    }
  }
  for (const [, next] of parser.take(from, 'differs')) {
    for (const [, start] of parser.maybe(next, 'directly')) {
      for (const [by, end] of amount(parser, start)) yield [() => distant(parser, by), end]
    }
  }
  for (const [adverb, next] of parser.maybe(from, 'directly', 'somewhere')) {
    yield* directed(parser, next, adverb?.type === 'directly' ? places(1) : undefined, from)
  }
}

function* directed(parser: Parser, from: Point, by: Amount | undefined, opening: Point): Parse<Phrase> {
  for (const [pointer, next] of parser.take(from, 'preposition', 'comparative')) {
    if (by && !isUnit(parser, parser.gap(from, pointer))) continue
    for (const [other, past] of opposite(parser, next, pointer, by)) {
      if (other && !by) continue
      for (const end of pointer.type === 'comparative' ? than(parser, past) : [past]) {
        const bearing = bearingFor(parser, pointer, by, end, opening)
        // "Just more than" is no step along a scale.
        if (!bearing || (by?.counts && by.words.length === 0 && pointer.sense === 'size')) continue
        const aimed = other ? { ...bearing, sign: 0 } : bearing
        const agrees = (gap: number): boolean => !by?.counts || by.value === gap + 1
        yield [
          (gap) =>
            gap === undefined
              ? along(aimed, by)
              : agrees(gap)
                ? along(aimed, by ?? places(gap + 1))
                : undefined,
          end,
        ]
      }
    }
  }
}

/** The second half of "before or after". */
function* opposite(parser: Parser, from: Point, first: Pointer, by: Amount | undefined): Parse<boolean> {
  yield [false, from]
  for (const [, joint] of parser.take(from, 'or', 'nor')) {
    const repeated = [...amount(parser, joint)].filter(([{ value }]) => value === by?.value)
    for (const [, next] of [...parser.maybe(joint, 'directly'), ...repeated]) {
      for (const [second, end] of parser.take(next, 'preposition', 'comparative')) {
        if (second.sense === first.sense && second.sign !== first.sign) yield [true, end]
      }
    }
  }
}

function* than(parser: Parser, from: Point): Generator<Point> {
  const { signs } = parser
  if (signs.language.locale === 'en') {
    for (const [, next] of parser.take(from, 'than')) yield next
    return
  }
  const at = signs.keys(from.at, from.at + MAX_UNIT_WORDS + 2).indexOf('que')
  const isClear = !signs.mentions.some(({ start }) => start >= from.at && start < from.at + at)
  const isPlain = signs
    .keys(from.at, from.at + at)
    .every((_, index) => !signs.language.meanings.at(signs.words, from.at + index))
  if (at >= 0 && isClear && isPlain) yield { ...from, at: from.at + at + 1 }
}

function bearingFor(
  parser: Parser,
  pointer: Pointer,
  by: Amount | undefined,
  end: Point,
  opening: Point,
): Bearing | undefined {
  const { signs } = parser
  const isListed = signs.words.some(
    (_, at) => signs.language.meanings.at(signs.words, at)?.values[0].type === 'by-position',
  )
  if (pointer.sense === 'side' || (isListed && pointer.sense === 'time'))
    return { scale: rowOf(parser.size), sign: pointer.sign }
  const own = signs.keys(pointer.start, end.at)
  const [axis] = signs.lexicon.scales
  const isBirth = signs.keys(opening.at, pointer.start).some((key) => /^(?:born|nacio)$/.test(key))
  if (isBirth && pointer.sense === 'time' && axis.type === 'age') return { scale: axis, sign: -pointer.sign }
  // "More slowly" is listed, but "more" of any other lack would turn the sense round.
  if (
    own.length > 1 &&
    /^(?:more|less)$/.test(own[0]) &&
    /^(?:cheap|inexpensive|slow|young|short|light|small|shallow|early|affordable)$/.test(own[1])
  )
    return undefined
  const money = by?.unit?.measure === 'money' ? ['$'] : []
  const units = by
    ? [
        ...money,
        ...by.words.slice(0, 1),
        ...signs.keys(Math.max(opening.at, pointer.start - 1), pointer.start),
      ]
    : []
  return bearingOf(signs.lexicon.scales, pointer, [
    own,
    units,
    signs.keys(Math.max(opening.at, pointer.start - 4), pointer.start),
  ])
}

/** "Two houses between", "no one between": how many stand between two. */
export function* gap(parser: Parser, from: Point): Parse<number> {
  for (const [, start] of parser.maybe(from, 'directly')) {
    for (const [by, next] of amount(parser, start)) {
      if (by.unit && !by.counts) continue
      for (const [word, end] of parser.take(next, 'between')) {
        if (
          isUnit(
            parser,
            parser.gap(next, word).filter((key) => !/^(?:is|are)$/.test(key)),
          )
        )
          yield [by.value, end]
      }
    }
  }
}

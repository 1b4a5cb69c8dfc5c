// predicate = unit, joined by "and", "or", "either … or" or "neither … nor"
// unit      = ["not"] (term | relation term | "between" term "and" term)
import type { Statement } from '../rules/model'
import { between, categoryOf, denied, isEntity, joined, linked, type Term } from './meaning'
import { dearer, type Parse, type Parser, type Point } from './parser'
import { amount, distant, gap, relation } from './relations'

export type Predicate = (subject: Term) => Statement | undefined

/** A second item in one noun phrase is a last resort, since it may be a false match. */
const COMPOUND_COST = 3

/** A noun phrase. A subject may hold several items: "the Dane who drinks tea". */
export function* term(parser: Parser, from: Point, isSubject = false): Parse<Term> {
  for (const [sign, next] of parser.take(from, 'term')) {
    for (const point of repeats(parser, next, sign.term)) {
      yield [sign.term, point]
      for (const [, opened] of parser.take(point, 'who')) {
        for (const [said, end] of unit(parser, opened)) {
          const fact = said(sign.term)
          if (!fact) continue
          for (const [, closed] of parser.maybe(end, ','))
            yield [sign.term, { ...closed, facts: [...closed.facts, fact] }]
        }
      }
      for (const [more, end] of parser.take(point, 'term')) {
        const words = parser.gap(point, more)
        const isClose = words.length === 0 || (words.length === 1 && words[0] === "'s")
        const isModifier = isSubject || isClose || /^(?:with|wearing|in|from|con|de)$/.test(words[0])
        const fact = link(parser, sign.term, more.term)
        // In "the second house to the left of", the ordinal is an amount.
        const isPlaced =
          isEntity(more.term) || parser.signs.from(end.at).every(({ type }) => type !== 'preposition')
        if (!fact || !isModifier || !isPlaced || !sign.sure || !more.sure) continue
        yield [
          isEntity(sign.term) ? sign.term : more.term,
          { ...dearer(end, COMPOUND_COST), facts: [...end.facts, fact] },
        ]
      }
    }
  }
}

/** "Samsung S21" names one phone twice over. */
function* repeats(parser: Parser, from: Point, named: Term): Generator<Point> {
  yield from
  for (const [sign, next] of parser.take(from, 'term')) {
    if (sign.start - from.at <= 1 && String(sign.term) === String(named) && !sign.sure) yield next
  }
}

/** That two items of a category are one is far likelier a verb we lack, as in "Ana beat Luis". */
function link(parser: Parser, a: Term, b: Term): Statement | undefined {
  const clash = isEntity(a) && isEntity(b) && categoryOf(a) === categoryOf(b)
  return clash && parser.signs.lexicon.cast.theme === undefined ? undefined : linked(a, b, parser.size)
}

/** "Ana is the man who…" says that they are one. "Ana paid the man who…" does not. */
function isDoneTo({ signs }: Parser, words: readonly string[]): boolean {
  const { people, copulas, common, determiners } = signs.language
  const at = words.findIndex((key) => people.has(key))
  const verbs = words.slice(0, Math.max(at, 0))
  return (
    verbs.some((key) => !common.has(key)) &&
    determiners.has(verbs.at(-1) ?? '') &&
    !verbs.some((key) => copulas.has(key))
  )
}

function* identity(parser: Parser, from: Point): Parse<readonly [Term, boolean]> {
  for (const [word, start] of parser.maybe(from, 'same', 'different')) {
    for (const [, next] of word ? parser.maybe(start, 'than') : [[undefined, start] as const]) {
      const [first] = parser.take(next, 'term')
      if (!word && Boolean(first) && isDoneTo(parser, parser.gap(next, first[0]))) continue
      for (const [other, end] of term(parser, next)) yield [[other, word?.type !== 'different'], end]
    }
  }
}

/** What follows a relation: one term, or several that it is said of in turn. */
function* objects(parser: Parser, from: Point): Parse<readonly [readonly Term[], 'all' | 'one']> {
  for (const [, start] of parser.maybe(from, 'either')) {
    for (const [first, next] of term(parser, start)) {
      if (start === from) yield [[[first], 'all'], next]
      for (const [joint, point] of parser.take(next, 'and', 'or', 'nor')) {
        if (!parser.isNoun(point.at) || /^(?:but|pero|sino|while)$/.test(parser.signs.keyAt(joint.start)))
          continue
        for (const [second, end] of term(parser, point))
          yield [[[first, second], joint.type === 'and' ? 'all' : 'one'], end]
      }
    }
  }
}

/** Words after a relation's object that add nothing, or say how many stand between. */
function* trailer(parser: Parser, from: Point): Parse<number | undefined> {
  for (const [, next] of parser.maybe(from, 'by-position')) {
    yield [undefined, next]
    for (const [, start] of parser.maybe(next, ',')) yield* gap(parser, start)
  }
}

export function* range(parser: Parser, from: Point): Parse<Predicate> {
  for (const [adverb, start] of parser.maybe(from, 'directly', 'somewhere')) {
    for (const [, opened] of parser.take(start, 'between')) {
      for (const [b, first] of term(parser, opened)) {
        for (const [, joint] of parser.take(first, 'and')) {
          for (const [c, second] of term(parser, joint)) {
            for (const [, listed] of parser.maybe(second, 'by-position')) {
              for (const [order, end] of parser.maybe(listed, 'ordered', 'unordered')) {
                const how = { directly: adverb?.type === 'directly', ordered: order?.type === 'ordered' }
                yield [(a) => between(a, b, c, parser.size, how), end]
              }
            }
          }
        }
      }
    }
  }
}

function* affirmed(parser: Parser, from: Point, isDenied: boolean): Parse<Predicate> {
  for (const [[other, holds], next] of identity(parser, from)) {
    for (const [, end] of parser.maybe(next, 'by-position')) {
      yield [
        (a) =>
          holds && !isDenied
            ? link(parser, a, other)
            : holds
              ? linked(a, other, parser.size)
              : denied(linked(a, other, parser.size)),
        end,
      ]
    }
  }
  for (const [, start] of parser.maybe(from, 'either')) {
    for (const [phrase, next] of relation(parser, start)) {
      for (const [[others, type], point] of objects(parser, next)) {
        if (isDenied && others.length > 1 && type === 'all') continue
        for (const [count, end] of trailer(parser, point)) {
          const holds = phrase(count)
          const how = isDenied && type === 'one' ? 'any' : type
          if (holds)
            yield [
              (a) =>
                joined(
                  how,
                  others.map((b) => holds(a, b)),
                ),
              end,
            ]
        }
      }
    }
  }
  yield* range(parser, from)
  for (const [, start] of parser.take(from, 'differs', 'separated')) {
    const isGap = parser.signs.keyAt(start.at - 1) === 'by'
    for (const [b, next] of isGap ? [] : term(parser, start)) {
      for (const [, exact] of parser.maybe(next, 'directly')) {
        for (const [by, end] of amount(parser, exact)) yield [(a) => distant(parser, by)?.(a, b), end]
      }
    }
  }
}

function* unit(parser: Parser, from: Point): Parse<Predicate> {
  yield* affirmed(parser, from, false)
  for (const [, opened] of parser.take(from, 'not', 'nor')) {
    for (const [, start] of parser.maybe(opened, 'nor')) {
      for (const [said, next] of affirmed(parser, start, true)) {
        // A "neither" needs its "nor", as in "neither just before nor just after".
        const isPaired = /^(?:neither|nor|ni)$/.test(parser.signs.keyAt(start.at - 1))
        if (isPaired && !parser.signs.keys(start.at, next.at).some((key) => key === 'nor' || key === 'ni'))
          continue
        for (const [, end] of parser.maybe(next, 'may-coincide')) yield [(a) => denied(said(a)), end]
      }
    }
  }
}

type Joint = 'and' | 'or' | 'nor'

/** Two parts or more, as "A, B or C" or "A or B or C". */
export function* series<T>(
  parser: Parser,
  from: Point,
  joint: Joint,
  part: (from: Point) => Parse<T>,
): Parse<T[]> {
  function* more(parts: T[], point: Point): Parse<T[]> {
    for (const [sign, next] of parser.take(
      point,
      ',',
      joint,
      ...(joint === 'or' ? (['either'] as const) : joint === 'nor' ? (['or'] as const) : []),
    )) {
      // Spanish repeats its "either": "o bien A, o bien B".
      if (sign.type === 'either' && parser.signs.keyAt(sign.start) !== 'o') continue
      for (const [value, end] of part(next)) {
        if (sign.type !== ',') yield [[...parts, value], end]
        yield* more([...parts, value], end)
      }
    }
  }
  for (const [first, next] of part(from)) yield* more([first], next)
}

function combined(type: 'all' | 'any' | 'one', parts: readonly Predicate[]): Predicate {
  return (a) =>
    joined(
      type,
      parts.map((part) => part(a)),
    )
}

function* alternatives(parser: Parser, from: Point): Parse<Predicate> {
  yield* unit(parser, from)
  const plain = (point: Point): Parse<Predicate> => affirmed(parser, point, false)
  function* option(point: Point): Parse<Predicate> {
    yield* plain(point)
    for (const [, inner] of parser.take(point, 'either')) {
      for (const [parts, end] of series(parser, inner, 'or', plain)) yield [combined('one', parts), end]
    }
  }
  for (const [, start] of parser.maybe(from, 'either')) {
    for (const [parts, end] of series(parser, start, 'or', (point) =>
      afterJoint(parser, point, start, option),
    )) {
      yield [combined('one', parts), end]
    }
  }
  for (const [, opened] of parser.take(from, 'not', 'nor')) {
    for (const [, start] of parser.maybe(opened, 'nor', 'either')) {
      const part = (point: Point): Parse<Predicate> =>
        afterJoint(parser, point, start, (next) => affirmed(parser, next, true))
      for (const [parts, end] of series(parser, start, 'nor', part))
        yield [(a) => denied(combined('any', parts)(a)), end]
    }
  }
}

/** In "next to Ana or the Dane", the Dane is an object of the relation, so no predicate starts there. */
function* afterJoint(
  parser: Parser,
  point: Point,
  start: Point,
  part: (from: Point) => Parse<Predicate>,
): Parse<Predicate> {
  const { signs } = parser
  const { pronouns } = signs.language
  const isRelation = (at: number): boolean =>
    signs
      .at(at)
      .some(({ type }) => ['preposition', 'comparative', 'next', 'between', 'away'].includes(type)) &&
    !signs.mentions.some((mention) => mention.start <= at && at < mention.end) &&
    signs.at(at).every(({ type }) => type !== 'term')
  const isDoubtful = parser.isNoun(point.at) || pronouns.has(signs.keyAt(point.at))
  const follows = signs.keys(start.at, point.at).some((_, index) => isRelation(start.at + index))
  const opensRelation = signs.from(point.at).some(({ type }) => type !== 'term' && type !== 'idle')
  if (!(follows && isDoubtful) || opensRelation) yield* part(point)
}

export function* predicate(parser: Parser, from: Point): Parse<Predicate> {
  yield* alternatives(parser, from)
  const isDenial = parser.signs.from(from.at).some(({ type }) => type === 'not')
  function* part(point: Point): Parse<Predicate> {
    // "Does not own the cat and the dog" may deny either or both.
    const isBareNoun =
      point !== from && parser.isNoun(point.at) && !/^(?:but|sino)$/.test(parser.signs.keyAt(point.at - 1))
    if (!(isDenial && isBareNoun))
      yield* afterJoint(parser, point, from, (next) => alternatives(parser, next))
  }
  for (const [parts, end] of series(parser, from, 'and', part)) yield [combined('all', parts), end]
  for (const [first, next] of affirmed(parser, from, false)) {
    for (const [, joint] of parser.take(next, ',')) {
      if (parser.signs.from(joint.at).every(({ type, start }) => type !== 'not' || start > joint.at)) continue
      for (const [second, end] of unit(parser, joint)) yield [combined('all', [first, second]), end]
    }
  }
}

// sentence = part (";" part)* | group ":" part (";" part)*
// part     = clause, or clauses joined by "and" or "or" | group "[" part (";" part)* "]"
import type { Statement } from '../rules/model'
import type { Group } from './language/vocabulary'
import { denied, distinct, joined, linked, type Term } from './meaning'
import { dearer, pruned, type Parse, type Parser, type Point } from './parser'
import { predicate, range, series, term } from './predicates'
import { amount, apart, distant, gap, relation } from './relations'

type Said = Statement | undefined

/** Clauses with one subject: "the Dane drinks tea". */
function* simple(parser: Parser, from: Point): Parse<Said> {
  for (const [subject, next] of term(parser, from, true)) {
    for (const [said, end] of predicate(parser, next)) yield [said(subject), end]
  }
}

/** The subject comes last: "next to the Dane lives the Swede", "the man next to the Dane drinks tea". */
function* inverted(parser: Parser, from: Point): Parse<Said> {
  for (const [phrase, next] of relation(parser, from)) {
    for (const [b, point] of term(parser, next)) {
      for (const [, start] of parser.maybe(point, ',')) {
        for (const [a, end] of start.at < parser.signs.words.length ? term(parser, start) : []) {
          if (isParted(parser, start)) yield [phrase(undefined)?.(a, b), end]
        }
      }
    }
  }
  for (const [said, next] of range(parser, from)) {
    for (const [a, end] of isParted(parser, next) ? term(parser, next) : []) yield [said(a), end]
  }
}

/** Whether a main verb comes before the next term. Without one the subject is missing, or unknown to us. */
function isParted(parser: Parser, from: Point): boolean {
  return [...parser.take(from, 'term')].some(([sign]) => {
    const [first = 'is'] = parser.gap(from, sign)
    return !parser.signs.language.relatives.has(first) && !/^(?:with|in|con|de)$/.test(first)
  })
}

/** "There are two houses between A and B". */
function* spaced(parser: Parser, from: Point): Parse<Said> {
  function* count(): Parse<number> {
    yield* gap(parser, from)
    for (const [, next] of parser.take(from, 'not')) {
      if (/^(?:no|one|nobody|ninguna|ningun|nadie)$/.test(parser.signs.keyAt(next.at - 1))) {
        for (const [, end] of parser.take(next, 'between')) yield [0, end]
      }
    }
  }
  for (const [between, next] of count()) {
    for (const [[a, b], end] of pair(parser, next)) yield [apart(parser, between + 1)(a, b), end]
  }
  for (const [, opened] of parser.take(from, 'between')) {
    for (const [[a, b], next] of pair(parser, opened)) {
      for (const [by, end] of amount(parser, next))
        if (by.counts) yield [apart(parser, by.value + 1)(a, b), end]
    }
  }
}

function* terms(parser: Parser, from: Point, joint: 'and' | 'or' | 'nor'): Parse<Term[]> {
  yield* series(parser, from, joint, (point) => term(parser, point))
}

const NOUNS = /^(?:'s|house|owner|lover|one|years?|old|person|man|woman|casa|anos|de)$/

/** Like `terms`, but not where a clause about an unknown item hides in the list: "Ana drinks kvass and Luis…". */
function* subjects(parser: Parser, from: Point, joint: 'and' | 'or'): Parse<Term[]> {
  function* subject(point: Point): Parse<Term> {
    for (const [found, end] of term(parser, point)) {
      const joints = [...parser.take(end, joint, 'either')].map(([sign]) => parser.gap(end, sign))
      const hasVerb = (gap: string[]): boolean =>
        gap.length > 3 || gap.some((key) => parser.signs.language.common.has(key) && !NOUNS.test(key))
      if (!joints.some(hasVerb)) yield [found, end]
    }
  }
  yield* series(parser, from, joint, subject)
}

function* pair(parser: Parser, from: Point): Parse<Term[]> {
  for (const [list, end] of terms(parser, from, 'and')) if (list.length === 2) yield [list, end]
}

/** What is said of two at once: "are neighbors", "are two houses apart". */
function* mutual(parser: Parser, from: Point, [a, b]: readonly Term[]): Parse<Said> {
  for (const [not, point] of parser.maybe(from, 'not')) {
    const said = (statement: Said): Said => (not ? denied(statement) : statement)
    for (const [, start] of parser.maybe(point, 'directly')) {
      for (const [, end] of parser.take(start, 'next')) yield [said(apart(parser, 1)(a, b)), end]
      for (const [, end] of parser.take(start, 'same')) yield [said(linked(a, b, parser.size)), end]
      for (const [by, next] of amount(parser, start)) {
        for (const [, end] of parser.take(next, 'away')) yield [said(distant(parser, by)?.(a, b)), end]
      }
    }
    for (const [count, end] of gap(parser, point)) yield [said(apart(parser, count + 1)(a, b)), end]
    for (const [, opened] of parser.take(point, 'separated')) {
      for (const [, start] of parser.maybe(opened, 'directly')) {
        for (const [by, end] of amount(parser, start))
          if (by.counts) yield [said(apart(parser, by.value + 1)(a, b)), end]
      }
    }
  }
}

function allDifferent(parser: Parser, list: readonly Term[]): Said {
  return new Set(list.map(String)).size === list.length
    ? joined('all', distinct(list, parser.size))
    : undefined
}

function* plural(parser: Parser, from: Point): Parse<Said> {
  const hasCount = (list: readonly Term[], count?: { value: number }): boolean =>
    (count?.value ?? list.length) === list.length
  for (const [list, next] of terms(parser, from, 'and')) {
    if (list.length === 2) yield* mutual(parser, next, list)
    for (const [count, point] of parser.maybe(next, 'number')) {
      if (!hasCount(list, count)) continue
      for (const [, end] of parser.take(point, 'different')) yield [allDifferent(parser, list), end]
      if (count && list.length === parser.size) yield [allDifferent(parser, list), point]
    }
  }
  for (const [list, next] of subjects(parser, from, 'and')) {
    for (const [said, end] of predicate(parser, next)) yield [joined('all', list.map(said)), dearer(end, 1)]
  }
  // "The five people are A, B, C, D and E".
  for (const [count, next] of parser.take(from, 'number')) {
    for (const [, point] of parser.maybe(next, 'different')) {
      for (const [, start] of parser.maybe(point, ':')) {
        for (const [list, listed] of count.value > 2 ? terms(parser, start, 'and') : []) {
          for (const [, end] of hasCount(list, count) ? parser.maybe(listed, 'unordered') : [])
            yield [allDifferent(parser, list), end]
        }
      }
    }
  }
}

/** "Of A and B, one is C and the other is D". */
function* pairing(parser: Parser, from: Point): Parse<Said> {
  for (const [, opened] of parser.maybe(from, 'between')) {
    for (const [[a, b], listed] of pair(parser, opened)) {
      for (const [, point] of parser.maybe(listed, ',', ':')) {
        const isOne = /^(?:1|un[oa]?)$/.test(parser.signs.keyAt(point.at))
        for (const [first, next] of isOne ? predicate(parser, { ...point, at: point.at + 1 }) : []) {
          for (const [, joint] of parser.take(next, 'and', ',', ';')) {
            for (const [, start] of parser.take(joint, 'other')) {
              for (const [second, end] of predicate(parser, start)) {
                const ways = [joined('all', [first(a), second(b)]), joined('all', [second(a), first(b)])]
                yield [joined('one', ways), end]
              }
            }
          }
        }
      }
    }
  }
}

/** "Either A or B is C", and "neither A nor B is C", which also says that A is not B. */
function* chosen(parser: Parser, from: Point): Parse<Said> {
  for (const [either, start] of parser.maybe(from, 'either')) {
    for (const [list, next] of subjects(parser, dearer(start, either ? 0 : 1), 'or')) {
      for (const [said, end] of predicate(parser, next)) {
        yield [joined('one', list.map(said)), end]
        for (const [, past] of parser.take(end, 'may-coincide')) yield [joined('any', list.map(said)), past]
        for (const [, past] of parser.take(end, 'different')) yield [joined('one', list.map(said)), past]
      }
    }
  }
  for (const [, start] of parser.take(from, 'nor')) {
    for (const [list, next] of terms(parser, start, 'nor')) {
      if (parser.signs.from(next.at).some(({ type }) => type === 'not')) continue
      for (const [said, point] of predicate(parser, next)) {
        for (const [same, end] of parser.maybe(point, 'may-coincide')) {
          yield [
            joined('all', [
              ...list.map((subject) => denied(said(subject))),
              ...(same ? [] : distinct(list, parser.size)),
            ]),
            end,
          ]
        }
      }
    }
  }
}

function* clause(parser: Parser, from: Point): Parse<Statement> {
  function* all(): Parse<Statement> {
    for (const shape of [simple, inverted, spaced, plural, pairing, chosen]) {
      for (const [said, end] of shape(parser, from)) if (said) yield [said, end]
    }
  }
  yield* pruned(all())
}

function grouped(group: Group, of: readonly Statement[]): Statement {
  if (group === 'all' || group === 'any' || group === 'one') return { type: group, of }
  return {
    type: 'not',
    clue: { type: group === 'not-all' ? 'all' : group === 'not-any' ? 'any' : 'one', of },
  }
}

function* compound(parser: Parser, from: Point): Parse<Said> {
  const one = (point: Point): Parse<Statement> => clause(parser, point)
  yield* one(from)
  for (const [parts, end] of series(parser, from, 'and', one)) yield [joined('all', parts), end]
  for (const [, start] of parser.maybe(from, 'either')) {
    for (const [parts, end] of series(parser, start, 'or', one)) yield [joined('one', parts), end]
  }
  for (const [, start] of parser.take(from, 'if')) {
    for (const [condition, next] of one(start)) {
      for (const [, joint] of parser.take(next, ',', 'then')) {
        for (const [result, end] of one(joint)) yield [joined('any', [denied(condition), result]), end]
      }
    }
  }
  for (const [sign, start] of parser.take(from, 'not')) {
    // Only "it is false that" denies a whole clause.
    if (/^(?:that|que)$/.test(parser.signs.keyAt(sign.end - 1))) {
      for (const [said, end] of one(start)) yield [denied(said), end]
    }
  }
}

function* part(parser: Parser, from: Point): Parse<Statement> {
  for (const [said, next] of compound(parser, from)) {
    if (!said) continue
    yield [said, next]
    if (said.type !== 'one') continue
    for (const [{ type }, end] of parser.take(next, 'exclusive', 'inclusive')) {
      yield [type === 'inclusive' ? { ...said, type: 'any' } : said, end]
    }
  }
  for (const [{ type }, end] of parser.take(from, 'always', 'never'))
    yield [{ type: type === 'always' ? 'all' : 'any', of: [] }, end]
  for (const [{ group }, next] of parser.take(from, 'group')) {
    for (const [, opened] of parser.take(next, '[')) {
      for (const [of, listed] of parts(parser, opened)) {
        for (const [, end] of parser.take(listed, ']')) yield [grouped(group, of), end]
      }
    }
  }
}

function* parts(parser: Parser, from: Point): Parse<Statement[]> {
  for (const [first, next] of pruned(part(parser, from))) {
    yield [[first], next]
    for (const [, joint] of parser.take(next, ';')) {
      for (const [rest, end] of parts(parser, joint)) yield [[first, ...rest], end]
    }
  }
}

function* whole(parser: Parser, from: Point): Parse<Said> {
  for (const [of, end] of parts(parser, from)) yield [joined('all', of), end]
  for (const [{ group }, next] of parser.take(from, 'group')) {
    for (const [, opened] of parser.take(next, ':')) {
      for (const [of, end] of parts(parser, opened)) yield [grouped(group, of), end]
    }
  }
}

/** Every reading of the whole sentence. */
export function* sentence(parser: Parser): Parse<Statement> {
  const start = { at: 0, cost: 0, facts: [] }
  // An opening such as "Curiously," is passed over.
  for (const [comma, from] of parser.maybe(start, ',')) {
    for (const [said, next] of comma && comma.start > 3 ? [] : whole(parser, dearer(from, comma ? 1 : 0))) {
      const statement = joined('all', [said, ...next.facts])
      if (statement) for (const [, end] of parser.take(next, 'idle')) yield [statement, end]
    }
  }
}

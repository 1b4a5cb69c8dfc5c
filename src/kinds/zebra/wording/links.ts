// The idioms of published riddles, which all join statements of who is who: either-or, neither-nor,
// "all different" and "one … and the other". Each function gives nothing if the links have another shape.
import type { Link } from './atoms'
import { RANKS, type Phrasebook, type Term } from './phrasebook'

/** Links that all share one term. */
interface Star {
  readonly hub: Term
  readonly others: readonly Term[]
}

function starOf(links: readonly Link[]): Star | undefined {
  const hub = links[0].terms.find((term) => links.every(({ terms }) => terms.includes(term)))
  if (!hub) return undefined
  const others = links.map(({ terms }) => (terms[0] === hub ? terms[1] : terms[0]))
  others.sort((a, b) => (a.position ?? 0) - (b.position ?? 0))
  return new Set([hub, ...others]).size > links.length ? { hub, others } : undefined
}

/** Whether the hub is better said of the others ("A or B owns the dog") than they of it. */
function isPredicate({ hub, others }: Star): boolean {
  return others.some(({ rank }) => rank < hub.rank) && others.every(({ rank }) => rank !== RANKS.position)
}

/** Two predicates of one subject, with their verb said once if they share it. */
export function twoPredicates(
  book: Phrasebook,
  idiom: 'either' | 'any' | 'neither',
  subject: string,
  [x, y]: readonly string[],
  keepsVerbs = false,
): string {
  const verb = keepsVerbs ? undefined : book.grammar.verb.exec(x)?.[0]
  if (verb === undefined || verb !== book.grammar.verb.exec(y)?.[0]) {
    return book.say(`${idiom}-predicate`, { subject, x, y })
  }
  const rest = verb.length + 1
  return book.say(`${idiom}-object`, { subject, verb, x: x.slice(rest), y: y.slice(rest) })
}

export function eitherOr(book: Phrasebook, links: readonly Link[], exclusive: boolean): string | undefined {
  const star = links.length === 2 && links.every(({ holds }) => holds) ? starOf(links) : undefined
  if (!star) return undefined
  const [x, y] = star.others
  // Items of one category exclude each other, so there "or" has only one reading.
  const apart = x.group === y.group
  if (isPredicate(star)) {
    const clause = book.say('either-subject', { x: x.subject, y: y.subject, predicate: star.hub.yes })
    return apart ? clause : book.say(exclusive ? 'not-same' : 'maybe-same', { clause })
  }
  const clause = twoPredicates(book, exclusive || apart ? 'either' : 'any', star.hub.subject, [x.yes, y.yes])
  return apart ? clause : book.say(exclusive ? 'not-both' : 'or-both', { clause })
}

export function neitherNor(book: Phrasebook, links: readonly Link[]): string | undefined {
  const star = links.length === 2 && links.every(({ holds }) => !holds) ? starOf(links) : undefined
  if (!star) return undefined
  const [x, y] = star.others
  if (!isPredicate(star)) return twoPredicates(book, 'neither', star.hub.subject, [x.yes, y.yes])
  const predicate = book.grammar.afterNeither(star.hub.yes)
  const clause = book.say('neither-subject', { x: x.subject, y: y.subject, predicate })
  return x.group === y.group ? clause : book.say('maybe-same', { clause })
}

export function allDifferent(book: Phrasebook, links: readonly Link[]): string | undefined {
  if (links.some(({ holds, terms }) => holds || terms[0] === terms[1])) return undefined
  const terms = [...new Set(links.flatMap((link) => link.terms))].sort((a, b) => a.rank - b.rank)
  const differ = (a: Term, b: Term): boolean =>
    a.group === b.group || links.some((link) => link.terms.includes(a) && link.terms.includes(b))
  if (!terms.every((a, index) => terms.slice(index + 1).every((b) => differ(a, b)))) return undefined
  const subjects = terms.map(({ subject }) => book.grammar.listed(subject))
  return book.say('all-different', { list: book.list('and', subjects), count: book.number(terms.length) })
}

/** Exactly one of "A is X and B is Y" and "A is Y and B is X". */
export function pairing(
  book: Phrasebook,
  first: readonly Link[],
  second: readonly Link[],
): string | undefined {
  const links = [...first, ...second]
  if (first.length !== 2 || second.length !== 2 || links.some(({ holds }) => !holds)) return undefined
  if (new Set(first.flatMap(({ terms }) => terms)).size !== 4) return undefined
  const has = (a: Term, b: Term): boolean =>
    second.some(({ terms }) => terms.includes(a) && terms.includes(b))
  const [a, x] = first[0].terms
  const [p, q] = first[1].terms
  const [b, y] = has(a, q) ? [p, q] : [q, p]
  if (!has(a, y) || !has(b, x)) return undefined
  // A person's name makes the worst predicate, so it weighs most.
  const weight = (terms: Term[]): number =>
    terms.reduce((sum, { rank }) => sum + (rank === RANKS.person ? -RANKS.position : rank), 0)
  const [subjects, predicates] = [
    [a, b],
    [x, y],
  ].sort((one, other) => weight(one) - weight(other))
  return book.say('pairing', {
    a: subjects[0].subject,
    b: subjects[1].subject,
    x: predicates[0].yes,
    y: predicates[1].yes,
  })
}

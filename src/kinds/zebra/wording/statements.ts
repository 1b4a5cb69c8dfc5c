import type { Statement } from '../rules/model'
import { clauseOf, textOf, type Clause, type Link } from './atoms'
import { allDifferent, eitherOr, neitherNor, pairing, twoPredicates } from './links'
import type { Phrasebook } from './phrasebook'

interface Group {
  readonly type: 'all' | 'any' | 'one' | 'not-all' | 'not-any' | 'not-one'
  readonly parts: readonly Part[]
}

/** A statement with its negations moved onto its verbs, as far as they will go. */
type Part = Clause | Group

function partOf(book: Phrasebook, statement: Statement, holds: boolean): Part {
  if ('clue' in statement) return partOf(book, statement.clue, !holds)
  if (!('of' in statement)) return clauseOf(book, statement, holds)
  if (statement.of.length === 1) return partOf(book, statement.of[0], holds)
  if (!holds && statement.type === 'any' && statement.of.every((part) => 'a' in part)) {
    return { type: 'all', parts: statement.of.map((part) => partOf(book, part, false)) }
  }
  const parts = statement.of.map((part) => partOf(book, part, true))
  return { type: holds ? statement.type : `not-${statement.type}`, parts }
}

function isClause(part: Part): part is Clause {
  return 'subject' in part
}

/** The parts as links, if they all are. */
function linksOf(parts: readonly Part[]): Link[] | undefined {
  const links = parts.flatMap((part) => (isClause(part) && part.link ? [part.link] : []))
  return links.length === parts.length ? links : undefined
}

/**
 * Whether the subject can be said once. A predicate that names someone else must come last, or the next
 * could be read as theirs: "vive junto a quien tiene el perro y bebe té".
 */
function shareSubject(clauses: readonly Clause[]): boolean {
  return clauses.every(
    ({ subject, aside, link }, index) =>
      subject === clauses[0].subject && !aside && (link !== undefined || index === clauses.length - 1),
  )
}

function conjunction(book: Phrasebook, clauses: readonly Clause[]): string | undefined {
  const links = linksOf(clauses)
  const idiom = links && (neitherNor(book, links) ?? allDifferent(book, links))
  if (idiom !== undefined) return idiom
  const [{ subject }] = clauses
  if (shareSubject(clauses)) {
    const predicates = clauses.map(({ predicate }) => predicate)
    return book.say('clause', { subject, predicate: book.list('and', predicates) })
  }
  if (clauses.length > 2) return undefined
  return book.say('both', { x: textOf(book, clauses[0]), y: textOf(book, clauses[1]) })
}

function disjunction(book: Phrasebook, clauses: readonly Clause[], exclusive: boolean): string | undefined {
  if (clauses.length > 2) return undefined
  const links = linksOf(clauses)
  const folded = links && eitherOr(book, links, exclusive)
  if (folded !== undefined) return folded
  const [x, y] = clauses
  // "But not both" is hard to read after a denial.
  if (!x.holds || !y.holds) return undefined
  const idiom = exclusive ? 'either' : 'any'
  // "Pays either $10 or exactly $5 less than Ana" would compare the $10 with Ana too.
  const keepsVerbs = !y.link
  const clause = shareSubject(clauses)
    ? twoPredicates(book, idiom, x.subject, [x.predicate, y.predicate], keepsVerbs)
    : book.say(`${idiom}-clause`, { x: textOf(book, x), y: textOf(book, y) })
  return book.say(exclusive ? 'not-both' : 'or-both', { clause })
}

/** The group as people would put it, if there is such a way. */
function idiomFor(book: Phrasebook, { type, parts }: Group): string | undefined {
  if (parts.length === 0) return book.say(['all', 'not-any', 'not-one'].includes(type) ? 'always' : 'never')
  if (parts.every(isClause)) {
    if (type === 'all') return conjunction(book, parts)
    return type === 'any' || type === 'one' ? disjunction(book, parts, type === 'one') : undefined
  }
  if (type !== 'one' || parts.length !== 2) return undefined
  const [first, second] = parts.map((part) =>
    !isClause(part) && part.type === 'all' ? linksOf(part.parts) : undefined,
  )
  return first && second && pairing(book, first, second)
}

function render(book: Phrasebook, part: Part, nested: boolean): string {
  if (isClause(part)) return textOf(book, part)
  const idiom = idiomFor(book, part)
  if (idiom !== undefined) return idiom
  // No idiom holds a semicolon or a square bracket, so these show the structure at any depth.
  const list = part.parts.map((inner) => render(book, inner, true)).join('; ')
  return nested ? `${book.say(part.type)} [${list}]` : `${book.say(part.type)}: ${list}`
}

/** A statement's sentence, without its capital and full stop. */
export function phraseOf(book: Phrasebook, statement: Statement): string {
  return render(book, partOf(book, statement, true), false)
}

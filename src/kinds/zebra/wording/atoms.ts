import type { Atom } from '../rules/model'
import { amountOf, atomOf, RELATIONS, type RelationKey } from '../rules/relation-table'
import { entitiesIn } from '../rules/relations'
import type { PatternKey } from '../themes/schema'
import type { Slots } from './grammar'
import type { Phrasebook, Term } from './phrasebook'

/** Two terms that are, or are not, the same person. The first makes the better subject. */
export interface Link {
  readonly terms: readonly [Term, Term]
  readonly holds: boolean
}

export interface Clause {
  readonly subject: string
  readonly predicate: string
  /** False if the predicate is a denial. */
  readonly holds: boolean
  /** Heads off a wrong inference. */
  readonly aside?: PatternKey
  readonly link?: Link
}

export function textOf(book: Phrasebook, { subject, predicate, aside }: Clause): string {
  const clause = book.say('clause', { subject, predicate })
  return aside ? book.say(aside, { clause }) : clause
}

/** Says that the atom holds, or that it does not. */
export function clauseOf(book: Phrasebook, atom: Atom, holds: boolean): Clause {
  const { denies, wording = [], atOne, isLink } = RELATIONS[atom.type]
  const amount = amountOf(atom)
  if (denies) return clauseOf(book, atomOf(denies, entitiesIn(atom), amount), !holds)
  const terms = entitiesIn(atom).map((entity) => book.term(entity))
  if (isLink || (atOne && amount === 0)) return linked(terms[0], terms[1], holds)
  if ('position' in atom) return placed(book, terms[0], atom.position, holds)
  if ('parity' in atom) {
    const index = holds === (amount === 1) ? 0 : 1
    const positions = book.positions.filter((_, at) => at % 2 === index)
    return related(book, wording[index], terms, true, { positions: book.list('or', positions) })
  }
  if (terms.length !== 2) return related(book, wording[0], terms, holds)

  const steps = atOne ? Math.abs(amount) : 1
  const [key, mirrored = key] = (atOne && steps === 1 && RELATIONS[atOne].wording) || wording
  const [left, right] = amount < 0 ? terms.toReversed() : terms
  const slots = { amount: book.amount(steps), gap: book.amount(steps - 1) }
  return right.rank < left.rank
    ? related(book, mirrored, [right, left], holds, slots)
    : related(book, key, [left, right], holds, slots)
}

function linked(a: Term, b: Term, holds: boolean): Clause {
  const terms: Link['terms'] = b.rank < a.rank ? [b, a] : [a, b]
  return {
    subject: terms[0].subject,
    predicate: holds ? terms[1].yes : terms[1].no,
    holds,
    link: { terms, holds },
  }
}

function placed(book: Phrasebook, a: Term, position: number, holds: boolean): Clause {
  const clause = related(book, 'at', [a], holds, { position: book.positions[position - 1] })
  return { ...clause, link: { terms: [a, book.term(position)], holds } }
}

function related(
  book: Phrasebook,
  key: RelationKey,
  terms: Term[],
  holds: boolean,
  extra: Slots = {},
): Clause {
  const [a, ...others] = terms
  // "A does not live next to B" suggests two people, which the clue does not promise.
  const mayCoincide = !holds && others.some(({ group }) => group !== a.group)
  const aside = others.length === 1 ? 'maybe-same' : 'maybe-one-of'
  const [b = '', c = ''] = others.map((term) => (mayCoincide ? term.subject : (term.place ?? term.subject)))
  const allPlaces = !mayCoincide && terms.every(({ place }) => place)
  const asPlace = allPlaces ? book.setting.placeRelations?.[key] : undefined
  const patterns = asPlace ?? book.setting.relations[key]
  return {
    subject: asPlace && a.place ? a.place : a.subject,
    predicate: book.fill(holds ? patterns.yes : patterns.no, { b, c, axis: book.axisName, ...extra }),
    holds,
    aside: mayCoincide ? aside : undefined,
  }
}

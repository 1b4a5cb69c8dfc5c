import type { Atom } from '../model'
import type { PatternKey, RelationKey } from '../themes/schema'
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

const MIRRORED: Partial<Record<RelationKey, RelationKey>> = {
  'immediately-left': 'immediately-right',
  before: 'after',
  'offset-left': 'offset-right',
}

export function textOf(book: Phrasebook, { subject, predicate, aside }: Clause): string {
  const clause = book.say('clause', { subject, predicate })
  return aside ? book.say(aside, { clause }) : clause
}

/** Says that the atom holds, or that it does not. */
export function clauseOf(book: Phrasebook, atom: Atom, holds: boolean): Clause {
  const a = book.term(atom.a)
  switch (atom.type) {
    case 'same':
    case 'different':
      return linked(a, book.term(atom.b), holds === (atom.type === 'same'))
    case 'at':
    case 'not-at':
      return placed(book, a, atom.position, holds === (atom.type === 'at'))
    case 'adjacent':
    case 'not-adjacent':
      return paired(book, 'adjacent', a, book.term(atom.b), 1, holds === (atom.type === 'adjacent'))
    case 'immediately-left':
    case 'before':
      return paired(book, atom.type, a, book.term(atom.b), 1, holds)
    case 'distance':
      return paired(
        book,
        atom.distance === 1 ? 'adjacent' : 'distance',
        a,
        book.term(atom.b),
        atom.distance,
        holds,
      )
    case 'offset': {
      const amount = Math.abs(atom.offset)
      const [left, right] = atom.offset < 0 ? [book.term(atom.b), a] : [a, book.term(atom.b)]
      return paired(book, amount === 1 ? 'immediately-left' : 'offset-left', left, right, amount, holds)
    }
    case 'between':
      return related(book, 'between', [a, book.term(atom.b), book.term(atom.c)], holds)
    case 'at-end':
      return related(book, 'at-end', [a], holds)
    case 'parity': {
      const parity = holds === (atom.parity === 'odd') ? 'odd' : 'even'
      const positions = book.positions.filter((_, index) => index % 2 === (parity === 'odd' ? 0 : 1))
      return related(book, parity, [a], true, { positions: book.list('or', positions) })
    }
  }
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

function paired(
  book: Phrasebook,
  key: RelationKey,
  a: Term,
  b: Term,
  amount: number,
  holds: boolean,
): Clause {
  if (amount === 0) return linked(a, b, holds)
  const slots = { amount: book.amount(amount), gap: book.amount(amount - 1) }
  if (b.rank < a.rank) return related(book, MIRRORED[key] ?? key, [b, a], holds, slots)
  return related(book, key, [a, b], holds, slots)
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

// Each relation that a clue can state, defined once. The model's types, the schema, the notation, the forms, the
// wording, the generator and the offers are all derived from this table, and both solvers work from its `holds`.
// A new one also needs its phrases in the themes, and `zebra-relation-TYPE` and `zebra-phrase-KEY` in the catalogues.

/** The fields that a relation may have. Entities are `category:item`, and positions count from 1 at the left. */
export interface Arguments {
  readonly a: string
  readonly b: string
  readonly c: string
  readonly position: number
  readonly distance: number
  readonly offset: number
  readonly parity: 'odd' | 'even'
}

type Amount = Exclude<keyof Arguments, 'a' | 'b' | 'c'>

/** One way to write a relation: `a [number] WORD [position] [b [and c]]`. */
interface Notation<Word = string> {
  readonly word: Word
  /** Every spelling is read in every riddle. The first of the riddle's language is the one printed. */
  readonly en: readonly string[]
  readonly es: readonly string[]
  /** It is said from the other side: the entities change places, or the number its sign. */
  readonly mirrored?: boolean
  /** The amount that the word itself gives. */
  readonly amount?: number
  /** It says less than another way does, so completion offers it last. */
  readonly loose?: boolean
}

interface Definition<Type = string, Word = string, Key = string> {
  /** How many of the fields `a`, `b` and `c` it has. */
  readonly arity: 1 | 2 | 3
  /** The field that holds its other argument. */
  readonly amount?: Amount
  /** Its truth when its entities are at positions a, b and c, in a row of `size`. */
  holds(a: number, b: number, c: number, amount: number, size: number): boolean
  /** The relation that it is the opposite of. It is worded, and unless it has a notation written, as that one's denial. */
  readonly denies?: Type
  /** The first that fits is printed. */
  readonly notation?: readonly Notation<Word>[]
  /** The keys of its phrases in a theme. A second says it from the other side, or is for the other parity. */
  readonly wording?: readonly Key[]
  /** The relation that words it when its amount is 1. */
  readonly atOne?: Type
  /** It says who is who, and nothing of where. */
  readonly isLink?: boolean
  /** It tells a row from its mirror image. */
  readonly isSided?: boolean
  /** With fewer positions it says nothing of its own. */
  readonly leastPositions?: number
  /** Relations of the same entities that follow from it, for making a riddle harder. */
  readonly looser?: readonly Type[]
  /** Its weight in the usual mix of each level, from Easy to Expert. */
  readonly weights?: readonly number[]
}

const LEFT = { word: 'left', en: ['left of'], es: ['a la izquierda de'] } as const
const RIGHT = { word: 'right', en: ['right of'], es: ['a la derecha de'], mirrored: true } as const
const BEFORE = { word: 'before', en: ['before'], es: ['antes de', 'antes que'] } as const
const AFTER = { word: 'after', en: ['after'], es: ['después de', 'después que'], mirrored: true } as const

/** The generator draws in this order, so a new relation goes last. */
const TABLE = {
  same: {
    arity: 2,
    holds: (a, b) => a === b,
    notation: [{ word: 'same', en: ['='], es: ['='] }],
    isLink: true,
    weights: [7, 6, 5, 4],
  },
  different: {
    arity: 2,
    holds: (a, b) => a !== b,
    denies: 'same',
    notation: [{ word: 'different', en: ['!=', '≠'], es: ['!='] }],
    isLink: true,
    weights: [1, 1, 0, 0],
  },
  at: {
    arity: 1,
    amount: 'position',
    holds: (a, _b, _c, position) => a === position,
    notation: [{ word: 'at', en: ['at'], es: ['en'] }],
    wording: ['at'],
    isSided: true,
    weights: [3, 1, 1, 0],
  },
  'not-at': {
    arity: 1,
    amount: 'position',
    holds: (a, _b, _c, position) => a !== position,
    denies: 'at',
    isSided: true,
    weights: [0, 0, 1, 1],
  },
  adjacent: {
    arity: 2,
    holds: (a, b) => Math.abs(a - b) === 1,
    notation: [{ word: 'adjacent', en: ['next to'], es: ['junto a', 'al lado de'] }],
    wording: ['adjacent'],
    weights: [2, 3, 2, 3],
  },
  'not-adjacent': { arity: 2, holds: (a, b) => Math.abs(a - b) !== 1, denies: 'adjacent', leastPositions: 3 },
  'immediately-left': {
    arity: 2,
    holds: (a, b) => a + 1 === b,
    notation: [
      {
        word: 'immediately-left',
        en: ['directly left of', 'directly before', 'immediately left of', 'immediately before'],
        es: ['justo a la izquierda de', 'justo antes de'],
      },
      {
        word: 'immediately-right',
        en: ['directly right of', 'directly after', 'immediately right of', 'immediately after'],
        es: ['justo a la derecha de', 'justo después de'],
        mirrored: true,
      },
    ],
    wording: ['immediately-left', 'immediately-right'],
    isSided: true,
    looser: ['adjacent', 'before'],
    weights: [4, 3, 2, 2],
  },
  before: {
    arity: 2,
    holds: (a, b) => a < b,
    notation: [
      {
        word: 'somewhere-left',
        en: ['somewhere left of', 'somewhere before', '<'],
        es: ['más a la izquierda que', 'en algún momento antes de'],
      },
      {
        word: 'somewhere-right',
        en: ['somewhere right of', 'somewhere after', '>'],
        es: ['más a la derecha que', 'en algún momento después de'],
        mirrored: true,
      },
      ...[BEFORE, AFTER, LEFT, RIGHT].map((way) => ({ ...way, loose: true })),
    ],
    wording: ['before', 'after'],
    isSided: true,
    weights: [1, 2, 2, 2],
  },
  distance: {
    arity: 2,
    amount: 'distance',
    holds: (a, b, _c, distance) => Math.abs(a - b) === distance,
    notation: [{ word: 'away', en: ['away from'], es: ['de'] }],
    wording: ['distance'],
    atOne: 'adjacent',
    weights: [0, 0, 1, 2],
  },
  offset: {
    arity: 2,
    amount: 'offset',
    holds: (a, b, _c, offset) => b - a === offset,
    notation: [LEFT, RIGHT, BEFORE, AFTER],
    wording: ['offset-left', 'offset-right'],
    atOne: 'immediately-left',
    isSided: true,
    looser: ['distance', 'before'],
    weights: [0, 0, 0, 1],
  },
  between: {
    arity: 3,
    holds: (a, b, c) => (b < a && a < c) || (c < a && a < b),
    notation: [{ word: 'between', en: ['between'], es: ['entre'] }],
    wording: ['between'],
    leastPositions: 3,
    weights: [0, 1, 1, 1],
  },
  'at-end': {
    arity: 1,
    holds: (a, _b, _c, _amount, size) => a === 1 || a === size,
    notation: [{ word: 'at-end', en: ['at an end', 'at one end'], es: ['en un extremo'] }],
    wording: ['at-end'],
    leastPositions: 3,
    weights: [1, 1, 0, 0],
  },
  parity: {
    arity: 1,
    amount: 'parity',
    holds: (a, _b, _c, remainder) => a % 2 === remainder,
    notation: [
      { word: 'odd', en: ['at an odd position', 'at odd'], es: ['en posición impar', 'en impar'], amount: 1 },
      { word: 'even', en: ['at an even position', 'at even'], es: ['en posición par', 'en par'], amount: 0 },
    ],
    wording: ['odd', 'even'],
  },
} as const satisfies Record<string, Definition>

type Table = typeof TABLE
export type AtomType = keyof Table
type Listed<Field extends string> = Extract<Table[AtomType], Record<Field, unknown>>[Field]
export type RelationWord = Listed<'notation'>[number]['word']
export type RelationKey = Listed<'wording'>[number]
export type Relation = Definition<AtomType, RelationWord, RelationKey>

type FieldOf<R extends Definition> =
  | { 1: 'a'; 2: 'a' | 'b'; 3: 'a' | 'b' | 'c' }[R['arity']]
  | (R extends { amount: infer Field extends Amount } ? Field : never)

/** A statement of one relation. */
export type Atom = { [T in AtomType]: { readonly type: T } & Pick<Arguments, FieldOf<Table[T]>> }[AtomType]

export const RELATIONS: Readonly<Record<AtomType, Relation>> = TABLE

export function isAtomType(type: string): type is AtomType {
  return Object.hasOwn(TABLE, type)
}

export const ATOM_TYPES: readonly AtomType[] = Object.keys(TABLE).filter(isAtomType)

/** Each phrase that a theme has for a relation, and the phrase that it `mirrors` if it says that from the other side. */
export const WORDINGS = ATOM_TYPES.flatMap((type) => {
  const { wording = [], isSided } = RELATIONS[type]
  return wording.map((key, at) => ({ type, key, mirrors: isSided && at > 0 ? wording[0] : undefined }))
})

export const NOTATIONS = ATOM_TYPES.flatMap((type) =>
  (RELATIONS[type].notation ?? []).map((way) => ({ type, ...way })),
)

export function fieldsOf(type: AtomType): (keyof Arguments)[] {
  const { arity, amount } = RELATIONS[type]
  return [...(['a', 'b', 'c'] as const).slice(0, arity), ...(amount ? [amount] : [])]
}

const FIELDS = new Map<string, readonly string[]>(ATOM_TYPES.map((type) => [type, fieldsOf(type)]))

export function isAtom(value: { readonly type: string }): value is Atom {
  return FIELDS.get(value.type)?.every((field) => field in value) ?? false
}

/** It takes as many entities as it needs, and the amount as `holds` does. */
export function atomOf(type: AtomType, [a, b, c]: readonly string[], amount = 0): Atom {
  const { arity, amount: field } = RELATIONS[type]
  const atom: { type: string } & Record<string, unknown> =
    arity === 1 ? { type, a } : arity === 2 ? { type, a, b } : { type, a, b, c }
  if (field) atom[field] = field === 'parity' ? (amount === 1 ? 'odd' : 'even') : amount
  if (!isAtom(atom)) throw new Error(`The arguments of ${type} were not all given`)
  return atom
}

/** The `amount` that `holds` takes. */
export function amountOf(atom: Atom): number {
  if ('position' in atom) return atom.position
  if ('distance' in atom) return atom.distance
  if ('offset' in atom) return atom.offset
  return Number('parity' in atom && atom.parity === 'odd')
}

/** The relation that denies this one. */
export function denialOf(type: AtomType): AtomType | undefined {
  return ATOM_TYPES.find((other) => RELATIONS[other].denies === type)
}

/** Whether it compares the positions of two entities. */
export function isGap(type: AtomType): boolean {
  return RELATIONS[type].arity === 2 && !RELATIONS[type].isLink
}

/** Whether its amount is a number of positions between two entities. */
export function isMeasured(type: AtomType): boolean {
  return isGap(type) && RELATIONS[type].amount !== undefined
}

/** What a direction is along. Each reads differently on each sort of scale: "older" is more age, but an earlier date. */
export type Sense = 'side' | 'time' | 'lead' | 'height' | 'size' | 'age' | 'speed'

/** Words and phrases that the grammar tells apart only by their part in it. */
export type Mark =
  | 'not'
  | 'and'
  | 'or'
  | 'either'
  | 'nor'
  | 'if'
  | 'then'
  | 'than'
  | 'other'
  | 'directly'
  | 'somewhere'
  | 'next'
  | 'between'
  | 'away'
  | 'separated'
  | 'differs'
  | 'different'
  | 'same'
  | 'ordered'
  | 'unordered'
  | 'exclusive'
  | 'inclusive'
  | 'may-coincide'
  | 'by-position'
  | 'always'
  | 'never'

export type Group = 'all' | 'any' | 'one' | 'not-all' | 'not-any' | 'not-one'

export type Place = 'leftmost' | 'rightmost' | 'last' | 'penultimate' | 'middle' | 'end' | 'odd' | 'even'

/** Phrases, with `|` between them. `(a/b)` is either word, and `(a/)` an optional one. */
export type Phrases = string

/** The phrases that point down a scale, then those that point up it. */
export type Poles = Partial<Record<Sense, readonly [Phrases, Phrases]>>

/** All that the reader knows of a language. Everything is without accents. */
export interface Vocabulary {
  readonly marks: Readonly<Record<Mark, Phrases>>
  readonly groups: Readonly<Record<Group, Phrases>>
  readonly places: Readonly<Record<Place, Phrases>>
  /** These take their object at once: "before Ana". */
  readonly prepositions: Poles
  /** These need a "than". */
  readonly comparatives: Poles
  readonly superlatives: Poles
  /** After an ordinal, they say which end it counts from. */
  readonly counted: readonly [Phrases, Phrases]
  /** They look like logic and carry none: "last name", "each other". */
  readonly idle: Phrases
  /** They may carry logic that the grammar lacks, so a sentence that has one is flagged. */
  readonly risky: Phrases
  /** Words that set a scene, in a sentence that names no item. */
  readonly scene: Phrases
  /** Words too common to hint at an item. They also tell the languages apart. */
  readonly common: string
  readonly determiners: string
  readonly relatives: string
  readonly copulas: string
  readonly pronouns: string
  readonly people: string
  /** What a position may be called, in the singular. */
  readonly slots: string
  /** What the whole row may be called. */
  readonly rows: string
}

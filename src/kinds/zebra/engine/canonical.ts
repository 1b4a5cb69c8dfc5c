// Renumbers a riddle by its logic alone, so that whatever a solver does with it is the same however the
// author named and ordered its clues, items and categories. Each entity gets a colour from the clues that
// it appears in and its neighbours' colours, again and again until no more entities are told apart.

import type { Model, Term } from './terms'

export interface Canonical {
  readonly model: Model
  /** The author's number of each entity of `model`. */
  readonly entities: readonly number[]
  /** The author's index of each term of `model`. */
  readonly clues: readonly number[]
}

export function canonicalOf(model: Model): Canonical {
  const { size, categories } = model
  const { entities, numbers } = numberedBy(stableColours(model), model)
  const sorted = inOrder(model.terms, numbers)
  return {
    model: { size, categories, terms: sorted.map(({ term }) => term) },
    entities,
    clues: sorted.map(({ index }) => index),
  }
}

/** The entities in the order of their colours, each category's together, and each entity's place in that order. */
export function numberedBy(
  colours: readonly number[],
  { size, categories }: Model,
): { entities: number[]; numbers: number[] } {
  const entities = Array.from({ length: categories }, (_, category) =>
    Array.from({ length: size }, (_, item) => category * size + item).sort((a, b) => colours[a] - colours[b]),
  )
    .sort((a, b) => colours[a[0]] - colours[b[0]])
    .flat()
  const numbers = entities.map(() => 0)
  entities.forEach((entity, number) => (numbers[entity] = number))
  return { entities, numbers }
}

export function mix(a: number, b: number): number {
  const first = Math.imul(a ^ (a >>> 15) ^ 0x3c6ef372, 0x2c1b3c6d) + b
  const second = Math.imul(first ^ (first >>> 13), 0x297a2d39)
  return second ^ (second >>> 16)
}

export function stableColours(
  { size, categories, terms }: Model,
  start: readonly number[] = new Array<number>(size * categories).fill(0),
): readonly number[] {
  let colours = start
  for (let distinct = new Set(start).size; ;) {
    const next = colours.map((colour) => mix(colour, 1))
    for (const term of terms) spread(term, 0, colours, next)
    for (let first = 0; first < next.length; first += size) {
      let category = 0
      for (let item = 0; item < size; item++) category = (category + mix(next[first + item], 2)) | 0
      for (let item = 0; item < size; item++) next[first + item] = mix(next[first + item], category)
    }
    colours = next
    const now = new Set(colours).size
    if (now <= distinct || now === colours.length) return colours
    distinct = now
  }
}

/** The same for a term however its parts, or the two ends of a gap, are ordered. */
function colourOf(term: Term, colours: readonly number[]): number {
  switch (term.op) {
    case 'spots':
      return mix(mix(colours[term.a], 3), term.spots)
    case 'gap':
      return mix(
        mix(mix(colours[term.a], term.gaps), colours[term.b]) +
          mix(mix(colours[term.b], term.back), colours[term.a]),
        4,
      )
    case 'between':
      return mix(mix(colours[term.b], 5) + mix(colours[term.c], 5), colours[term.a])
    case 'tally':
      return term.of.reduce(
        (sum, part) => (sum + mix(colourOf(part, colours), 6)) | 0,
        mix(mix(term.min, 7), term.max),
      )
  }
}

/** Adds to each entity's next colour the role that it plays in this term. */
function spread(term: Term, context: number, colours: readonly number[], next: number[]): void {
  const here = mix(context, colourOf(term, colours))
  const add = (entity: number, role: number): void => {
    next[entity] = (next[entity] + mix(here, role)) | 0
  }
  if (term.op === 'tally') {
    for (const part of term.of) spread(part, here, colours, next)
    return
  }
  add(term.a, term.op === 'gap' ? term.gaps : -1)
  if (term.op !== 'spots') add(term.b, term.op === 'gap' ? term.back : -2)
  if (term.op === 'between') add(term.c, -2)
}

function inOrder(terms: readonly Term[], numbers: readonly number[]): { term: Term; index: number }[] {
  return terms
    .map((term, index) => ({ term: renumbered(term, numbers), index, key: colourOf(term, numbers) }))
    .sort((a, b) => a.key - b.key)
}

function renumbered(term: Term, numbers: readonly number[]): Term {
  switch (term.op) {
    case 'spots':
      return { ...term, a: numbers[term.a] }
    case 'gap': {
      const [a, b] = [numbers[term.a], numbers[term.b]]
      return a < b ? { ...term, a, b } : { ...term, a: b, b: a, gaps: term.back, back: term.gaps }
    }
    case 'between': {
      const [b, c] = [numbers[term.b], numbers[term.c]]
      return { ...term, a: numbers[term.a], b: Math.min(b, c), c: Math.max(b, c) }
    }
    case 'tally':
      return { ...term, of: inOrder(term.of, numbers).map((part) => part.term) }
  }
}

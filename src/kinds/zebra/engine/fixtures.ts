// Random riddles, and the slow, plain way to solve them, for the engine's tests.

import type { Random } from '@/core/generation/random'
import { entitiesOf, type Atom, type Entity, type Riddle, type Statement } from '../rules/model'
import { isTrue } from '../rules/relations'

/** Each entity's position, from 1. */
export type Arrangement = ReadonlyMap<Entity, number>

/** Its entities are `a:a1`, `a:a2`, `b:b1` and so on. */
export function riddleOf(positions: number, categories: number, clues: readonly Statement[] = []): Riddle {
  const names = 'abcdefghij'.split('').slice(0, categories)
  const items = (name: string): string[] =>
    Array.from({ length: positions }, (_, index) => `${name}${index + 1}`)
  return { kind: 'zebra', positions, categories: names.map((name) => ({ name, items: items(name) })), clues }
}

/** Any statement that the contract allows, sensible or not. */
export function randomStatement(riddle: Riddle, random: Random, depth: number): Statement {
  if (depth === 0 || random.chance(0.6)) return randomAtom(riddle, random)
  const part = (): Statement => randomStatement(riddle, random, depth - 1)
  const type = random.pick(['all', 'any', 'one', 'one', 'not'] as const)
  return type === 'not'
    ? { type, clue: part() }
    : { type, of: Array.from({ length: random.pick([0, 1, 2, 2, 2, 3]) }, part) }
}

function randomAtom({ categories, positions }: Riddle, random: Random): Atom {
  const entities = entitiesOf(categories)
  const [a, b, c] = [0, 1, 2].map(() => random.pick(entities))
  const pairs = ['same', 'different', 'adjacent', 'not-adjacent', 'immediately-left', 'before'] as const
  return random.pick<Atom>([
    ...pairs.map((type) => ({ type, a, b })),
    { type: 'same', a, b },
    { type: 'at', a, position: random.between(1, positions) },
    { type: 'not-at', a, position: random.between(1, positions) },
    { type: 'distance', a, b, distance: random.between(0, positions) },
    { type: 'offset', a, b, offset: random.between(-positions, positions) },
    { type: 'between', a, b, c },
    { type: 'at-end', a },
    { type: 'parity', a, parity: random.pick(['odd', 'even'] as const) },
  ])
}

export function holdsIn(arrangement: Arrangement, statement: Statement, positions: number): boolean {
  return isTrue(statement, (entity) => arrangement.get(entity) ?? 0, positions)
}

export function arrangementOf(solution: Readonly<Record<string, readonly string[]>>): Arrangement {
  return new Map(
    Object.entries(solution).flatMap(([name, items]) =>
      items.map((item, index) => [`${name}:${item}`, index + 1] as const),
    ),
  )
}

export function randomSolution({ categories }: Riddle, random: Random): Record<string, string[]> {
  return Object.fromEntries(categories.map(({ name, items }) => [name, random.shuffled(items)]))
}

export function trueStatement(
  riddle: Riddle,
  arrangement: Arrangement,
  random: Random,
  depth: number,
): Statement {
  for (;;) {
    const statement = randomStatement(riddle, random, depth)
    if (holdsIn(arrangement, statement, riddle.positions)) return statement
  }
}

/** Every solution, by trying every arrangement. */
export function bruteForce({ categories, clues, positions }: Riddle): Record<string, string[]>[] {
  const orders = (items: readonly string[]): string[][] =>
    items.length === 0
      ? [[]]
      : items.flatMap((item) =>
          orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
        )
  let solutions: Record<string, string[]>[] = [{}]
  for (const { name, items } of categories) {
    const rows = orders(items)
    solutions = solutions.flatMap((solution) => rows.map((row) => ({ ...solution, [name]: row })))
  }
  return solutions.filter((solution) => {
    const arrangement = arrangementOf(solution)
    return clues.every((clue) => holdsIn(arrangement, clue, positions))
  })
}

/** Impossible, though no part of it shows that until nearly every item has been placed. */
export function parityKnot(categories: number): Riddle {
  const blank = riddleOf(2, categories)
  const odd = blank.categories
    .map(({ name }): Statement => ({ type: 'at', a: `${name}:${name}1`, position: 1 }))
    .reduce((sum, part) => ({ type: 'one', of: [sum, part] }))
  return { ...blank, clues: [odd, { type: 'not', clue: odd }] }
}

import { LOCALES } from '@/core/messages/translator'
import { entityOf, type Category, type Entity, type Riddle, type RiddleSolution } from './model'
import { isTrue } from './relations'
import { translatedCast } from '../themes/translation'

type Cast = Pick<Riddle, 'categories' | 'theme' | 'locale' | 'ownTheme'>

/**
 * A stored solution in the riddle's present names, if it still fits. It may be in the other language, and
 * a category's name or one of its items may have changed. Anything more would be a guess.
 */
export function fittedSolution(solution: RiddleSolution, cast: Cast): RiddleSolution | undefined {
  const stored = Object.entries(solution).map(([name, items]): Category => ({ name, items }))
  const to = cast.locale ?? LOCALES[0]
  const translations = LOCALES.filter((locale) => locale !== to).map(
    (locale) => translatedCast({ ...cast, categories: stored, locale }, to).categories,
  )
  for (const renames of [0, 1]) {
    for (const rows of [stored, ...translations]) {
      const fitted = fittedRows(rows, cast.categories, renames)
      if (fitted) return fitted
    }
  }
  return undefined
}

/** Each placed entity's position, from 1. */
export function positionsIn(solution: RiddleSolution): Map<Entity, number> {
  const rows = Object.entries(solution)
  return new Map(
    rows.flatMap(([name, items]) =>
      items.map((item, at): [Entity, number] => [entityOf(name, item), at + 1]),
    ),
  )
}

/** The indexes of the clues that are false of a solution that fits the riddle. */
export function falseClues({ clues, positions }: Riddle, solution: RiddleSolution): number[] {
  const placed = positionsIn(solution)
  return [...clues.keys()].filter(
    (index) => !isTrue(clues[index], (entity) => placed.get(entity) ?? 0, positions),
  )
}

function fittedRows(
  rows: readonly Category[],
  categories: readonly Category[],
  renames: number,
): RiddleSolution | undefined {
  const orphans = new Set(rows.filter((row) => !categories.some(({ name }) => name === row.name)))
  const entries: [string, string[]][] = []
  for (const { name, items } of categories) {
    const named = rows.find((row) => row.name === name)
    const choices = named ? [named] : [...orphans].filter((row) => renamed(row.items, items, 0))
    const order = choices.length === 1 ? renamed(choices[0].items, items, renames) : undefined
    if (!order) return undefined
    orphans.delete(choices[0])
    entries.push([name, order])
  }
  return Object.fromEntries(entries)
}

/** The items in the stored order, if at most `limit` of them, which is 0 or 1, have a new name. */
function renamed(order: readonly string[], items: readonly string[], limit: number): string[] | undefined {
  const fresh = items.filter((item) => !order.includes(item))
  const gone = order.filter((item) => !items.includes(item))
  if (order.length !== items.length || fresh.length !== gone.length || fresh.length > limit) return undefined
  return order.map((item) => (gone.includes(item) ? fresh[0] : item))
}

import { canonicalJson, hashText } from '@/core/hash'
import { entityOf, type Clue, type Riddle } from './model'
import { RELATIONS } from './relation-table'
import { atomsIn, bare, entitiesIn } from './relations'

const CODE_LENGTH = 8

type Cast = Pick<Riddle, 'axis' | 'categories'>

/**
 * What gives a sentence its meaning beside its logic. "Five dollars more" rests on the axis, "the last house" on the
 * number of positions, and "the oldest" on the other ages.
 */
export function groundsOf(clue: Clue, { axis, categories }: Cast): string[] {
  const placing = atomsIn(clue)
    .map(({ type }) => RELATIONS[type])
    .filter(({ isLink }) => !isLink)
  const entities = entitiesIn(clue)
  const amounts = categories.filter(
    ({ name, items }) =>
      items.every((item) => /\d/.test(item)) && items.some((item) => entities.includes(entityOf(name, item))),
  )
  const isCounted = placing.some(({ arity, amount }) => arity === 1 || amount !== undefined)
  return [
    ...(axis && placing.length > 0 ? [axis.name, ...axis.labels] : []),
    ...(isCounted ? [`${categories.at(0)?.items.length ?? 0} positions`] : []),
    ...amounts.flatMap(({ items }) => items).sort(),
  ]
}

/**
 * The code by which an author vouches that a clue's sentence says what its logic does. It is made from both, and
 * from their grounds, so it lapses when any of them changes. Files store it.
 */
export function confirmationOf(clue: Clue, cast: Cast): string {
  return hashText(canonicalJson([clue.text, bare(clue), groundsOf(clue, cast)]).normalize()).slice(
    0,
    CODE_LENGTH,
  )
}

export function isConfirmed(clue: Clue, cast: Cast): boolean {
  return clue.confirmed !== undefined && clue.confirmed === confirmationOf(clue, cast)
}

export function confirmed(clue: Clue, cast: Cast): Clue {
  return { ...clue, confirmed: confirmationOf(clue, cast) }
}

/** The clue as its theme will word it. */
export function unworded({ text, confirmed: _, ...clue }: Clue): Clue {
  return clue
}

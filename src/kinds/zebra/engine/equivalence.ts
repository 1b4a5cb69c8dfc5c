import { finish } from '@/core/work'
import type { Riddle, Statement } from '../rules/model'
import { entitiesIn } from '../rules/relations'
import { search } from './count/search'
import { modelOf } from './terms'

/** Two statements are a small question, and the studio asks it between keystrokes. */
const PATIENCE = 200_000

type Cast = Pick<Riddle, 'positions' | 'categories'>

/** Whether two statements hold in the same arrangements. Undefined if the counter cannot tell. */
export function areEquivalent(first: Statement, second: Statement, cast: Cast): boolean | undefined {
  if (JSON.stringify(first) === JSON.stringify(second)) return true
  const named = [...entitiesIn(first), ...entitiesIn(second)]
  const categories = cast.categories.filter(({ name }) =>
    named.some((entity) => entity.startsWith(`${name}:`)),
  )
  // Denying one part at a time keeps "all different" from becoming a search through every arrangement.
  const exceptions = (given: Statement, claimed: Statement): Statement[][] =>
    (claimed.type === 'all' ? claimed.of : [claimed]).map((clue) => [given, { type: 'not', clue }])
  for (const clues of [...exceptions(first, second), ...exceptions(second, first)]) {
    const model = modelOf({ kind: 'zebra', positions: cast.positions, categories, clues })
    const { found, exhausted } = finish(search(model, 1, PATIENCE))
    if (found > 0) return false
    if (!exhausted) return undefined
  }
  return true
}

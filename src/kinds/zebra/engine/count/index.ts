import type { Count } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import type { Riddle, RiddleSolution } from '../../rules/model'
import { modelOf, solutionAt } from '../terms'
import { search } from './search'

export function* countSolutions(riddle: Riddle, limit: number): Work<Count<RiddleSolution>> {
  const { found, exhausted, arrangements } = yield* search(modelOf(riddle), limit)
  return { found, exhausted, solutions: arrangements.map((places) => solutionAt(riddle, places)) }
}

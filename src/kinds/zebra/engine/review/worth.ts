import { isImpossible } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import type { Riddle } from '../../rules/model'
import type { Worth } from '../../rules/review'
import type { RiddleExplanation } from '../../rules/trace'
import { hardestTier } from '../deduce/rating'
import { explainRiddle } from '../explain'
import { areNearlyTheSame, effectOf, isVacuous } from '../generate/effect'
import { modelOf } from '../terms'
import { probe } from './probe'

const COUNT_LIMIT = 1000

/** The clues each of which can go alone from a unique riddle, and whether every clue was settled. */
export function* redundantClues(riddle: Riddle): Work<{ redundant: number[]; isKnown: boolean }> {
  const redundant: number[] = []
  let isKnown = true
  for (const index of riddle.clues.keys()) {
    const { found, exhausted } = yield* probe(riddle, riddle.clues.toSpliced(index, 1), 2)
    if (found === 1 && exhausted) redundant.push(index)
    isKnown &&= exhausted || found > 1
  }
  return { redundant, isKnown }
}

/** By clue index. Empty for a riddle with no solution, where the conflict says more. */
export function* worthOfClues(riddle: Riddle): Work<Worth[]> {
  if (yield* isImpossible(probe(riddle, riddle.clues, 1))) return []
  const effects = modelOf(riddle).terms.map((term) => effectOf(term, riddle.positions))
  const whole = yield* explainRiddle(riddle)
  const worths: Worth[] = []
  for (const [index, clue] of riddle.clues.entries()) {
    const rest = riddle.clues.toSpliced(index, 1)
    // It follows from the rest exactly when they leave no room for its denial. That holds past any count's limit.
    const denied = yield* probe(riddle, [...rest, { type: 'not', clue }], 1)
    if (denied.found > 0) {
      const { found, exhausted } = yield* probe(riddle, rest, COUNT_LIMIT)
      worths.push({ type: 'required', without: found, exact: exhausted })
    } else if (!denied.exhausted) worths.push({ type: 'unknown' })
    else {
      const twin = effects.findIndex(
        (other, at) => at !== index && !isVacuous(other) && areNearlyTheSame(effects[index], other),
      )
      if (twin >= 0 && !isVacuous(effects[index])) worths.push({ type: 'duplicate', of: twin })
      else
        worths.push({
          type: isHarder(yield* explainRiddle({ ...riddle, clues: rest }), whole) ? 'foothold' : 'noise',
        })
    }
  }
  return worths
}

/** By the first of these that differs: reaching the end, the hardest tier, the stalls, the longest chain. */
function isHarder(one: RiddleExplanation, other: RiddleExplanation): boolean {
  const [first, second] = [one, other].map(({ end, steps, signals }) => [
    end === 'solved' ? 0 : 1,
    hardestTier(steps),
    signals.stalls,
    signals.depth,
  ])
  const differing = first.findIndex((value, index) => value !== second[index])
  return differing >= 0 && first[differing] > second[differing]
}

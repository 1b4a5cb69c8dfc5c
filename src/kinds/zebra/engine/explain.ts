import type { Work } from '@/core/work'
import type { Riddle } from '../rules/model'
import type { Fact, RiddleExplanation } from '../rules/trace'
import { canonicalOf } from './canonical'
import { search } from './count/search'
import { deduce } from './deduce'
import { WHAT_IF } from './deduce/what-if'
import { modelOf } from './terms'

const BRANCHING_PATIENCE = 2_000_000
/** An ambiguous riddle is being written, and is explained again at each keystroke: it gets a short look. */
export const WHILE_AMBIGUOUS = { maxTier: WHAT_IF.tier, trials: 100, options: 3 }

/** The deducer's steps and signals, and beside them how much the counter had to branch. */
export function* explainRiddle(riddle: Riddle, marks?: readonly Fact[]): Work<RiddleExplanation> {
  const canonical = canonicalOf(modelOf(riddle))
  const { found, branches } = yield* search(canonical.model, 2, BRANCHING_PATIENCE)
  const explanation = yield* deduce(riddle, { ...(found > 1 && WHILE_AMBIGUOUS), marks }, canonical)
  return { ...explanation, signals: { ...explanation.signals, branches } }
}

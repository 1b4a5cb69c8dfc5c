import type { Work } from '@/core/work'
import type { Lexicon } from '../lexicon'
import { runLeg, type FillOptions, type FillOutcome } from './leg'
import { Relay } from './relay'

export type { FillOptions, FillOutcome }

/** Fills a grid on one core, one leg after another. */
export function* fill(lexicon: Lexicon, options: FillOptions): Work<FillOutcome> {
  const relay = new Relay(options.budget)
  for (let index = 0; ; index++) {
    const outcome = relay.take(
      yield* runLeg(lexicon, { ...options, budget: relay.budgetLeft }, relay.legAt(index)),
    )
    if (outcome) return outcome
  }
}

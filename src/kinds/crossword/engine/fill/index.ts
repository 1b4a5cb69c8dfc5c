import type { Work } from '@/core/work'
import type { Lexicon } from '../lexicon'
import { runAttempt, type FillOptions, type FillOutcome } from './attempt'
import { AttemptSeries } from './attempt-series'

export type { FillOptions, FillOutcome }

/** Fills a grid on one core, one attempt after another. */
export function* fill(lexicon: Lexicon, options: FillOptions): Work<FillOutcome> {
  const series = new AttemptSeries(options.budget)
  for (let index = 0; ; index++) {
    const outcome = series.take(
      yield* runAttempt(lexicon, { ...options, budget: series.budgetLeft }, series.attemptAt(index)),
    )
    if (outcome) return outcome
  }
}

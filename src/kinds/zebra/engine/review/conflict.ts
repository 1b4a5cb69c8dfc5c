import { isImpossible, stepsToContradiction } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import type { Riddle } from '../../rules/model'
import type { RiddleExplanation, RiddleStep } from '../../rules/trace'
import { explainRiddle } from '../explain'
import { probe } from './probe'

/**
 * An irreducible set among these clues, which together must be impossible. Each clue in turn is dropped if
 * the rest stay impossible. A run of clues is tried at once first, since most have no part in the conflict.
 */
export function* irreducibleConflict(
  riddle: Riddle,
  indexes: readonly number[] = [...riddle.clues.keys()],
): Work<number[]> {
  let kept = [...indexes]
  for (let run = Math.max(1, kept.length >> 1); run >= 1; run >>= 1) {
    for (let start = 0; start < kept.length;) {
      const rest = kept.toSpliced(start, run)
      const clues = rest.map((index) => riddle.clues[index])
      if (yield* isImpossible(probe(riddle, clues, 1))) kept = rest
      else start += run
    }
  }
  return kept
}

/** The steps that the contradiction rests on, and no others, citing clues as the whole riddle numbers them. */
export function* explainConflict(riddle: Riddle, conflict: readonly number[]): Work<RiddleExplanation> {
  const explanation = yield* explainRiddle({
    ...riddle,
    clues: conflict.map((index) => riddle.clues[index]),
    questions: [],
  })
  const cite = (clues: readonly number[]): number[] => clues.map((clue) => conflict[clue])
  const steps = stepsToContradiction(explanation).map((step): RiddleStep => ({
    ...step,
    clues: cite(step.clues),
    chain: step.chain?.map((link) => ({ ...link, clues: cite(link.clues) })),
  }))
  return { ...explanation, steps }
}

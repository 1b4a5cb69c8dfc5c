import type { Work } from '@/core/work'
import type { Riddle } from '../../rules/model'
import type { RiddleExplanation, RiddleStep } from '../../rules/trace'
import { explainRiddle } from '../explain'
import { isImpossible } from './probe'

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
      if (
        yield* isImpossible(
          riddle,
          rest.map((index) => riddle.clues[index]),
        )
      )
        kept = rest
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
  const { steps } = explanation
  const needed = new Set(explanation.end === 'contradiction' ? [steps.length - 1] : [])
  for (const index of needed) for (const premise of steps[index].premises) needed.add(premise)

  const order = [...needed].sort((a, b) => a - b)
  const cite = (clues: readonly number[]): number[] => clues.map((clue) => conflict[clue])
  const renumbered = order.map((index): RiddleStep => {
    const step = steps[index]
    return {
      ...step,
      clues: cite(step.clues),
      premises: step.premises.map((premise) => order.indexOf(premise)),
      chain: step.chain?.map((link) => ({ ...link, clues: cite(link.clues) })),
    }
  })
  return { ...explanation, steps: renumbered }
}

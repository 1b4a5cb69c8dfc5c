import type { Logic } from '@/core/kind/logic'
import type { Riddle, RiddleSolution } from '../rules/model'
import { narrate } from '../narration'
import type { RiddleStep } from '../rules/trace'
import { countSolutions } from './count'
import { deducedSolution } from './deduce'
import { explainRiddle } from './explain'

export const logic: Logic<Riddle, RiddleSolution, RiddleStep> = {
  count: countSolutions,
  explain: explainRiddle,
  deduced: (riddle, { steps }) => deducedSolution(riddle, steps),
  narrate,
  narrateStep: (riddle, step, t) => narrate(riddle, { steps: [step] }, t)[0],
}

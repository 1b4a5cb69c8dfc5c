import { examineByLogic } from '@/core/gates'
import type { Kind } from '@/core/kind'
import { fingerprint } from './engine/fingerprint'
import { generator } from './engine/generate'
import { logic } from './engine/logic'
import { advisor, reviewTasks } from './engine/review'
import { outline } from './outline'
import { wordingGate } from './prose/sentence-check'
import { play } from './play'
import { blankDraft, compileDraft, draftSchema, essenceOf, toDraft, type RiddleDraft } from './rules/draft'
import type { Riddle, RiddleSolution } from './rules/model'
import { paramsSchema, type RiddleParams } from './rules/params'
import { quota } from './rules/quota'
import { riddleSamples } from './rules/samples'
import { riddleSchema, solutionSchema } from './rules/schema'
import type { RiddleStep } from './rules/trace'
import { validateRiddle } from './rules/validate'
import { wordingOf } from './wording'

export const zebra: Kind<Riddle, RiddleSolution, RiddleDraft, RiddleParams, RiddleStep> = {
  ...outline,
  schemas: { puzzle: riddleSchema, solution: solutionSchema, draft: draftSchema, params: paramsSchema },
  validate: validateRiddle,
  compile: compileDraft,
  toDraft,
  blankDraft,
  samples: riddleSamples,
  essence: essenceOf,
  fingerprint,
  *examine(candidate) {
    const examination = yield* examineByLogic(logic, candidate)
    return { ...examination, gates: [...examination.gates, yield* wordingGate(candidate.puzzle)] }
  },
  checksVersion: 2,
  gatesSince: { wording: 2 },
  generator,
  quota,
  play,
  wording: wordingOf,
  logic,
  advisor,
  tasks: reviewTasks,
}

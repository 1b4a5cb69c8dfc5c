import { examineByLogic } from '@/core/gates'
import type { Kind } from '@/core/kind'
import type { Logic } from '@/core/kind/logic'
import { count } from './engine/count'
import { explain } from './engine/deduce'
import { generator } from './engine/generate'
import { advisor } from './engine/review'
import { tasks } from './engine/tasks'
import { outline } from './outline'
import { play } from './play'
import { compile, essence } from './rules/compile'
import { draftSchema, toDraft, type MathDraft } from './rules/draft'
import { fingerprint } from './rules/fingerprint'
import { fillGrid, type Grid, type MathPuzzle } from './rules/model'
import { narrate } from './rules/narrate'
import { paramsSchema, type MathParams } from './rules/params'
import { quota } from './rules/quota'
import { solvedHoles } from './rules/replay'
import { blankDraft, samples } from './rules/samples'
import { gridSchema, puzzleSchema } from './rules/schema'
import type { MathStep } from './rules/trace'
import { validate } from './rules/validate'

const logic: Logic<MathPuzzle, Grid, MathStep> = {
  count,
  explain,
  deduced: ({ grid }, { steps }) => fillGrid(grid, solvedHoles(steps)),
  narrate,
}

export const math: Kind<MathPuzzle, Grid, MathDraft, MathParams, MathStep> = {
  ...outline,
  schemas: { puzzle: puzzleSchema, solution: gridSchema, draft: draftSchema, params: paramsSchema },
  validate,
  compile,
  toDraft,
  blankDraft,
  samples,
  essence,
  fingerprint,
  examine: (candidate) => examineByLogic(logic, candidate),
  checksVersion: 1,
  generator,
  quota,
  play,
  logic,
  advisor,
  tasks,
}

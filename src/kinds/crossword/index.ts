import type { Kind } from '@/core/kind'
import { adopt, examine } from './engine/examine'
import { generator } from './engine/generate'
import { paramsSchema, type Params } from './engine/generate/params'
import { quota } from './engine/generate/quota'
import { gridTasks } from './engine/tasks'
import { vocabularyTasks } from './engine/vocabulary'
import { wordTasks } from './engine/words/tasks'
import { outline } from './outline'
import { play } from './play'
import { compile, essence, toDraft } from './rules/compile'
import { draftSchema, type Draft } from './rules/draft'
import { fingerprint } from './rules/fingerprint'
import { titleOf, type Crossword, type Solution } from './rules/model'
import { blankDraft, samples } from './rules/samples'
import { gridSchema, puzzleSchema } from './rules/schema'
import { validate } from './rules/checks/validate'

const tasks = { ...gridTasks, ...wordTasks, ...vocabularyTasks }
export type CrosswordTasks = typeof tasks

export const crossword: Kind<Crossword, Solution, Draft, Params> = {
  ...outline,
  schemas: { puzzle: puzzleSchema, solution: gridSchema, draft: draftSchema, params: paramsSchema },
  validate,
  compile,
  toDraft,
  blankDraft,
  samples,
  titleOf,
  essence,
  fingerprint,
  examine,
  checksVersion: 1,
  generator,
  play,
  quota,
  adopt,
  tasks,
}

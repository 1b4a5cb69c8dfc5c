import { failed } from '@/core/gates'
import { message } from '@/core/messages'
import { isError } from '@/core/messages/problem'
import type { GateRun } from '@/core/gates/run'
import type { ProjectPuzzle } from '@/documents/project'
import { locatedProblem } from '@/documents/parsing/shape'
import { callerFor } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { AnswerCache, useLatest, type Latest } from '../workbench/latest'
import { backgroundRunner } from '../jobs/runners'
import { compiledOf } from './puzzles'

/** Badges can wait for a pause in the typing, which leaves both cores to the verdict. */
const TYPING_PAUSE_MS = 150
const cache = new AnswerCache<GateRun>(500)

/** Runs a draft through every gate. A draft with an error is withheld, whatever the rest of it would do. */
async function examine(puzzle: ProjectPuzzle, signal?: AbortSignal): Promise<GateRun> {
  const { candidate, problems } = compiledOf(puzzle)
  const error = problems.find(isError)
  if (candidate && !error)
    return callerFor<CommonTasks>(backgroundRunner, puzzle.kind)('gates', candidate, signal)
  const gate = failed('rules', error ? locatedProblem(error) : message('document-unfinished'))
  return { type: 'withheld', gate, gates: [gate] }
}

/** Whether a puzzle would be exported as it stands. */
export function useReadiness(subject: () => ProjectPuzzle): Latest<GateRun> {
  return useLatest(() => {
    const puzzle = subject()
    return {
      key: JSON.stringify([puzzle.kind, puzzle.draft]),
      scope: puzzle.id,
      async ask(signal) {
        await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS))
        signal.throwIfAborted()
        return examine(puzzle, signal)
      },
    }
  }, cache)
}

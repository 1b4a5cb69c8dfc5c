import { failed } from '@/core/gates'
import { message } from '@/core/message'
import { isError } from '@/core/problem'
import type { Publication } from '@/core/publish'
import type { ProjectPuzzle } from '@/documents/project'
import { locatedProblem } from '@/documents/shape'
import { callerFor } from '@/host/engine'
import type { CommonTasks } from '@/host/tasks'
import { AnswerCache, useLatest, type Latest } from '../kit/latest'
import { backgroundEngine } from './engines'
import { compiledOf } from './puzzles'

/** Badges can wait for a pause in the typing, which leaves both cores to the verdict. */
const TYPING_PAUSE_MS = 150
const cache = new AnswerCache<Publication>(500)

/** Runs a draft through every gate. A draft with an error is withheld, whatever the rest of it would do. */
async function examine(puzzle: ProjectPuzzle, signal?: AbortSignal): Promise<Publication> {
  const { candidate, problems } = compiledOf(puzzle)
  const error = problems.find(isError)
  if (candidate && !error)
    return callerFor<CommonTasks>(backgroundEngine, puzzle.kind)('publish', candidate, signal)
  const gate = failed('rules', error ? locatedProblem(error) : message('document-unfinished'))
  return { type: 'withheld', gate, gates: [gate] }
}

/** Whether a puzzle would be exported as it stands. */
export function useReadiness(subject: () => ProjectPuzzle): Latest<Publication> {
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

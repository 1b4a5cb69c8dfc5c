import { failed } from '@/core/gates'
import { message, reasonOf, type Message } from '@/core/message'
import { isError } from '@/core/problem'
import type { Publication } from '@/core/publish'
import type { BundleEntry } from '@/documents/bundle'
import { standingRecipe, type ProjectPuzzle } from '@/documents/project'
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
export async function examine(puzzle: ProjectPuzzle, signal?: AbortSignal): Promise<Publication> {
  const { candidate, problems } = compiledOf(puzzle)
  const error = problems.find(isError)
  if (candidate && !error)
    return callerFor<CommonTasks>(backgroundEngine, puzzle.kind)('publish', candidate, signal)
  const gate = failed('rules', error ? locatedProblem(error) : message('document-unfinished'))
  return { type: 'withheld', gate, gates: [gate] }
}

export interface Sifted {
  readonly ready: { readonly puzzle: ProjectPuzzle; readonly entry: BundleEntry }[]
  readonly withheld: { readonly puzzle: ProjectPuzzle; readonly reason: Message }[]
}

const publications = new WeakMap<ProjectPuzzle, Publication>()

/** Parts the puzzles that pass every gate from the rest. One that has not changed is not examined again. */
export async function sift(
  puzzles: readonly ProjectPuzzle[],
  signal: AbortSignal,
  advance: () => void,
): Promise<Sifted> {
  const sifted: Sifted = { ready: [], withheld: [] }
  for (const puzzle of puzzles) {
    try {
      const publication = publications.get(puzzle) ?? (await examine(puzzle, signal))
      publications.set(puzzle, publication)
      if (publication.type === 'withheld') sifted.withheld.push({ puzzle, reason: publication.gate.reason })
      else {
        // An untitled record is listed under its id, which does not make that its title.
        const title = puzzle.title === '' || puzzle.title === puzzle.id ? undefined : puzzle.title
        const named = { id: puzzle.id, title, recipe: standingRecipe(puzzle) }
        sifted.ready.push({ puzzle, entry: { ...named, ...publication.proven } })
      }
    } catch (error) {
      if (signal.aborted) break
      sifted.withheld.push({ puzzle, reason: reasonOf(error) })
    }
    advance()
  }
  return sifted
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

import type { Kind } from '@/core/kind'
import { InputError, message, type Message } from '@/core/messages'
import { isError } from '@/core/messages/problem'
import type { Work } from '@/core/work'
import type { BundleHeader } from '@/documents/bundle'
import { kindNamed } from '@/documents/kind-lookup'
import { standingRecipe, type ProjectPuzzle } from '@/documents/project'
import { headerOf, readDocumentInSteps } from '@/documents/read'
import { bundleOf, type StoredEntry } from '@/documents/read-bundle'
import { locatedProblem } from '@/documents/parsing/shape'

export interface SourceEntry extends StoredEntry {
  /** An error in the draft. The puzzle is then only the part that could be read. */
  readonly error?: Message
}

interface Unreadable {
  readonly id: string
  readonly title?: string
  readonly error: Message
}

/** What is offered for publishing. Nothing that it says is believed. A bundle is one. */
export interface Source {
  readonly header: BundleHeader
  readonly entries: readonly SourceEntry[]
  /** A project withholds no answers: those that a draft does not state are worked out. */
  readonly from?: 'project' | 'bundle'
  /** The drafts that are too broken to draw. */
  readonly unreadable?: readonly Unreadable[]
}

/** Reads a project, or any other file of puzzles. Throws an InputError for a record that cannot be read. */
export function* readSource(kinds: readonly Kind[], text: string, name: string): Work<Source> {
  const document = yield* readDocumentInSteps(kinds, text, name)
  if (document.type !== 'project')
    return { ...(yield* bundleOf(kinds, document)), from: document.bundle && 'bundle' }
  if (document.project.puzzles.length === 0) throw new InputError(message('document-no-puzzles'))
  const entries: SourceEntry[] = []
  const unreadable: Unreadable[] = []
  for (const puzzle of document.project.puzzles) {
    const compiled = compile(kindNamed(kinds, puzzle.kind), puzzle)
    if ('puzzle' in compiled) entries.push(compiled)
    else unreadable.push(compiled)
    yield 0
  }
  return { header: headerOf(document), entries, unreadable, from: 'project' }
}

function compile(kind: Kind, stored: ProjectPuzzle): SourceEntry | Unreadable {
  const { id } = stored
  // An untitled record is listed under its id, which does not make that its title.
  const title = stored.title === '' || stored.title === id ? undefined : stored.title
  const { candidate, problems } = kind.compile(stored.draft)
  const problem = problems.find(isError)
  const error = problem && locatedProblem(problem)
  return candidate && !kind.validate(candidate.puzzle).some(isError)
    ? { id, title, ...candidate, recipe: standingRecipe(stored), unknownKeys: stored.unknownKeys, error }
    : { id, title, error: error ?? message('document-unfinished') }
}

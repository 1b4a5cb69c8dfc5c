import type { Generated, Rejections } from '@/core/generation'
import { canonicalJson, hashValue } from '@/core/hash'
import type { Compiled, Kind } from '@/core/kind'
import { message, type Message } from '@/core/messages'
import { isError } from '@/core/messages/problem'
import { LOCALES } from '@/core/messages/translator'
import { kindNamed } from '@/documents/kind-lookup'
import { standingRecipe, type ProjectPuzzle, type SignOff, type Status } from '@/documents/project'
import type { GoodRecord } from '@/documents/records'
import { freshSeed } from '@/jobs/fresh-seed'
import { kinds } from '@/kinds'
import { interfaceLocale } from '../widgets/i18n'

export function kindOf(puzzle: ProjectPuzzle): Kind {
  return kindNamed(kinds, puzzle.kind)
}

const compilations = new WeakMap<ProjectPuzzle, Compiled>()

export function compiledOf(puzzle: ProjectPuzzle): Compiled {
  const compiled = compilations.get(puzzle) ?? kindOf(puzzle).compile(puzzle.draft)
  compilations.set(puzzle, compiled)
  return compiled
}

/** Equal for puzzles whose analysis is the same. */
export function analysisKeyOf(puzzle: ProjectPuzzle): string {
  const { candidate } = compiledOf(puzzle)
  return canonicalJson([puzzle.kind, candidate && kindOf(puzzle).essence(candidate)])
}

/** What to call a puzzle that has no title. */
export function fallbackTitleOf(puzzle: ProjectPuzzle): Message {
  const kind = kindOf(puzzle)
  const title = kind.titleOf?.(puzzle.draft)
  if (title) return message('puzzle-named', { title })
  const params = puzzle.origin && kind.schemas.params.safeParse(puzzle.origin.recipe.params).data
  return params ? kind.generator.describe(params) : message(`${kind.id}-name`)
}

export function freshId(kind: Kind): string {
  return `${kind.id}-${crypto.randomUUID().slice(-12)}`
}

/** A kind whose settings have a language starts in the interface's. */
export function newPuzzle(kind: Kind, draft: unknown, title = ''): ProjectPuzzle {
  return {
    id: freshId(kind),
    kind: kind.id,
    title,
    draft,
    params: kind.schemas.params.parse({ locale: interfaceLocale() }),
    seed: freshSeed(),
  }
}

export function generatedFields(
  kind: Kind,
  entry: Pick<Generated, 'puzzle' | 'solution' | 'recipe'>,
  rejections: Rejections,
): Pick<ProjectPuzzle, 'draft' | 'origin'> {
  const draft = kind.toDraft(entry)
  return { draft, origin: { recipe: entry.recipe, rejections, draftHash: hashValue(draft) } }
}

/** Keeps the record's id unless it is `taken`, so that ids survive a trip through the studio. */
export function puzzleFromRecord(
  { id, kind, candidate, title, recipe }: GoodRecord,
  taken: Set<string>,
): ProjectPuzzle {
  const name = String(id)
  const ownId = name === '' || taken.has(name) ? freshId(kind) : name
  taken.add(ownId)
  const params = recipe && kind.schemas.params.safeParse(recipe.params).data
  if (!recipe || !params) return { ...newPuzzle(kind, kind.toDraft(candidate), title ?? name), id: ownId }
  const generated = generatedFields(
    kind,
    { puzzle: candidate.puzzle, solution: candidate.solution, recipe },
    {},
  )
  return { id: ownId, kind: kind.id, title: title ?? '', params, seed: recipe.seed, ...generated }
}

/** It is exactly what its recipe gives. */
export function isAsGenerated(puzzle: ProjectPuzzle): boolean {
  return standingRecipe(puzzle) !== undefined
}

export function signOff(puzzle: ProjectPuzzle, status: Status): SignOff {
  const { candidate, problems } = compiledOf(puzzle)
  // A line with an error is left out of the candidate, but it is a change all the same.
  return { status, puzzleHash: hashValue(problems.some(isError) ? puzzle.draft : candidate) }
}

/** A status falls back to draft when the puzzle changes. Comments, notes and locks are no change. */
export function statusOf(puzzle: ProjectPuzzle): Status {
  const given = puzzle.signOff
  return given && given.puzzleHash === signOff(puzzle, given.status).puzzleHash ? given.status : 'draft'
}

/** Generating never takes the place of a person's work. */
export function isReplaceable(puzzle: ProjectPuzzle): boolean {
  return !puzzle.note && !puzzle.signOff && (isAsGenerated(puzzle) || isBlank(puzzle))
}

function isBlank(puzzle: ProjectPuzzle): boolean {
  const draft = canonicalJson(puzzle.draft)
  return LOCALES.some((locale) => canonicalJson(kindOf(puzzle).blankDraft(locale)) === draft)
}

import type { Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { Evidence } from '@/core/gates/run'
import { finish, visitEach, type Work } from '@/core/work'
import { answerTo, type Answers } from './answers'
import { evidenceSchema, fallbackSchema, type BundleEntry, type BundleHeader } from './bundle'
import { isObject } from './parsing/json'
import { kindNamed } from './kind-lookup'
import { headerOf, readDocument, recordsOf, type Document } from './read'
import type { PuzzleRecord } from './records'
import { parseShape } from './parsing/shape'
import { unknownKeysOf } from './parsing/unknown-keys'

/** An entry as it was read. Its evidence is what the file says, if it says anything: see `verifyEntry`. */
export interface StoredEntry extends Omit<BundleEntry, 'evidence'> {
  readonly evidence?: Evidence
}

export interface Bundle {
  readonly header: BundleHeader
  /** As stored, if it is. */
  readonly contentHash?: string
  readonly entries: readonly StoredEntry[]
}

/**
 * Reads a bundle, or any other file of puzzles as a bundle with no header or evidence.
 * Throws an InputError for a file with no puzzles, and at the first that cannot be read.
 */
export function readBundle(kinds: readonly Kind[], text: string, name = 'bundle'): Bundle {
  return finish(bundleOf(kinds, readDocument(kinds, text, name)))
}

export function* bundleOf(kinds: readonly Kind[], document: Document): Work<Bundle> {
  const envelope = document.type === 'records' ? document.bundle : undefined
  const entries: StoredEntry[] = []
  yield* visitEach(recordsOf(kinds, document), (record, at) =>
    entries.push(entryOf(record, envelope?.puzzles[at])),
  )
  if (entries.length === 0) throw new InputError(message('document-no-puzzles'))
  return { header: headerOf(document), contentHash: envelope?.contentHash, entries }
}

/** Gives back the answers that a bundle leaves out. Throws an InputError for one that fits another puzzle. */
export function withAnswers<B extends Bundle>(kinds: readonly Kind[], bundle: B, answers: Answers): B {
  const entries = bundle.entries.map((entry): StoredEntry => {
    const answer = answerTo(answers, entry.id, entry.puzzle)
    if (!answer || entry.solution !== undefined) return entry
    const schema = kindNamed(kinds, entry.puzzle.kind).schemas.solution
    return { ...entry, ...answer, solution: parseShape(schema, answer.solution, [entry.id, 'solution']) }
  })
  return { ...bundle, entries }
}

/** `stored` is the record as its bundle has it. */
export function entryOf(record: PuzzleRecord, stored: unknown): StoredEntry {
  if (record.type === 'bad') throw new InputError(record.error)
  const { id, title, candidate, recipe } = record
  const { evidence, fallback, recipe: mark } = isObject(stored) ? stored : {}
  const entry: StoredEntry = {
    id: String(id),
    title: title || undefined,
    ...candidate,
    recipe,
    recipeWithheld: isObject(mark) && mark.withheld === true ? true : undefined,
    evidence: evidence ? evidenceSchema.safeParse(evidence).data : undefined,
    fallback: fallback ? fallbackSchema.safeParse(fallback).data : undefined,
  }
  const unknownKeys = unknownKeysOf(stored, { solution: undefined, ...entry })
  return unknownKeys ? { ...entry, unknownKeys } : entry
}

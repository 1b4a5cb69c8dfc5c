import { hashList } from '@/core/hash'
import type { Kind } from '@/core/kind'
import { InputError, message, reasonOf } from '@/core/messages'
import { answerTo, type Answers } from '@/documents/answers'
import type { Envelope } from '@/documents/bundle'
import { isObject } from '@/documents/parsing/json'
import { readDocument, recordsOf } from '@/documents/read'
import type { BadRecord, PuzzleRecord, RecordId } from '@/documents/records'
import type { Claimed, Failure } from './entry'

type HashState = 'matches' | 'differs' | 'absent'

/** A puzzle of the file, ready for `verifyEntry`. */
export interface Subject {
  readonly type: 'good'
  readonly id: RecordId
  readonly kind: Kind
  readonly claimed: Claimed
}

/** A file, opened for verifying. Unlike `readBundle`, it keeps what is stored as it is, and goes on past a bad record. */
export interface FileToVerify {
  readonly contentHash: HashState
  readonly subjects: readonly (Subject | BadRecord)[]
}

export function openForVerifying(
  kinds: readonly Kind[],
  text: string,
  name: string,
  answers?: Answers,
): FileToVerify {
  const document = readDocument(kinds, text, name)
  const bundle = document.type === 'records' ? document.bundle : undefined
  const subjects = recordsOf(kinds, document).map((record, at) =>
    subjectOf(record, bundle?.puzzles[at], answers),
  )
  if (subjects.length === 0) throw new InputError(message('document-no-puzzles'))
  return { contentHash: hashStateOf(bundle), subjects }
}

function hashStateOf(bundle: Envelope | undefined): HashState {
  if (bundle?.contentHash === undefined) return 'absent'
  return bundle.contentHash === hashList(bundle.puzzles) ? 'matches' : 'differs'
}

function subjectOf(record: PuzzleRecord, stored: unknown, answers?: Answers): Subject | BadRecord {
  if (record.type === 'bad') return record
  const { id, kind, candidate } = record
  const { puzzle, solution, recipe, evidence }: Claimed =
    isObject(stored) && 'puzzle' in stored
      ? { ...stored, puzzle: stored.puzzle }
      : { ...candidate, recipe: record.recipe }
  try {
    const answer = answers && answerTo(answers, String(id), puzzle)
    // An answers file must not cover up a wrong solution in the bundle.
    const given = candidate.solution === undefined ? answer : undefined
    return { type: 'good', id, kind, claimed: { puzzle, solution, recipe, evidence, ...given } }
  } catch (error) {
    return { type: 'bad', id, error: reasonOf(error) }
  }
}

/** Remembers the puzzles so far, to find the faults that no puzzle has alone. */
export class Repeats {
  private readonly ids = new Set<string>()
  private readonly firstWith = new Map<string, string>()

  add(id: RecordId, fingerprint?: string): Failure[] {
    const name = String(id)
    const failures: Failure[] = []
    if (this.ids.has(name))
      failures.push({ check: 'id', reason: message('document-repeated-id', { id: name }) })
    this.ids.add(name)
    if (fingerprint === undefined) return failures
    const first = this.firstWith.get(fingerprint)
    if (first === undefined) this.firstWith.set(fingerprint, name)
    else failures.push({ check: 'repeat', reason: message('verify-repeat', { id: first }) })
    return failures
  }
}

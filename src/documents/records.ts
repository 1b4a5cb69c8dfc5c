import type { Candidate } from '@/core/gates'
import type { Recipe } from '@/core/generation'
import type { AnyPuzzle, Kind } from '@/core/kind'
import { InputError, message, type Message } from '@/core/messages'
import { isError, type JsonPath } from '@/core/messages/problem'
import { isObject } from './parsing/json'
import { kindNamed } from './kind-lookup'
import { recipeSchema } from './recipe'
import { locatedAt, locatedProblem, parseShape, quote } from './parsing/shape'

export type RecordId = string | number

export interface GoodRecord {
  readonly type: 'good'
  readonly id: RecordId
  readonly kind: Kind
  readonly candidate: Candidate<AnyPuzzle>
  readonly title?: string
  readonly recipe?: Recipe
}

export interface BadRecord {
  readonly type: 'bad'
  readonly id: RecordId
  readonly error: Message
}

export type PuzzleRecord = GoodRecord | BadRecord

/** Reads a record or a bare puzzle that stands at `path` of its document. */
export function readRecord(
  kinds: readonly Kind[],
  value: unknown,
  fallbackId: string,
  path: JsonPath,
): PuzzleRecord {
  if (!isObject(value)) {
    return {
      type: 'bad',
      id: fallbackId,
      error: locatedAt(path, message('document-no-puzzle', { found: quote(value) })),
    }
  }
  const id = typeof value.id === 'string' || typeof value.id === 'number' ? value.id : fallbackId
  try {
    return { type: 'good', id, ...readFields(kinds, value, path) }
  } catch (error) {
    if (error instanceof InputError) return { type: 'bad', id, error: error.reason }
    throw error
  }
}

function readFields(
  kinds: readonly Kind[],
  record: Record<string, unknown>,
  path: JsonPath,
): Omit<GoodRecord, 'type' | 'id'> {
  if (!('puzzle' in record)) {
    const { kind, puzzle } = readPuzzle(kinds, record, path)
    return { kind, candidate: { puzzle } }
  }
  const { kind, puzzle } = readPuzzle(kinds, record.puzzle, [...path, 'puzzle'])
  const solution =
    record.solution === undefined || record.solution === null
      ? undefined
      : parseShape(kind.schemas.solution, record.solution, [...path, 'solution'])
  const title = typeof record.title === 'string' ? record.title : undefined
  const recipe = isObject(record.recipe) ? recipeSchema.safeParse(record.recipe).data : undefined
  return { kind, candidate: { puzzle, solution }, title, recipe }
}

function readPuzzle(
  kinds: readonly Kind[],
  value: unknown,
  path: JsonPath,
): { kind: Kind; puzzle: AnyPuzzle } {
  if (!isObject(value))
    throw new InputError(locatedAt(path, message('document-no-puzzle', { found: quote(value) })))
  const kind = kindNamed(kinds, value.kind, [...path, 'kind'])
  const puzzle = parseShape(kind.schemas.puzzle, value, path)
  const problem = kind.validate(puzzle).find(isError)
  if (problem) throw new InputError(locatedProblem(problem, path))
  return { kind, puzzle }
}

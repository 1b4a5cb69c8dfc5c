import type { KindOutline } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import { isObject } from './parsing/json'

type Stored = Record<string, unknown>

/** Under each past version of a format, the step that rewrites a file of that version as the next. */
export type Migrations = Readonly<Partial<Record<number, (document: Stored) => Stored>>>

/** Refuses a document that a later release wrote, before anything tries to make sense of it. */
export function refuseNewer(document: Record<string, unknown>, newestKnown: number): void {
  const version = document.formatVersion
  if (typeof version === 'number' && version > newestKnown) {
    throw new InputError(message('document-newer', { version, known: newestKnown }))
  }
}

export function isFromNewerRelease(error: unknown): boolean {
  return error instanceof InputError && error.reason.key === 'document-newer'
}

/**
 * Every stored file passes through here on its way to its schema, which so needs to know only the newest
 * version. What has no version that the migrations know comes back as it is, for the schema to refuse.
 */
export function upToDate(document: unknown, newest: number, migrations: Migrations = {}): unknown {
  if (!isObject(document)) return document
  refuseNewer(document, newest)
  const version = document.formatVersion
  if (typeof version !== 'number') return document
  const step = migrations[version]
  return step ? upToDate({ ...step(document), formatVersion: version + 1 }, newest, migrations) : document
}

/**
 * Of projects, bundles and days. A version adds rules for puzzles and changes nothing else, so a file is written
 * in the first version that has all its rules, and an older release opens it unless it would misjudge a puzzle.
 */
export const PUZZLE_FILE_VERSIONS = [1, 2] as const
export const NEWEST_PUZZLE_FILE = Math.max(...PUZZLE_FILE_VERSIONS)

/** `source` is a puzzle or a draft. */
export function versionFor(
  kinds: readonly KindOutline[],
  puzzles: readonly { kind: string; source: unknown }[],
): number {
  return puzzles.reduce(
    (newest, { kind, source }) =>
      Math.max(newest, kinds.find(({ id }) => id === kind)?.formatVersionOf?.(source) ?? 1),
    1,
  )
}

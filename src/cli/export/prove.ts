import { availableParallelism } from 'node:os'
import type { Translate } from '@/core/translator'
import type { BundleEntry } from '@/documents/bundle'
import type { RecordId } from '@/documents/records'
import { sortProofs } from '@/documents/verify-bundle'
import type { Failure, Verification } from '@/documents/verify-entry'
import { callerFor } from '@/host/engine'
import type { CommonTasks } from '@/host/tasks'
import type { ExportJob } from './target'

/** A thread takes about as long to start as this many puzzles take to verify. */
const PUZZLES_WORTH_A_THREAD = 200

export function jobsToVerify(puzzles: number): number {
  return Math.min(availableParallelism(), Math.ceil(puzzles / PUZZLES_WORTH_A_THREAD))
}

export function failureLine(id: RecordId, { check, reason }: Failure, t: Translate): string {
  return t('verify-failure', { id: String(id), check: t(`stage-${check}`), reason })
}

/** The bundle's entries with new evidence. If any fails, it names each failure and gives nothing. */
export async function proveAll({
  bundle: { entries },
  shell,
}: ExportJob): Promise<readonly BundleEntry[] | undefined> {
  const verifications: Verification[] = []
  const results = shell.inParallel(entries, jobsToVerify(entries.length), (entry, engine) =>
    callerFor<CommonTasks>(engine, entry.puzzle.kind)('verify', entry),
  )
  for await (const verification of results) verifications.push(verification)
  const { ready, withheld } = sortProofs(entries, verifications)
  if (withheld.length === 0) return ready
  for (const { id, failures } of withheld)
    for (const failure of failures) shell.note(failureLine(id, failure, shell.t))
  shell.note(shell.t('bundle-not-written', { count: withheld.length }))
  shell.setStatus(1)
  return undefined
}

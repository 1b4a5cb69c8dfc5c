import { availableParallelism } from 'node:os'
import type { Translate } from '@/core/messages/translator'
import type { RecordId } from '@/documents/records'
import type { Failure } from '@/publish/verify/entry'

/** A thread takes about as long to start as this many puzzles take to verify. */
const PUZZLES_WORTH_A_THREAD = 200

export function jobsToVerify(puzzles: number): number {
  return Math.min(availableParallelism(), Math.ceil(puzzles / PUZZLES_WORTH_A_THREAD))
}

export function failureLine(id: RecordId, { check, reason }: Failure, t: Translate): string {
  return t('verify-failure', { id: String(id), check: t(`stage-${check}`), reason })
}

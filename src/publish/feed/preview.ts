import { InputError } from '@/core/messages'
import type { Work } from '@/core/work'
import type { Schedule } from '@/documents/feed'
import type { ProvenEdition } from '../edition'
import type { Finding } from '../findings'
import type { FeedOptions } from './options'
import { planFeed } from './plan'
import { sparesOf } from './schedule'

export interface FeedPreview {
  readonly schedule: Schedule
  readonly findings: readonly Finding[]
  readonly hasSpare: boolean
  /** By id. */
  readonly titles: ReadonlyMap<string, string | undefined>
}

/** Where a revision cannot be made, it shows the feed without any, and why. */
export function* previewFeed(edition: ProvenEdition, options: FeedOptions): Work<FeedPreview> {
  try {
    const { index, entries, findings } = yield* planFeed(edition, options, [])
    const { schedule } = index
    const titles = new Map(entries.map(({ id, title }) => [id, title]))
    return { schedule, findings, hasSpare: sparesOf(schedule, entries).length > 0, titles }
  } catch (error) {
    if (!(error instanceof InputError) || options.revisions.length === 0) throw error
    const preview = yield* previewFeed(edition, { ...options, revisions: [] })
    return { ...preview, findings: [{ severity: 'error', message: error.reason }] }
  }
}

import { z } from 'zod'
import { DIFFICULTIES } from '@/core/difficulty'
import { reasonOf, type Message } from '@/core/message'
import type { BundleEntry } from '@/documents/bundle'
import { dateSchema, WEEKDAYS } from '@/documents/feed/calendar'
import { readFeedIndex } from '@/documents/feed/files'
import { feedNews, shortageNews } from '@/documents/feed/news'
import {
  DEFAULT_CURVE,
  emptySchedule,
  extend,
  MAX_DAYS,
  revise,
  type Revision,
  type Schedule,
} from '@/documents/feed/schedule'

const choicesSchema = z.object({
  start: dateSchema.optional(),
  /** Without it, as many as there are puzzles. */
  days: z.int().min(1).max(MAX_DAYS).optional(),
  curve: z
    .array(z.enum(DIFFICULTIES))
    .length(WEEKDAYS.length)
    .default([...DEFAULT_CURVE]),
  answers: z.boolean().default(true),
  /** The text of the index as it was last saved or opened. Its days no longer move. */
  published: z.string().optional(),
})

export type FeedChoices = z.infer<typeof choicesSchema>

export function feedChoices(remembered: unknown): FeedChoices {
  return choicesSchema.safeParse(remembered).data ?? choicesSchema.parse({})
}

export interface FeedPlan {
  readonly schedule: Schedule
  readonly news: readonly Message[]
  readonly warnings: readonly Message[]
  /** Every day that was asked for has a puzzle, and every revision could be made. */
  readonly complete: boolean
}

export function planFeed(
  { start, days, curve, published }: FeedChoices & { start: string },
  entries: readonly BundleEntry[],
  revisions: readonly Revision[],
): FeedPlan {
  let schedule = emptySchedule(curve)
  try {
    const before = published === undefined ? schedule : { ...readFeedIndex(published).schedule, curve }
    const extension = extend(before, entries, { start, days })
    schedule = extension.schedule
    for (const revision of revisions) schedule = revise(schedule, entries, revision)
    const complete = extension.unfilled === 0
    const warnings = shortageNews(extension, complete)
    return { schedule, news: feedNews(before, schedule, entries), warnings, complete }
  } catch (error) {
    return { schedule, news: [], warnings: [reasonOf(error)], complete: false }
  }
}

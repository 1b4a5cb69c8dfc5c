import { z } from 'zod'
import { curveSchema, dateSchema } from '@/documents/feed'
import { MAX_DAYS } from './schedule'

export const feedOptionsSchema = z.object({
  /** By default the feed's own first date, or else today in UTC. */
  start: dateSchema.optional(),
  /** By default, as many as there are puzzles. */
  days: z.int().min(1).max(MAX_DAYS).optional(),
  curve: curveSchema.optional(),
  /** Refuses where a level runs short, instead of taking the nearest. */
  strict: z.boolean().default(false),
  /** By default as the feed had it, so that answers are not given away because a flag was forgotten. */
  answers: z.boolean().optional(),
  revisions: z
    .array(z.object({ type: z.enum(['withdraw', 'replace']), date: dateSchema, id: z.string().optional() }))
    .default([]),
  /** The text of the feed's index, for when the folder has none. */
  published: z.string().optional(),
})
export type FeedOptions = z.infer<typeof feedOptionsSchema>

import { z } from 'zod'
import { curveSchema } from '@/documents/feed'
import { feedOptionsSchema } from '@/publish/feed/options'
import { DEFAULT_CURVE } from '@/publish/feed/schedule'

/** What a project keeps of its feed. `published` is the index as it was last saved or opened. */
const choicesSchema = feedOptionsSchema
  .pick({ start: true, days: true, published: true })
  .extend({ curve: curveSchema.default([...DEFAULT_CURVE]), answers: z.boolean().default(true) })

export type FeedChoices = z.infer<typeof choicesSchema>

export function feedChoices(remembered: unknown): FeedChoices {
  return choicesSchema.safeParse(remembered).data ?? choicesSchema.parse({})
}

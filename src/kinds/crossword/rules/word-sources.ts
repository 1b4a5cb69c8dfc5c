import { z } from 'zod'

const attachments = z.array(z.string()).default([])

/** Where answers and clues come from. Users' files are named by the hashes of their attached texts. */
export const wordSourcesSchema = z.object({
  useDefault: z.boolean().default(true),
  /** Layered over the default list in order: a later score replaces an earlier one. */
  lists: attachments,
  blocked: attachments,
  clueBanks: attachments,
  minScore: z.int().min(0).max(100).optional(),
})

export type WordSources = z.infer<typeof wordSourcesSchema>

import { z } from 'zod'
import type { Kind } from '@/core/kind'
import { LOCALES } from '@/core/messages/translator'
import { parseJson } from './parsing/json'
import { kindNamed } from './kind-lookup'
import { recipeSchema } from './recipe'
import { parseShape } from './parsing/shape'
import { upToDate } from './versions'

export const BATCH_REPORT = { format: 'gridwright-batch-report', formatVersion: 1 } as const

const count = z.int().min(0)

const attemptSchema = z.object({
  seed: z.string(),
  /** Which of that seed's attempts it was, from 0. */
  attempt: count,
  /** How many of the report's `usedUp` answers it had to do without. */
  avoided: count.optional(),
})
export type RejectedAttempt = z.infer<typeof attemptSchema>

const quotaSchema = z.object({
  /** The index in the plan's `quotas`. */
  line: count,
  kind: z.string(),
  params: recipeSchema.shape.params,
  wanted: count,
  generated: count,
  fromFallback: count,
  /** By stage. `examples` are the first few. */
  rejections: z.record(z.string(), z.object({ count, examples: z.array(attemptSchema) })),
  /** The ids of the fallback's puzzles that were passed over because they failed verification. */
  unverified: z.array(z.string()),
  /** Why the generator could not meet the quota, in each language. */
  reason: z.record(z.enum(LOCALES), z.string()).optional(),
})
export type QuotaReport = z.infer<typeof quotaSchema>

const reportSchema = z.object({
  format: z.literal(BATCH_REPORT.format),
  formatVersion: z.literal(BATCH_REPORT.formatVersion),
  /** The plan's, or the one that the run drew. */
  seed: z.string().optional(),
  /** `file` is a name in the report's own folder. */
  volumes: z.array(z.object({ file: z.string(), puzzles: count, contentHash: z.string() })),
  quotas: z.array(quotaSchema),
  /** The answers that reached the plan's limit, in the order in which they did. */
  usedUp: z.array(z.string()),
})
export type BatchReport = z.infer<typeof reportSchema>

export function readBatchReport(kinds: readonly Kind[], text: string): BatchReport {
  const document = upToDate(parseJson(text), BATCH_REPORT.formatVersion)
  const report = parseShape(reportSchema, document)
  const quotas = report.quotas.map((quota, index) => {
    const { schemas } = kindNamed(kinds, quota.kind, ['quotas', index, 'kind'])
    return { ...quota, params: { ...parseShape(schemas.params, quota.params, ['quotas', index, 'params']) } }
  })
  return { ...report, quotas }
}

export function madeFor({ generated, fromFallback }: QuotaReport): number {
  return generated + fromFallback
}

export function isShort(quota: QuotaReport): boolean {
  return madeFor(quota) < quota.wanted
}

/** How many attempts each stage rejected, the most first. */
export function rejectionsByStage(quotas: readonly QuotaReport[]): [stage: string, count: number][] {
  const totals = new Map<string, number>()
  for (const { rejections } of quotas) {
    for (const [stage, { count }] of Object.entries(rejections))
      totals.set(stage, (totals.get(stage) ?? 0) + count)
  }
  return [...totals].sort((a, b) => b[1] - a[1])
}

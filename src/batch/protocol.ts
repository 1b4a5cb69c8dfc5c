import { z } from 'zod'
import type { Difficulty } from '@/core/kind/difficulty'
import type { Signals } from '@/core/kind/logic'
import { message, type Message } from '@/core/messages'
import type { Traits } from '@/core/kind/quota'
import type { BatchReport } from '@/documents/batch-report'
import type { StoredEntry } from '@/documents/read-bundle'

export interface BatchProgress {
  readonly phase: 'making' | 'paused' | 'writing'
  readonly done: number
  /** It falls when a quota ends short. */
  readonly total: number
  readonly secondsLeft?: number
}

/** Such as "40 of 100, about 3 min left". */
export function progressText({ phase, done, total, secondsLeft }: BatchProgress): Message {
  if (phase !== 'making' || secondsLeft === undefined) return message(`batch-phase-${phase}`, { done, total })
  const [unit, seconds] = secondsLeft < 90 ? ['s', 1] : secondsLeft < 5400 ? ['min', 60] : ['h', 3600]
  return message('batch-time-left', { done, total, amount: Math.round(secondsLeft / seconds), unit })
}

/** What the studio's batch process is started for. Main checks every path here, and the port carries none. */
export const batchOrderSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('run'),
    /** The plan's text. */
    plan: z.string(),
    attachments: z.array(z.object({ hash: z.string(), name: z.string(), text: z.string() })),
    output: z.string(),
    against: z.array(z.string()),
    fallback: z.string().optional(),
    /** The files that the plan and its attachments came from. */
    sources: z.array(z.string()),
    restart: z.boolean(),
  }),
  z.object({ type: z.literal('review'), path: z.string() }),
])
export type BatchOrder = z.infer<typeof batchOrderSchema>

export function pathsIn(order: BatchOrder): string[] {
  return order.type === 'review'
    ? [order.path]
    : [order.output, order.against, order.fallback ?? [], order.sources].flat()
}

/** What the table knows of a puzzle. */
export interface BatchRow extends Traits {
  /** Its place among the results, from 0. */
  readonly index: number
  readonly id: string
  readonly kind: string
  readonly level?: Difficulty
  readonly score?: number
  readonly signals: Signals
  readonly isFallback: boolean
  /** The rows of its sketch, a line each. */
  readonly sketch: string
}

export const toBatchSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set'), state: z.enum(['running', 'paused', 'cancelled']) }),
  /** Each asks about a row, and is answered by a message of its own type. */
  z.object({ type: z.enum(['entry', 'volume']), index: z.int().min(0) }),
])
export type ToBatch = z.infer<typeof toBatchSchema>

export type FromBatch =
  | { readonly type: 'rows'; readonly rows: readonly BatchRow[] }
  | { readonly type: 'progress'; readonly progress: BatchProgress; readonly report?: BatchReport }
  | { readonly type: 'warning'; readonly text: Message }
  | { readonly type: 'ended'; readonly finished: boolean; readonly report?: BatchReport }
  /** `mayRestart` if the output holds the unfinished run of something else. */
  | { readonly type: 'failed'; readonly reason: Message; readonly mayRestart: boolean }
  | { readonly type: 'entry'; readonly index: number; readonly entry: StoredEntry }
  | { readonly type: 'volume'; readonly name: string; readonly path: string; readonly text: string }

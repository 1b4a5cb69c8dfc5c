import { z } from 'zod'
import type { Message } from '@/core/messages'

/** What a task is asked. The runner checks `input` against that task's own schema. */
export const taskRequestSchema = z.object({
  kind: z.string(),
  task: z.string(),
  input: z.unknown().optional(),
})
export type TaskRequest = z.infer<typeof taskRequestSchema>

export const toServerSchema = z.discriminatedUnion('type', [
  taskRequestSchema.extend({ type: z.literal('run'), id: z.int() }),
  z.object({ type: z.literal('cancel'), id: z.int() }),
  z.object({ type: z.literal('attach'), hash: z.string(), text: z.string() }),
  z.object({ type: z.literal('ping') }),
])
export type ToServer = z.infer<typeof toServerSchema>
export type RunRequest = Extract<ToServer, { type: 'run' }>

const messageSchema: z.ZodType<Message> = z.lazy(() =>
  z.object({
    key: z.string(),
    args: z
      .record(
        z.string(),
        z.union([z.string(), z.custom<number>((value) => typeof value === 'number'), messageSchema]),
      )
      .optional(),
  }),
)

/** Errors travel as data: an Error would lose its own properties on the way. */
export const fromServerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('done'), id: z.int(), output: z.unknown().optional() }),
  z.object({ type: z.literal('failed'), id: z.int(), reason: messageSchema }),
  z.object({ type: z.literal('progress'), id: z.int(), done: z.number(), total: z.number() }),
  z.object({ type: z.literal('pong') }),
])
export type FromServer = z.infer<typeof fromServerSchema>

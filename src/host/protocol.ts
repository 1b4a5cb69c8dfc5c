import type { Message } from '@/core/message'

export interface RunRequest {
  readonly type: 'run'
  readonly id: number
  readonly kind: string
  readonly task: string
  readonly input: unknown
}

export type ToEngine =
  | RunRequest
  | { readonly type: 'cancel'; readonly id: number }
  | { readonly type: 'attach'; readonly hash: string; readonly text: string }

/** Errors travel as data: an Error would lose its own properties on the way. */
export type FromEngine =
  | { readonly type: 'done'; readonly id: number; readonly output: unknown }
  | { readonly type: 'failed'; readonly id: number; readonly reason: Message }

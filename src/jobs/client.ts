import { InputError } from '@/core/messages'
import type { ReportProgress } from '@/core/work'
import type { JobRunner } from './runner'
import type { FromServer, ToServer } from './protocol'

interface Pending {
  readonly resolve: (output: unknown) => void
  readonly reject: (error: unknown) => void
  readonly report?: ReportProgress
}

/** The asking end of a runner's port. A reply to a request that was cancelled is stale, and is dropped. */
export class JobClient implements JobRunner {
  private readonly pending = new Map<number, Pending>()
  private readonly attached = new Set<string>()
  private nextId = 1

  constructor(private readonly send: (request: ToServer) => void) {}

  async request(
    kind: string,
    task: string,
    input: unknown,
    signal?: AbortSignal,
    report?: ReportProgress,
  ): Promise<unknown> {
    signal?.throwIfAborted()
    const id = this.nextId++
    const cancel = (): void => {
      this.send({ type: 'cancel', id })
      this.pending.get(id)?.reject(signal?.reason)
    }
    signal?.addEventListener('abort', cancel)
    try {
      return await new Promise((resolve, reject) => {
        this.pending.set(id, { resolve, reject, report })
        this.send({ type: 'run', id, kind, task, input })
      })
    } finally {
      this.pending.delete(id)
      signal?.removeEventListener('abort', cancel)
    }
  }

  attach(hash: string, text: string): void {
    if (this.attached.has(hash)) return
    this.attached.add(hash)
    this.send({ type: 'attach', hash, text })
  }

  receive(reply: FromServer): void {
    if (reply.type === 'pong') return
    const pending = this.pending.get(reply.id)
    if (reply.type === 'progress') pending?.report?.(reply)
    else if (reply.type === 'done') pending?.resolve(reply.output)
    else pending?.reject(new InputError(reply.reason))
  }

  /** The runner is gone: nothing that is waiting will be answered. */
  abandon(error: InputError): void {
    for (const { reject } of this.pending.values()) reject(error)
  }
}

import type { Kind, Task, Tasks } from '@/core/kind'
import { reasonOf } from '@/core/messages'
import type { Progress, Work } from '@/core/work'
import { parseShape } from '@/documents/parsing/shape'
import { AssetStore } from './asset-store'
import { batchTasks } from '@/batch/tasks'
import { playTasks } from './tasks/play'
import type { FromServer, RunRequest, ToServer } from './protocol'
import { commonTasks } from './tasks/common'

const SLICE_MS = 8

export interface Platform {
  readonly send: (reply: FromServer) => void
  readonly readResource: (path: string) => Uint8Array
  /** Calls back once waiting messages have had their turn. */
  readonly defer: (callback: () => void) => void
}

/**
 * Runs tasks in slices, taking turns, and lets messages in between them. So a cancellation takes
 * milliseconds, a quick request overtakes a slow one, and loaded data survives both.
 */
export class JobServer {
  private readonly jobs = new Map<number, Work<unknown>>()
  private readonly tasks = new Map<string, Task>()
  private readonly assets: AssetStore
  /** The latest that the running slice has reported. */
  private progress: Progress | undefined
  private scheduled = false

  constructor(
    kinds: readonly Kind[],
    private readonly platform: Platform,
  ) {
    this.assets = new AssetStore(platform.readResource)
    for (const kind of kinds) {
      this.offer(kind.id, { ...kind.tasks, ...commonTasks(kind), ...playTasks(kind), ...batchTasks(kind) })
    }
  }

  /** Requests name `owner` as their kind, although it need not be one. */
  offer(owner: string, tasks: Tasks): void {
    for (const [name, task] of Object.entries(tasks)) this.tasks.set(`${owner}/${name}`, task)
  }

  receive(request: ToServer): void {
    switch (request.type) {
      case 'attach':
        this.assets.attach(request.hash, request.text)
        break
      case 'ping':
        this.platform.send({ type: 'pong' })
        break
      case 'cancel':
        this.jobs.delete(request.id)
        break
      case 'run':
        this.jobs.set(request.id, this.start(request))
        this.schedule()
    }
  }

  cancelAll(): void {
    this.jobs.clear()
  }

  private *start({ kind, task: name, input }: RunRequest): Work<unknown> {
    const task = this.tasks.get(`${kind}/${name}`)
    if (!task) throw new Error(`The kind ${kind} has no task ${name}`)
    return yield* task.run(
      parseShape(task.input, input),
      this.assets,
      (progress) => (this.progress = progress),
    )
  }

  private schedule(): void {
    if (this.scheduled || this.jobs.size === 0) return
    this.scheduled = true
    this.platform.defer(() => {
      this.scheduled = false
      this.runSlice()
      this.schedule()
    })
  }

  private runSlice(): void {
    const first = this.jobs.entries().next()
    if (first.done) return
    const [id, work] = first.value
    this.jobs.delete(id)
    try {
      const end = performance.now() + SLICE_MS
      let next = work.next()
      while (!next.done && performance.now() < end) next = work.next()
      if (next.done) this.platform.send({ type: 'done', id, output: next.value })
      else {
        this.jobs.set(id, work)
        if (this.progress) this.platform.send({ type: 'progress', id, ...this.progress })
      }
    } catch (error) {
      this.platform.send({ type: 'failed', id, reason: reasonOf(error) })
    }
    this.progress = undefined
  }
}

import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import type { AnyParams, Kind } from '@/core/kind'
import { reasonOf, type Message } from '@/core/messages'
import { callerFor, type TaskCaller } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { labRunner } from '@/studio/jobs/runners'
import { runTrial, type Trial } from './trial'

export const SLOTS = ['a', 'b'] as const
export type Slot = (typeof SLOTS)[number]

export interface Run {
  readonly params: AnyParams
  readonly seeds: number
  readonly trials: readonly Trial[]
  readonly state: 'running' | 'ended'
  /** Why it ended early. */
  readonly failure?: Message
}

const REDRAW_MS = 300
/** A setting that gives nothing for this many seeds from the start is not worth the rest. */
const HOPELESS_AFTER = 3

/** Runs go on while the user works elsewhere, one after the other so that neither slows the other's times. */
export const useLab = defineStore('lab', () => {
  const runs = shallowReactive(new Map<string, Run>())
  const jobs = new Map<string, AbortController>()
  const keyOf = (kind: Kind, slot: Slot): string => `${kind.id} ${slot}`
  let queue = Promise.resolve()

  async function work(kind: Kind, key: string, run: Run, signal: AbortSignal): Promise<void> {
    const call: TaskCaller<CommonTasks> = callerFor(labRunner, kind.id)
    const trials: Trial[] = []
    let shownAt = 0
    let failure: Message | undefined
    try {
      // Not counted: the first puzzle pays for starting the runner and loading its data.
      await runTrial(call, run.params, 0, signal)
      while (trials.length < run.seeds && !failure) {
        trials.push(await runTrial(call, run.params, trials.length, signal))
        if (trials.length === HOPELESS_AFTER && trials.every(({ refusal }) => refusal))
          failure = trials[0].refusal
        if (signal.aborted || performance.now() - shownAt < REDRAW_MS) continue
        runs.set(key, { ...run, trials: [...trials] })
        shownAt = performance.now()
      }
    } catch (error) {
      failure = reasonOf(error)
    }
    if (!signal.aborted) runs.set(key, { ...run, trials, state: 'ended', failure })
  }

  function stop(kind: Kind, slot: Slot): void {
    const key = keyOf(kind, slot)
    jobs.get(key)?.abort()
    const run = runs.get(key)
    if (run) runs.set(key, { ...run, state: 'ended' })
  }

  function start(kind: Kind, slot: Slot, params: AnyParams, seeds: number): void {
    stop(kind, slot)
    const key = keyOf(kind, slot)
    const job = new AbortController()
    const run: Run = { params, seeds, trials: [], state: 'running' }
    jobs.set(key, job)
    runs.set(key, run)
    queue = queue.then(() => work(kind, key, run, job.signal))
  }

  return { runOf: (kind: Kind, slot: Slot): Run | undefined => runs.get(keyOf(kind, slot)), start, stop }
})

import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Generation } from '@/core/generation'
import { reasonOf } from '@/core/messages'
import type { ProjectPuzzle } from '@/documents/project'
import { callerFor } from '@/jobs/runner'
import { freshSeed } from '@/jobs/fresh-seed'
import type { CommonTasks } from '@/jobs/tasks/common'
import { backgroundRunner } from '../../jobs/runners'
import { useProject } from '../../project/store'
import { generatedFields, isAsGenerated, isReplaceable, kindOf, newPuzzle } from '../../project/puzzles'

type Refusal = Extract<Generation, { type: 'refused' }>
type Tuning = Partial<Pick<ProjectPuzzle, 'params' | 'seed'>>

const TUNING = 'tuning'

export const useGeneration = defineStore('generation', () => {
  const store = useProject()
  const job = shallowRef<AbortController>()
  const refusal = shallowRef<Refusal>()
  /** Otherwise generating adds a puzzle. */
  const replaces = computed(() => store.selected !== undefined && isReplaceable(store.selected))

  function cancel(): void {
    job.value?.abort()
    job.value = undefined
    refusal.value = undefined
  }

  // Whatever was being made was for the puzzle as it was.
  watch(
    [
      () => store.selected?.id,
      () => store.selected?.draft,
      () => store.selected?.params,
      () => store.selected?.seed,
    ],
    cancel,
    { flush: 'sync' },
  )

  async function generate(): Promise<void> {
    const puzzle = store.selected
    if (!puzzle) return
    cancel()
    const { signal } = (job.value = new AbortController())
    const order = { params: puzzle.params, seed: puzzle.seed, index: 0 }
    const result = await callerFor<CommonTasks>(backgroundRunner, puzzle.kind)(
      'generate',
      order,
      signal,
    ).catch((error: unknown): Refusal => ({ type: 'refused', reason: reasonOf(error), rejections: {} }))
    if (signal.aborted) return
    job.value = undefined
    if (result.type === 'refused') {
      refusal.value = result
      return
    }
    const kind = kindOf(puzzle)
    const fields = generatedFields(kind, result.entry, result.rejections)
    // One undo takes back a change of settings together with the puzzle that it led to.
    if (replaces.value) store.update(puzzle.id, fields, TUNING, Infinity)
    else store.add({ ...newPuzzle(kind, fields.draft), ...fields, params: puzzle.params, seed: puzzle.seed })
  }

  /** Changes the settings. A puzzle that is as generated, or is being generated, follows them. */
  function tune(change: Tuning, thenGenerate = false): void {
    const puzzle = store.selected
    if (!puzzle) return
    const follows =
      thenGenerate ||
      job.value !== undefined ||
      refusal.value !== undefined ||
      (replaces.value && isAsGenerated(puzzle))
    const params = change.params && kindOf(puzzle).schemas.params.parse(change.params)
    store.update(puzzle.id, params ? { ...change, params } : change, TUNING)
    if (follows) void generate()
  }

  function generateAnother(): void {
    store.endGesture()
    tune({ seed: freshSeed() }, true)
  }

  return {
    running: computed(() => job.value !== undefined),
    refusal,
    replaces,
    generate,
    generateAnother,
    tune,
    cancel,
  }
})

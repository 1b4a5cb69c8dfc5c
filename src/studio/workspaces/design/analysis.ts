import { until } from '@vueuse/core'
import { computed, shallowRef, type ComputedRef } from 'vue'
import type { AnyPuzzle } from '@/core/kind'
import { outcomeOf } from '@/core/kind/logic'
import type { ProjectPuzzle } from '@/documents/project'
import { callerFor, type TaskCaller } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { afterPaint } from '../../widgets/after-paint'
import { delayed, useLatest, type Latest } from '../../workbench/latest'
import type { Analysed, Workbench } from '../../workbench'
import { lowerBoundOf } from './verdict'
import { analysisRunner } from '../../jobs/runners'
import { analysisKeyOf, compiledOf, kindOf } from '../../project/puzzles'

/** Past this many solutions the verdict says "at least". */
const COUNT_LIMIT = 1000
/** An answer waits no longer than this for the rest of the verdict. */
const PATIENCE_MS = 100

export type Analysis = Pick<
  Workbench,
  'early' | 'count' | 'trace' | 'conflict' | 'gateRun' | 'step' | 'scrubbed'
>

/** Follows a puzzle with its evidence. The count and the trace are asked for apart, so neither waits for the other. */
export function useAnalysis(subject: ComputedRef<ProjectPuzzle>): Analysis {
  const kind = kindOf(subject.value)
  const call: TaskCaller<CommonTasks> = callerFor(analysisRunner, kind.id)
  const candidate = computed(() => compiledOf(subject.value).candidate)
  const key = computed(() => analysisKeyOf(subject.value))

  function follow<T>(
    ask: (puzzle: AnyPuzzle, signal: AbortSignal) => Promise<T>,
  ): Latest<Analysed<AnyPuzzle, T>> {
    return useLatest(() => {
      const puzzle = kind.logic && candidate.value?.puzzle
      return (
        puzzle && {
          key: key.value,
          ask: async (signal: AbortSignal) => ({ puzzle, result: await ask(puzzle, signal) }),
        }
      )
    })
  }

  /** An answer reaches the panes in the frame after the verdict's, and only if it is new. */
  function forPanes<T>(early: Latest<Analysed<AnyPuzzle, T>>): Latest<Analysed<AnyPuzzle, T>> {
    const latest = delayed(early, verdictPainted)
    const answer = computed<Analysed<AnyPuzzle, T> | undefined>((before) => {
      const known = latest.answer.value
      if (!known || !candidate.value) return known
      const shown = before?.result === known.result ? before : known
      // An edit to the wording keeps the analysis, which then goes with the new wording.
      const { puzzle } = candidate.value
      const stands = latest.pending.value || JSON.stringify(shown.puzzle) === JSON.stringify(puzzle)
      return stands ? shown : { ...known, puzzle }
    })
    return { ...latest, answer }
  }

  const early = {
    count: follow((puzzle, signal) => call('count', { puzzle, limit: COUNT_LIMIT }, signal)),
    // Jobs take turns in this order, so a quick count is in before the glance that would stand in for it.
    glance: follow((puzzle, signal) => call('count', { puzzle, limit: 2 }, signal)),
    trace: follow((puzzle, signal) => call('explain', { puzzle }, signal)),
  }
  const isAwaited = computed(
    () => early.trace.pending.value || (early.count.pending.value && !lowerBoundOf(early)),
  )
  let painting: Promise<void> | undefined
  /** Answers that come together wait together, so the panes are drawn once. */
  function verdictPainted(): Promise<void> {
    painting ??= until(isAwaited)
      .toBe(false, { timeout: PATIENCE_MS })
      .then(afterPaint)
      .finally(() => (painting = undefined))
    return painting
  }
  const [count, trace] = [forPanes(early.count), forPanes(early.trace)]
  const gateRun = useLatest(() => {
    const examined = kind.logic ? undefined : candidate.value
    return (
      examined && {
        key: JSON.stringify(examined),
        ask: (signal: AbortSignal) => call('gates', examined, signal),
      }
    )
  })
  const conflict = useLatest(() => {
    const counted = count.pending.value ? undefined : count.answer.value?.result
    if (!kind.advisor || !counted || outcomeOf(counted) !== 'none') return undefined
    const { draft } = subject.value
    return { key: JSON.stringify(draft), ask: (signal: AbortSignal) => call('conflict', { draft }, signal) }
  })
  return { early, count, trace, conflict, gateRun, ...useStep(trace) }
}

/** A step that the user chose holds for that trace only. A new trace shows its end: all that is certain. */
function useStep(trace: Analysis['trace']): Pick<Analysis, 'step' | 'scrubbed'> {
  const steps = computed(() => trace.answer.value?.result.steps ?? [])
  const choice = shallowRef<{ of: unknown; step: number }>()
  const chosen = computed(() => (choice.value?.of === steps.value ? choice.value.step : undefined))
  return {
    scrubbed: computed(() => chosen.value !== undefined),
    step: computed({
      get: () => chosen.value ?? steps.value.length,
      set: (step) =>
        (choice.value = { of: steps.value, step: Math.max(0, Math.min(step, steps.value.length)) }),
    }),
  }
}

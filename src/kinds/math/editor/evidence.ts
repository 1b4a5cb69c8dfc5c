import { computed, ref, type ComputedRef, type Ref } from 'vue'
import { isError } from '@/core/messages/problem'
import { callerFor } from '@/jobs/runner'
import { steady } from '@/player/kit/steady'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import { useLatest, type Latest } from '@/studio/workbench/latest'
import type { Analysed, Workbench } from '@/studio/workbench'
import type { Arrow, Face, Ribbon } from '../board/face'
import { plainRibbons } from '../board/ribbons'
import type { DigForecast } from '../engine/dig-map'
import type { MathTasks } from '../engine/tasks'
import { puzzleOf, type MathDraft } from '../rules/draft'
import { isInteger, type Grid, type MathPuzzle } from '../rules/model'
import type { MathParams } from '../rules/params'
import { positionAt } from '../rules/replay'
import type { MathExplanation, Stall } from '../rules/trace'
import { facesOf, sameBoard } from './board/faces'
import {
  conflictLayer,
  differenceLayer,
  flowLayer,
  forecastLayer,
  positionLayer,
  problemLayer,
  type Layer,
} from './board/layers'

export type MathWorkbench = Workbench<MathPuzzle, Grid, MathDraft, MathParams, MathExplanation>

export const OVERLAYS = ['values', 'order', 'stalls', 'what-if'] as const
type Overlay = (typeof OVERLAYS)[number]

/** The choice holds from one puzzle to the next. */
const overlay = ref<Overlay>('order')

/** The board as it is drawn: the draft, under the overlay that is chosen. */
export interface Evidence {
  readonly overlay: Ref<Overlay>
  readonly puzzle: ComputedRef<MathPuzzle>
  readonly faces: ComputedRef<Face[][]>
  readonly ribbons: ComputedRef<Ribbon[]>
  readonly arrows: ComputedRef<Arrow[]>
  readonly stalls: ComputedRef<readonly Stall[] | undefined>
  /** The stall that the overlay of stalls shows. */
  readonly stall: ComputedRef<Stall | undefined>
  readonly tilesLeft: ComputedRef<readonly number[] | undefined>
  readonly forecasts: Latest<Analysed<MathPuzzle, DigForecast[]>>
  /** How many cells are marked as differing between two solutions. */
  readonly differing: ComputedRef<number>
  /** How many equations are marked as a conflict. */
  readonly conflicts: ComputedRef<number>
  /** What is drawn is partly the answer to an earlier edit. */
  readonly pending: ComputedRef<boolean>
}

export function useEvidence(workbench: MathWorkbench): Evidence {
  const { draft, compiled, count, trace, conflict, step, scrubbed } = workbench
  const call = callerFor<MathTasks>(workbench.backgroundRunner, workbench.kind)
  const puzzle = computed(() => puzzleOf(draft.value))
  const forecasts = useLatest(() => {
    const { candidate } = compiled.value
    if (overlay.value !== 'what-if' || !candidate) return undefined
    const input = { draft: draft.value }
    return {
      key: JSON.stringify(candidate),
      ask: async (signal: AbortSignal) => ({
        puzzle: candidate.puzzle,
        result: await call('digMap', input, signal),
      }),
    }
  })

  /** An old answer stays through a dig, so that nothing flickers, but is never drawn on another board. */
  function fitting<T>({ answer }: Latest<Analysed<MathPuzzle, T>>): Analysed<MathPuzzle, T> | undefined {
    return answer.value && sameBoard(answer.value.puzzle.grid, puzzle.value.grid) ? answer.value : undefined
  }

  /** With no number to go by, every hole is in doubt, and saying so would only clutter the board. */
  const isBare = computed(() => !draft.value.bank && !puzzle.value.grid.flat().some(isInteger))
  // An error is about the values as they were typed, so deduced ones must not cover them unasked.
  const traced = computed(() =>
    compiled.value.problems.some(isError) && !scrubbed.value ? undefined : fitting(trace),
  )
  const stalls = computed(() => traced.value?.result.stalls)
  const stall = computed(() => {
    const reached = scrubbed.value ? stalls.value?.findLast((at) => at.step <= step.value) : undefined
    return reached ?? stalls.value?.at(0)
  })
  /** How many steps are drawn as taken, if the overlay shows a position. */
  const taken = computed(() => {
    if (overlay.value === 'stalls') return stall.value?.step
    return overlay.value === 'order' ? step.value : undefined
  })

  const differences = computed(() => {
    const counted = fitting(count)
    const isWanted = overlay.value === 'values' || (overlay.value === 'order' && !scrubbed.value)
    if (!isWanted || isBare.value || !counted || counted.result.solutions.length < 2) return undefined
    const [first, second] = counted.result.solutions
    return differenceLayer(
      counted.puzzle,
      first,
      second,
      overlay.value === 'order' ? t('math-or') : undefined,
    )
  })

  const deduction = computed((): Layer[] => {
    if (!traced.value || taken.value === undefined) return []
    const { puzzle: of, result } = traced.value
    const { marks } = positionLayer(of, result, taken.value)
    if (overlay.value === 'stalls') return [{ marks }]
    if (isBare.value && !scrubbed.value && result.end !== 'solved') return []
    // The tint of a stall would drown the cells that differ.
    const untinted = marks.map((mark) => ({ ...mark, face: { ...mark.face, tone: undefined } }))
    return [
      { marks: differences.value ? untinted : marks },
      flowLayer(of, result, taken.value, scrubbed.value),
    ]
  })

  const conflicting = computed(() => {
    const isCurrent = !count.pending.value && !conflict.pending.value
    return conflictLayer((isCurrent && conflict.answer.value?.parts) || [])
  })

  const layers = computed(() => [
    ...deduction.value,
    differences.value ?? { marks: [] },
    forecastLayer(fitting(forecasts)?.result ?? []),
    conflicting.value,
    problemLayer(puzzle.value.grid, compiled.value.problems),
  ])
  const tilesLeft = computed(() => {
    const isMidway = overlay.value === 'stalls' || scrubbed.value
    if (!traced.value || taken.value === undefined || !isMidway) return undefined
    return positionAt(traced.value.puzzle, traced.value.result, taken.value).tiles
  })

  const labels = computed(() => ({ locale: interfaceLocale(), known: new Map<string, string>() }))

  return {
    overlay,
    puzzle,
    faces: computed(() => facesOf(draft.value, layers.value, t, labels.value.known)),
    ribbons: steady(() => [
      ...plainRibbons(puzzle.value.grid),
      ...layers.value.flatMap(({ ribbons = [] }) => ribbons),
    ]),
    arrows: steady(() => layers.value.flatMap(({ arrows = [] }) => arrows)),
    stalls,
    stall,
    tilesLeft,
    forecasts,
    differing: computed(() => differences.value?.marks.length ?? 0),
    conflicts: computed(() => conflicting.value.ribbons?.length ?? 0),
    pending: computed(
      () =>
        forecasts.pending.value ||
        (trace.pending.value && deduction.value.length > 0) ||
        (count.pending.value && differences.value !== undefined),
    ),
  }
}

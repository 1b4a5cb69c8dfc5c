import { createSharedComposable } from '@vueuse/core'
import { computed, shallowRef, type ComputedRef, type WritableComputedRef } from 'vue'
import { z } from 'zod'
import { reasonOf } from '@/core/messages'
import { kept } from '@/studio/widgets/kept'
import { useWorkbench, type Workbench } from '@/studio/workbench'
import { zebra } from '..'
import { withText } from '../prose/form-edit'
import { sentenceFaults, type ClueFault } from '../prose/sentence-check'
import type { RiddleDraft } from '../rules/draft'
import type { Entity, Riddle, RiddleSolution } from '../rules/model'
import { readSource, type Source } from '../notation'
import type { RiddleParams } from '../rules/params'
import { entitiesIn } from '../rules/relations'
import type { RiddleExplanation, RiddleStep } from '../rules/trace'

type RiddleWorkbench = Workbench<Riddle, RiddleSolution, RiddleDraft, RiddleParams, RiddleExplanation>

const selectionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('clue'), index: z.int() }),
  z.object({ type: z.literal('entity'), entity: z.string() }),
])
type Selection = z.infer<typeof selectionSchema>

/** What the riddle's panels share: the text as read, and one selection that shows in all of them. */
export interface RiddleBench extends RiddleWorkbench {
  readonly source: ComputedRef<Source>
  /** The author's own sentences that may not say what their logic does. */
  readonly faults: ComputedRef<readonly ClueFault[]>
  /** Moving to another step clears it. */
  readonly selection: WritableComputedRef<Selection | undefined>
  /** The step that the user chose. */
  readonly litStep: ComputedRef<RiddleStep | undefined>
  readonly litClues: ComputedRef<readonly number[]>
  readonly litEntities: ComputedRef<readonly Entity[]>
  /** Applies an edit to the text. A refused edit changes nothing, and its reason is shown. */
  readonly rewrite: (edit: (text: string) => string, gesture?: string) => void
}

const benchOf = createSharedComposable(createBench)

export function useRiddleBench(): RiddleBench {
  return benchOf(useWorkbench(zebra))
}

function createBench(workbench: RiddleWorkbench): RiddleBench {
  const { draft, trace, step, scrubbed } = workbench
  const source = computed(() => readSource(draft.value.text, draft.value.ownTheme))
  const faults = computed(() => (source.value.riddle ? sentenceFaults(source.value.riddle) : []))
  const litStep = computed(() =>
    scrubbed.value && step.value > 0 && !trace.pending.value
      ? trace.answer.value?.result.steps[step.value - 1]
      : undefined,
  )
  const picked = kept('zebra-selection', selectionSchema.optional(), undefined)
  const pickedDuring = shallowRef<RiddleStep>()
  const selection = computed({
    get: () =>
      litStep.value === undefined || pickedDuring.value === litStep.value ? picked.value : undefined,
    set(chosen) {
      picked.value = chosen
      pickedDuring.value = litStep.value
    },
  })

  const litClues = computed(() => {
    const chosen = selection.value
    if (!chosen) return litStep.value?.clues ?? []
    if (chosen.type === 'clue') return [chosen.index]
    return source.value.clues.flatMap(({ clue }, index) =>
      entitiesIn(clue).includes(chosen.entity) ? [index] : [],
    )
  })
  const litEntities = computed(() => {
    const chosen = selection.value
    if (chosen?.type === 'entity') return [chosen.entity]
    const clue = chosen && source.value.clues.at(chosen.index)?.clue
    return clue ? entitiesIn(clue) : []
  })

  function rewrite(edit: (text: string) => string, gesture?: string): void {
    try {
      const text = edit(draft.value.text)
      if (text === draft.value.text) return
      // Half-typed names must not be taken for renames.
      workbench.edit(gesture === undefined ? withText(draft.value, text) : { ...draft.value, text }, gesture)
    } catch (error) {
      workbench.notify(reasonOf(error), 'bad')
    }
  }

  return { ...workbench, source, faults, selection, litStep, litClues, litEntities, rewrite }
}

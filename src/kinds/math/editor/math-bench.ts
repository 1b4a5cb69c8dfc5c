import { createSharedComposable } from '@vueuse/core'
import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import { z } from 'zod'
import { cellAt, type Cell } from '@/core/grid/cells'
import { outcomeOf } from '@/core/kind/logic'
import { kept } from '@/studio/widgets/kept'
import { useWorkbench } from '@/studio/workbench'
import { math } from '..'
import { holdsNumber } from '../rules/draft'
import { setLocked, toggleHole } from '../rules/edits'
import type { Grid } from '../rules/model'
import { useEvidence, type Evidence, type MathWorkbench } from './evidence'
import { within } from './board/keys'

/** What the panels share: one selected cell, and the board as it is drawn. */
export interface MathBench extends MathWorkbench, Evidence {
  /** It stays on the board when the board shrinks. */
  readonly cursor: WritableComputedRef<Cell>
  /** The solution of the board as it now is, if it has exactly one. */
  readonly onlySolution: ComputedRef<Grid | undefined>
  readonly toggleHole: (cell: Cell) => void
  readonly toggleLock: (cell: Cell) => void
}

const benchOf = createSharedComposable(createBench)

export function useMathBench(): MathBench {
  return benchOf(useWorkbench(math))
}

function createBench(workbench: MathWorkbench): MathBench {
  const { draft, count } = workbench
  const chosen = kept<Cell>('math-cursor', z.tuple([z.int(), z.int()]), [0, 0])
  const onlySolution = computed(() => {
    const counted = count.pending.value ? undefined : count.answer.value?.result
    return counted && outcomeOf(counted) === 'unique' ? counted.solutions[0] : undefined
  })
  return {
    ...workbench,
    ...useEvidence(workbench),
    cursor: computed({ get: () => within(draft.value, chosen.value), set: (cell) => (chosen.value = cell) }),
    onlySolution,
    toggleHole(cell) {
      const found = onlySolution.value && Number(cellAt(onlySolution.value, cell))
      workbench.edit(toggleHole(draft.value, cell, found))
    },
    toggleLock(cell) {
      const content = cellAt(draft.value.cells, cell)
      if (holdsNumber(content)) workbench.edit(setLocked(draft.value, cell, !content.locked))
    },
  }
}

import { computed, shallowRef, type WritableComputedRef } from 'vue'
import { message } from '@/core/message'
import { useWorkbench } from '@/studio/kit/workbench'
import { math } from '..'
import { holdsNumber } from '../rules/draft'
import { setLocked, toggleHole } from '../rules/edits'
import { cellName } from '../rules/equations'
import { cellAt, type Cell } from '../rules/model'
import { useEvidence, type Evidence, type MathWorkbench } from './evidence'
import { within } from './keys'

/** What the panels share: one selected cell, and the board as it is drawn. */
export interface MathBench extends MathWorkbench, Evidence {
  /** It stays on the board when the board shrinks. */
  readonly cursor: WritableComputedRef<Cell>
  readonly toggleHole: (cell: Cell) => void
  readonly toggleLock: (cell: Cell) => void
}

const benches = new WeakMap<MathWorkbench, MathBench>()

/** The bench lasts as long as the first panel that asks for it: the source, which is always on show. */
export function useMathBench(): MathBench {
  const workbench: MathWorkbench = useWorkbench(math)
  const bench = benches.get(workbench) ?? createBench(workbench)
  benches.set(workbench, bench)
  return bench
}

function createBench(workbench: MathWorkbench): MathBench {
  const { draft, count } = workbench
  const chosen = shallowRef<Cell>([0, 0])
  return {
    ...workbench,
    ...useEvidence(workbench),
    cursor: computed({ get: () => within(draft.value, chosen.value), set: (cell) => (chosen.value = cell) }),
    toggleHole(cell) {
      if (!holdsNumber(cellAt(draft.value.cells, cell))) return
      const solution = count.pending.value ? undefined : count.answer.value?.result.solutions.at(0)
      const edited = toggleHole(draft.value, cell, solution && Number(cellAt(solution, cell)))
      if (edited === draft.value)
        workbench.notify(message('math-restore-unknown', { cell: cellName(cell) }), 'bad')
      else workbench.edit(edited)
    },
    toggleLock(cell) {
      const content = cellAt(draft.value.cells, cell)
      if (holdsNumber(content)) workbench.edit(setLocked(draft.value, cell, !content.locked))
    },
  }
}

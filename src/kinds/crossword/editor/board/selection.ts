import { computed, type ComputedRef } from 'vue'
import { z } from 'zod'
import { DIRECTIONS, sameCell, type Cell } from '@/core/grid/cells'
import { kept } from '@/studio/widgets/kept'
import { cellsBetween, clampedTo, cursorInto, type Cursor } from '../../board/grid/cursor'
import type { Draft } from '../../rules/draft'
import { entryAt, type Entry } from '../../rules/entries/numbering'

const cellSchema = z.tuple([z.int(), z.int()])

export interface Selection {
  readonly cursor: ComputedRef<Cursor>
  readonly entry: ComputedRef<Entry | undefined>
  /** A rectangle of two cells or more, with the cursor at one corner. */
  readonly region: ComputedRef<Cell[] | undefined>
  readonly moveTo: (cursor: Cursor) => void
  readonly selectEntry: (entry: Entry) => void
  readonly extendTo: (cell: Cell) => void
}

/** The one selection that every panel shows. It stays inside the grid when an undo or a new size shrinks it. */
export function useSelection(draft: ComputedRef<Draft>, entries: ComputedRef<readonly Entry[]>): Selection {
  const first = entries.value.at(0)
  const chosen = kept<Cursor & { anchor?: Cell }>(
    'crossword-cursor',
    z.object({ cell: cellSchema, direction: z.enum(DIRECTIONS), anchor: cellSchema.optional() }),
    first ? cursorInto(draft.value.grid, first) : { cell: [0, 0], direction: 'across' },
  )
  const inside = (cell: Cell): Cell => clampedTo(draft.value.grid, cell)
  const cursor = computed(() => ({ cell: inside(chosen.value.cell), direction: chosen.value.direction }))

  return {
    cursor,
    entry: computed(() => entryAt(entries.value, cursor.value.cell, cursor.value.direction)),
    region: computed(() => {
      const anchor = inside(chosen.value.anchor ?? cursor.value.cell)
      return sameCell(anchor, cursor.value.cell) ? undefined : cellsBetween(anchor, cursor.value.cell)
    }),
    moveTo: (next) => void (chosen.value = next),
    selectEntry: (entry) => void (chosen.value = cursorInto(draft.value.grid, entry)),
    extendTo(cell) {
      if (sameCell(inside(cell), cursor.value.cell)) return
      chosen.value = { ...cursor.value, cell: inside(cell), anchor: chosen.value.anchor ?? cursor.value.cell }
    },
  }
}

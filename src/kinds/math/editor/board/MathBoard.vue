<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { sameCell, type Cell } from '@/core/grid/cells'
import { useTimedFading } from '@/studio/widgets/fading'
import { t } from '@/studio/widgets/i18n'
import { linearBoard } from '@/studio/workbench/linear-board'
import LinearToggle from '@/studio/widgets/LinearToggle.vue'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import type { Face } from '../../board/face'
import MathGrid from '../../board/MathGrid.vue'
import TileBank from '../../board/TileBank.vue'
import BoardLegend from './BoardLegend.vue'
import DigAgain from '../tune/DigAgain.vue'
import { equationLines, withEquations } from '../source/equation-lines'
import EquationRows from '../source/EquationRows.vue'
import { OVERLAYS } from '../evidence'
import { reusing } from './faces'
import { moved, typed, type Typing } from './keys'
import { useMathBench } from '../math-bench'

const TOOLS = ['dig', 'select', 'lock'] as const

const bench = useMathBench()
const { draft, puzzle, cursor, overlay, faces, ribbons, arrows, tilesLeft, pending } = bench
const fading = useTimedFading(() => pending.value)
const grid = useTemplateRef<{ focus: () => void }>('grid')
const tool = ref<(typeof TOOLS)[number]>('dig')
const hovered = shallowRef<Cell>()
let typing: Typing | undefined

const overlays = computed(() => OVERLAYS.map((value) => ({ value, label: t(`math-overlay-${value}`) })))
const tools = computed(() => TOOLS.map((value) => ({ value, label: t(`math-tool-${value}`) })))
const size = computed(() => ({ rows: faces.value.length, columns: faces.value.at(0)?.length ?? 0 }))
const lines = computed(() => equationLines(puzzle.value.grid, t))
const announced = computed((before: (readonly Face[])[] = []) =>
  reusing(before, withEquations(faces.value, lines.value)),
)
const told = computed(() => {
  const [row, column] = hovered.value ?? cursor.value
  return faces.value.at(row)?.at(column)
})

function press(cell: Cell, { type, shiftKey }: MouseEvent): void {
  typing = undefined
  cursor.value = cell
  if (type === 'contextmenu') return
  if (shiftKey || tool.value === 'lock') bench.toggleLock(cell)
  else if (tool.value === 'dig') bench.toggleHole(cell)
}

/** Whether the key was one of the board's. */
function obey(key: string): boolean {
  // An undo, or an edit elsewhere, ends the run of typing.
  const run = typing?.draft === draft.value && sameCell(typing.cursor, cursor.value) ? typing : undefined
  const written = typed(run ?? { draft: draft.value, cursor: cursor.value }, key)
  const target = written?.cursor ?? moved(draft.value, cursor.value, key)
  if (written) bench.edit(written.draft, `typing in ${written.cursor.join()}`)
  if (target) cursor.value = target
  else if (key === ' ' || (key === 'Enter' && !run)) bench.toggleHole(cursor.value)
  else if (key.toLowerCase() === 'l') bench.toggleLock(cursor.value)
  else if (key !== 'Enter' && key !== 'Escape') return false
  typing = written
  hovered.value = undefined
  return true
}

function onKey(event: KeyboardEvent): void {
  // Some keyboards need Option or AltGr for a sign, and Windows reports AltGr as Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
  if (!isShortcut && obey(event.key)) event.preventDefault()
}

/** In the list a number can be typed over and locked. Moving and pressing are left to its buttons. */
function onListKey(event: KeyboardEvent): void {
  if (/^[\dl]$/i.test(event.key)) onKey(event)
}

function onFocusOut({ currentTarget, relatedTarget }: FocusEvent): void {
  const stays =
    currentTarget instanceof Node && relatedTarget instanceof Node && currentTarget.contains(relatedTarget)
  if (!stays) typing = undefined
}

watch([bench.step, bench.scrubbed], ([, scrubbed]) => {
  if (scrubbed && overlay.value !== 'stalls') overlay.value = 'order'
})
watch(bench.revealed, async (place) => {
  if (place?.type !== 'cells') return
  cursor.value =
    place.cells.find(([row, column]) => faces.value.at(row)?.at(column)?.tone === 'bad') ?? place.cells[0]
  await nextTick()
  grid.value?.focus()
})
</script>

<template>
  <StudioPane :title="t('math-board', size)">
    <template #actions>
      <SegmentedControl v-model="overlay" :label="t('math-overlay')" :options="overlays" />
    </template>
    <div class="pane-column">
      <div class="tools row">
        <SegmentedControl v-model="tool" :label="t('math-tool')" :title="t('math-tool')" :options="tools" />
        <DigAgain />
        <LinearToggle />
      </div>
      <EquationRows
        v-if="linearBoard && lines.length > 0"
        class="grid"
        :lines="lines"
        :faces="faces"
        :cursor="cursor"
        @press="press"
        @select="(cell) => (cursor = cell)"
        @keydown="onListKey"
        @focusout="onFocusOut"
      />
      <MathGrid
        v-else-if="size.columns > 0"
        ref="grid"
        class="grid"
        :class="{ stale: pending }"
        :style="fading"
        :aria-busy="pending"
        :faces="announced"
        :ribbons="ribbons"
        :arrows="arrows"
        :cursor="cursor"
        :label="t('math-hole-map')"
        @press="press"
        @hover="(cell) => (hovered = cell)"
        @keydown="onKey"
        @focusout="onFocusOut"
      />
      <p v-else class="grid empty muted">{{ t('math-board-empty') }}</p>
      <TileBank
        v-if="puzzle.bank"
        class="bank"
        :tiles="puzzle.bank"
        :left="tilesLeft"
        :label="t('math-bank')"
      />
      <footer>
        <BoardLegend />
        <p class="told" :title="told?.note">
          <strong>{{ told?.label }}</strong> {{ told && (told.note ?? t('math-typing-hint')) }}
        </p>
      </footer>
    </div>
  </StudioPane>
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
  row-gap: var(--space-1);
  padding: 6px var(--space-2) 0 var(--space-3);
}
.grid {
  --smallest-tile: 26px;
  flex: 1;
  min-height: 0;
}
/* Most answers come at once, and the whole board must not blink at every click. */
.grid.stale {
  opacity: var(--fresh-opacity, 0.8);
}
.empty {
  display: grid;
  place-items: center;
}
.bank {
  max-height: 56px;
  padding: 0 var(--space-3) var(--space-2);
  overflow: auto;
}
footer {
  padding: 5px var(--space-3);
  border-top: 1px solid var(--line);
}
/* Of a fixed height, so that the board stays still under the pointer. */
.told {
  display: -webkit-box;
  height: 30px;
  margin-top: 3px;
  overflow: hidden;
  color: var(--text-muted);
  font-size: var(--text-small);
  line-height: 15px;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.told strong {
  margin-right: var(--space-1);
  color: var(--text);
  font-weight: 600;
}
</style>

<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, reactive, useTemplateRef } from 'vue'
import { blockOf, cellToward, type Cursor } from '../play/cursor'
import { setMark, toggleMark } from '../play/marking'
import type { RiddleMove } from '../play/state'
import type { Cell, Mark } from '../rules/marks'
import MarkMatrix from './MarkMatrix.vue'
import { MatrixLayout, ONE_BLOCK, ROOMY } from './matrix-layout'
import MatrixSpot from './MatrixSpot.vue'
import { ARROWS, isPlainKey, type PlayView } from './play-view'

const { view, paged } = defineProps<{ view: PlayView; paged: boolean }>()
const emit = defineEmits<{
  move: [move: RiddleMove]
  cursor: [change: Partial<Cursor>]
  page: [by: number]
}>()

const MARK_KEYS: Readonly<Partial<Record<string, Mark>>> = {
  y: 'yes',
  s: 'yes',
  o: 'yes',
  enter: 'yes',
  n: 'no',
  x: 'no',
  backspace: 'unknown',
  delete: 'unknown',
}
const PAGE_KEYS: Readonly<Partial<Record<string, number>>> = { PageUp: -1, PageDown: 1 }
/** Numbers need no room above their columns, but the buttons beside them do. */
const PAGER_HEIGHT = 46

const room = reactive(useElementSize(useTemplateRef<HTMLElement>('space')))
const spot = useTemplateRef<{ focus: () => void }>('spot')
const cell = computed(() => view.cursor.cell)
const look = computed(() => {
  const block = blockOf(view.markGrid, cell.value)
  const isNumbered = block[1] === 0 && !view.riddle.axis
  return paged ? { ...ONE_BLOCK, block, ...(isNumbered && { labelHeight: PAGER_HEIGHT }) } : ROOMY
})
const layout = computed(() => new MatrixLayout(view.markGrid.size, view.markGrid.groups, room, look.value))
const isDerived = computed(() => view.markGrid.isDerived.bind(view.markGrid))
const pixels = (length: number): string => `${length}px`

function onCell(pressed: Cell, { type, shiftKey }: MouseEvent): void {
  const isYes = (view.cursor.brush === 'yes') !== (type === 'contextmenu' || shiftKey)
  emit('cursor', { cell: pressed })
  emit('move', toggleMark(view.props.state, pressed, isYes ? 'yes' : 'no'))
  spot.value?.focus()
}

function onKey(event: KeyboardEvent): void {
  if (!isPlainKey(event)) return
  const { key } = event
  const [arrow, page] = [ARROWS[key], PAGE_KEYS[key]]
  const mark = key === ' ' ? view.cursor.brush : MARK_KEYS[key.toLowerCase()]
  if (arrow) emit('cursor', { cell: cellToward(view.markGrid, cell.value, arrow) })
  else if (page) emit('page', page)
  else if (mark === 'unknown') emit('move', setMark(cell.value, mark))
  else if (mark) emit('move', toggleMark(view.props.state, cell.value, mark))
  else return
  event.preventDefault()
}
</script>

<template>
  <div ref="space" class="room">
    <div class="drawing" :style="{ width: pixels(layout.width) }">
      <MarkMatrix
        aria-hidden="true"
        :marks="view.markGrid"
        :taken="0"
        :label="view.props.t('zebra-term-matrix')"
        :names="view.names"
        :room="room"
        :look="look"
        :selected="view.selected"
        :effects="[]"
        :premises="view.pointed.cells"
        :pointed="view.pointed.headings"
        :is-derived="isDerived"
        :faults="view.faults"
        :cursor="cell"
        @mousedown.prevent
        @cell="onCell"
      />
      <MatrixSpot
        ref="spot"
        :cell="cell"
        :layout="layout"
        :headings="view.markGrid"
        :name="view.props.t('zebra-term-matrix')"
        :label="view.labelOf(cell)"
        :description="view.cluesAbout(cell)"
        @keydown="onKey"
      />
      <div v-if="paged && view.markGrid.groups > 2" class="pager">
        <button
          v-for="by in [-1, 1]"
          :key="by"
          type="button"
          class="play-button quiet"
          :aria-label="view.props.t('zebra-play-page', { by })"
          @click="emit('page', by)"
        >
          <component :is="by < 0 ? ChevronLeft : ChevronRight" :size="20" />
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.room {
  position: absolute;
  inset: 0;
  display: flex;
  padding: 0 var(--space-1) var(--space-1);
  overflow: auto;
}
.drawing {
  position: relative;
  flex: none;
  margin: auto;
}
.pager {
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
}
</style>

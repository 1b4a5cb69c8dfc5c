<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useSize } from '@/player/kit/size'
import { blockOf, cellToward, type Cursor } from '../play/cursor'
import { setMark, toggleMark } from '../play/marking'
import { keyOf, type RiddleMove } from '../play/state'
import type { Cell, Mark } from '../rules/marks'
import MarkMatrix from './MarkMatrix.vue'
import { MatrixLayout, ONE_BLOCK, ROOMY } from './matrix-layout'
import { ARROWS, isPlainKey, type PlayView } from './play-view'

// The matrix is a drawing. One real cell lies over it at the cursor, for the focus and the screen reader.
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

const room = useSize(useTemplateRef<HTMLElement>('room'))
const spot = useTemplateRef<HTMLElement>('spot')
const cell = computed(() => view.cursor.cell)
const look = computed(() => {
  const block = blockOf(view.sheet, cell.value)
  const isNumbered = block[1] === 0 && !view.riddle.axis
  return paged ? { ...ONE_BLOCK, block, ...(isNumbered && { labelHeight: PAGER_HEIGHT }) } : ROOMY
})
const layout = computed(() => new MatrixLayout(view.sheet.size, view.sheet.groups, room.value, look.value))
const isDerived = computed(() => view.sheet.isDerived.bind(view.sheet))
const side = computed(() => view.sheet.size * (view.sheet.groups - 1))
const pixels = (length: number): string => `${length}px`

function onCell(pressed: Cell, { type, shiftKey }: MouseEvent): void {
  const isYes = (view.cursor.brush === 'yes') !== (type === 'contextmenu' || shiftKey)
  emit('cursor', { cell: pressed })
  emit('move', toggleMark(view.props.state, pressed, isYes ? 'yes' : 'no'))
  spot.value?.focus({ preventScroll: true })
}

function onKey(event: KeyboardEvent): void {
  if (!isPlainKey(event)) return
  const { key } = event
  const [arrow, page] = [ARROWS[key], PAGE_KEYS[key]]
  const mark = key === ' ' ? view.cursor.brush : MARK_KEYS[key.toLowerCase()]
  if (arrow) emit('cursor', { cell: cellToward(view.sheet, cell.value, arrow) })
  else if (page) emit('page', page)
  else if (mark === 'unknown') emit('move', setMark(cell.value, mark))
  else if (mark) emit('move', toggleMark(view.props.state, cell.value, mark))
  else return
  event.preventDefault()
}

// Each cell is a new element, so that a screen reader hears the focus move.
let hadFocus = false
const place = (): string => keyOf(cell.value)
watch(place, () => (hadFocus = document.activeElement === spot.value))
watch(
  place,
  () => {
    if (hadFocus) spot.value?.focus({ preventScroll: true })
    spot.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="room" class="room">
    <div class="drawing" :style="{ width: pixels(layout.width) }">
      <MarkMatrix
        aria-hidden="true"
        :marks="view.sheet"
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
      <div
        role="grid"
        :aria-label="view.props.t('zebra-term-matrix')"
        :aria-rowcount="side"
        :aria-colcount="side"
      >
        <div role="row" :aria-rowindex="cell[0] - view.sheet.size + 1">
          <div
            :key="keyOf(cell)"
            ref="spot"
            class="spot"
            role="gridcell"
            tabindex="0"
            data-cursor
            :aria-colindex="cell[1] + 1"
            :aria-label="view.labelOf(cell)"
            :aria-description="view.cluesAbout(cell)"
            :style="{
              left: pixels(layout.x(cell[1])),
              top: pixels(layout.y(cell[0])),
              width: pixels(layout.cell + 1),
            }"
            @keydown="onKey"
          />
        </div>
      </div>
      <div v-if="paged && view.sheet.groups > 2" class="pager">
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
.spot {
  position: absolute;
  aspect-ratio: 1;
  outline: 2px dotted var(--text-muted);
  outline-offset: -1px;
  pointer-events: none;
  scroll-margin: 40px;
}
.spot:focus {
  outline: 3px solid var(--text);
}
.pager {
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
}
</style>

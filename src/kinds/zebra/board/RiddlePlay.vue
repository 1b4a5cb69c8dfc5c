<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, inject, reactive, useTemplateRef, watch } from 'vue'
import type { Place } from '@/core/play'
import { WORDING } from '@/player/kit/wording'
import { blockOf, blocksOf, cellShowing, placeOfCursor, type Cursor } from '../play/cursor'
import { keyOf, type RiddleMove } from '../play/state'
import type { Cell } from '../rules/marks'
import ClueList from './ClueList.vue'
import MarkList from './MarkList.vue'
import { ROOMY } from './matrix-layout'
import { PlayView, type RiddleBoardProps } from './play-view'
import PlayMatrix from './PlayMatrix.vue'
import PlayTable from './PlayTable.vue'
import RiddleTools from './RiddleTools.vue'

const props = defineProps<RiddleBoardProps>()
const emit = defineEmits<{ move: [move: RiddleMove]; 'update:cursor': [place: Place] }>()

/** In pixels: the least width in which the matrix, the table and the clues are all on show. */
const WIDE = 820
const SIDE_SHARE = 0.42

const wordingOf = inject(WORDING, undefined)
const wording = computed(() => wordingOf?.(props.candidate.puzzle))
const view = computed(() => new PlayView(props, wording.value))

const box = reactive(useElementSize(useTemplateRef<HTMLElement>('root')))
const narrow = computed(() => box.width < WIDE)
// By width alone, so that a hint above the board does not change what is drawn.
const fitsWhole = computed(() => {
  const { size, groups } = view.value.markGrid
  const needed = ROOMY.labelWidth + (groups - 1) * (size * ROOMY.smallestCell + 4)
  return !narrow.value && needed <= box.width * (1 - SIDE_SHARE)
})
const paged = computed(() => !fitsWhole.value || view.value.cursor.zoomed)
const isSolved = computed(() => view.value.markGrid.status === 'solved')
const showsMatrix = computed(() => !narrow.value || !view.value.cursor.table)

function move(made: RiddleMove): void {
  if (!props.readonly) emit('move', made)
}

function moveCursor(change: Partial<Cursor>): void {
  emit('update:cursor', placeOfCursor({ ...view.value.cursor, ...change }))
}

function turnPage(by: number): void {
  const { markGrid, cursor } = view.value
  const blocks = blocksOf(markGrid)
  const page = blocks.map(keyOf).indexOf(keyOf(blockOf(markGrid, cursor.cell)))
  const [row, column] = blocks[(page + by + blocks.length) % blocks.length]
  moveCursor({ cell: [row * markGrid.size, column * markGrid.size] })
}

/** A block in which to mark what a clue says: that of its two items if it pairs them, and else its positions. */
function cellFor(clue: number): Cell | undefined {
  const { markGrid, cursor, riddle } = view.value
  const headings = view.value.headingsIn(clue)
  const [row, column] = headings.toSorted((a, b) => b - a)
  const pairs = ['same', 'different', 'at', 'not-at'].includes(riddle.clues[clue].type)
  const isCell = pairs && headings.length === 2 && markGrid.groupOf(row) !== markGrid.groupOf(column)
  const cell: Cell = isCell && showsMatrix.value ? [row, column] : [headings[0], 0]
  return headings.length > 0 ? cellShowing(markGrid, cursor.cell, { cells: [cell], headings: [] }) : undefined
}

function selectClue(clue: number | undefined): void {
  const cell = clue !== undefined && paged.value ? cellFor(clue) : undefined
  moveCursor({ clue, ...(cell && { cell }) })
}

// One block is turned to what a hint or a lesson points at.
watch(
  () => props.highlight.join(),
  () => {
    const { markGrid, cursor, pointed } = view.value
    const cell = paged.value ? cellShowing(markGrid, cursor.cell, pointed) : undefined
    if (cell) moveCursor({ cell, table: cursor.table && cell[1] < markGrid.size })
  },
)
watch(isSolved, (solved) => solved && moveCursor({ table: true, clue: undefined }))
</script>

<template>
  <div ref="root" class="riddle-play">
    <div
      class="layout"
      :class="{ wide: !narrow, whole: !paged, tabled: !showsMatrix && !linear }"
      :style="{ '--size': view.markGrid.size, '--side': `${100 * SIDE_SHARE}%` }"
    >
      <div v-if="linear" class="stage">
        <MarkList :view="view" @move="move" @cursor="moveCursor" />
      </div>
      <div v-else class="stage">
        <RiddleTools
          class="tools"
          :view="view"
          :narrow="narrow"
          :paged="paged && showsMatrix"
          :zoomable="fitsWhole && view.markGrid.groups > 2"
          @cursor="moveCursor"
          @page="turnPage"
        />
        <div v-if="showsMatrix" class="matrix">
          <PlayMatrix :view="view" :paged="paged" @move="move" @cursor="moveCursor" @page="turnPage" />
        </div>
        <PlayTable v-else class="table" :view="view" @move="move" @cursor="moveCursor" />
      </div>
      <div class="side">
        <PlayTable v-if="!narrow && !linear" class="table" :view="view" @move="move" @cursor="moveCursor" />
        <ClueList class="clues" :view="view" @move="move" @select="selectClue" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.riddle-play {
  width: 100%;
  height: 100%;
  container: riddle-play / size;
}
.layout {
  display: grid;
  grid-template: minmax(0, min(64%, 150px + var(--size) * 48px)) minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
.tabled {
  grid-template-rows: fit-content(70%) minmax(0, 1fr);
}
.stage,
.side {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.side {
  border-top: 1px solid var(--line-strong);
  background: var(--surface);
}
.matrix {
  position: relative;
  flex: 1;
}
.stage > .table {
  padding: 0 var(--space-1) 6px;
}
.clues {
  flex: 1;
}
.layout :deep(select) {
  min-width: 0;
  height: var(--play-target, 44px);
  padding: 0 var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--surface);
  text-overflow: ellipsis;
}

@container riddle-play ((width >= 560px) and (aspect-ratio > 1.1)) or (width >= 820px) {
  .layout {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(var(--side), 640px);
  }
  .side {
    border-top: 0;
    border-left: 1px solid var(--line);
  }
}
.wide {
  gap: var(--space-2);
  padding: var(--space-3);
}
.wide .side {
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
}
.wide .table {
  --table-ground: var(--surface);
  flex: none;
  max-height: 55%;
  padding: var(--space-2);
  border-bottom: 1px solid var(--line);
}
/* The staircase leaves its bottom right corner empty. */
.whole .tools {
  position: absolute;
  right: 0;
  bottom: 0;
  z-index: 1;
}
@media (pointer: fine) {
  .wide {
    --slot-height: 30px;
    --clue-height: 30px;
    --play-target: 34px;
  }
}
</style>

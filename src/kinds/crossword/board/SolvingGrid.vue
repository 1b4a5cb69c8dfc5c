<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import type { Cell } from '@/core/grid/cells'
import { cellsAt, WHOLE_GRID } from '../play/entry-index'
import { lettersOf } from '../rules/letters'
import { rulesOf } from '../rules/checks/styles'
import CrosswordGrid from './grid/CrosswordGrid.vue'
import { cellDescriber, framesOf, gridOf, marksOf } from './faces'
import type { GridHandle, KeyFieldHandle } from './handles'
import KeyField from './grid/KeyField.vue'
import type { Solver, WordBoardProps } from './solver'
import { cellSize, scrollToShow } from './viewport'

const props = defineProps<{ board: WordBoardProps; solver: Solver; keypad: boolean; zoomed: boolean }>()
const rebus = defineModel<boolean>('rebus', { required: true })

const room = useTemplateRef<HTMLElement>('room')
const keys = useTemplateRef<KeyFieldHandle>('keys')
const box = reactive(useElementSize(room))
const puzzle = computed(() => props.board.candidate.puzzle)
const spot = computed(() => props.solver.spot.value)
const size = computed(() => cellSize(puzzle.value.grid, box, props.zoomed))
const grid = computed(() => gridOf(props.board))
const marks = computed(() => marksOf(props.board, spot.value))
const frames = computed(() => framesOf(puzzle.value, spot.value, props.board.highlight))
const describer = computed(() => cellDescriber(puzzle.value, props.board.t))
const pointed = computed(() => props.board.highlight.find((place) => place !== WHOLE_GRID))

function describe(cell: Cell): string {
  return describer.value(props.board, cell)
}

function pick(cell: Cell): void {
  keys.value?.finishRebus()
  keys.value?.focus()
  props.solver.pick(cell)
}

/** Brings each group of cells into view, as far as the groups after it allow. */
function show(...groups: (readonly Cell[])[]): void {
  if (!room.value) return
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = room.value
  const along = (axis: 0 | 1, scroll: number, extent: number): number =>
    scrollToShow(
      groups.map((cells) => cells.map((cell) => cell[axis])),
      size.value,
      scroll,
      extent,
    )
  room.value.scrollTo(along(1, scrollLeft, clientWidth), along(0, scrollTop, clientHeight))
}

watch(
  [() => props.board.cursor, size, box],
  () => {
    const { cell, entry } = spot.value
    show(props.solver.entryIndex.value.crossing(entry, cell)?.cells ?? [], entry.cells, [cell])
  },
  { flush: 'post' },
)
watch([pointed, box], ([place]) => place && show(cellsAt(puzzle.value, place)), { flush: 'post' })

defineExpose<GridHandle>({
  focus: () => keys.value?.focus(),
  finishRebus: () => keys.value?.finishRebus(),
  tap(letter?: string): void {
    if (rebus.value)
      keys.value?.rewrite((text) => (letter ? text + letter : lettersOf(text).slice(0, -1).join('')))
    else if (letter) props.solver.type(letter)
    else props.solver.backspace()
  },
})
</script>

<template>
  <div ref="room" class="room">
    <div class="sheet">
      <CrosswordGrid
        :aria-label="board.t('crossword-grid')"
        :grid="grid"
        :features="puzzle"
        :loose="rulesOf(puzzle).loose"
        :size="size"
        :scroller="room"
        :cursor="spot.cell"
        :resting="!keys?.focused && !keypad"
        :marks="marks"
        :frames="frames"
        :describe="describe"
        @pick="pick"
        @mousedown.prevent
      />
      <KeyField
        ref="keys"
        v-model:rebus="rebus"
        :cell="spot.cell"
        :size="size"
        :announcement="describer(board, spot.cell, spot.entry)"
        :press="solver.press"
        :keypad="keypad"
        :readonly="board.readonly"
        :t="board.t"
        @text="solver.type"
        @rebus-text="solver.typeRebus"
        @leave="solver.rest"
      />
    </div>
  </div>
</template>

<style scoped>
.room {
  display: flex;
  flex: 1;
  min-height: 0;
  overflow: auto;
  overscroll-behavior: contain;
  touch-action: manipulation;
}
.sheet {
  position: relative;
  margin: auto;
  cursor: pointer;
  -webkit-tap-highlight-color: transparent;
}
</style>

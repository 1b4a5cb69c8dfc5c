<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, reactive, useTemplateRef, watch } from 'vue'
import { DIRECTIONS, cellKey, crosswise, sameCell, type Cell } from '@/core/grid/cells'
import { LIMITS } from '@/core/limits'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import CrosswordGrid from '../../board/grid/CrosswordGrid.vue'
import { cursorAt } from '../../board/grid/cursor'
import type { KeyFieldHandle } from '../../board/handles'
import KeyField from '../../board/grid/KeyField.vue'
import { nameOf } from '../../rules/entries/entry-name'
import { where } from '../../rules/checks/grid-rules'
import { BLOCK, isLetter } from '../../rules/model'
import { rulesOf } from '../../rules/checks/styles'
import { useCrosswordBench, WORDS_TAB } from '../crossword-bench'
import { gridActions } from './grid-actions'
import { CELL_STATES, framesOf, useMarks } from './grid-marks'

const props = defineProps<{ heat: boolean; placingBlocks: boolean }>()
const rebus = defineModel<boolean>('rebus', { required: true })

const [SMALLEST_CELL, LARGEST_CELL] = [18, 76]
const EDGES = 4

const bench = useCrosswordBench()
const { draft, cursor, entry, entries, clues } = bench
const actions = gridActions(bench)
const field = useTemplateRef<KeyFieldHandle>('field')
const scroller = useTemplateRef<HTMLElement>('space')
const room = reactive(useElementSize(scroller))
const focused = computed(() => field.value?.focused ?? false)

const size = computed(() => {
  const { grid } = draft.value
  const fitting = Math.min((room.width - EDGES) / grid[0].length, (room.height - EDGES) / grid.length)
  return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.floor(fitting)))
})
const marks = useMarks(bench, () => props.heat)
const frames = computed(() => framesOf(bench))

// Every cell on show is described at every key, so the words are translated once.
const places = computed(() => ({ locale: interfaceLocale(), known: new Map<number, string>() }))
const terms = computed(
  () => new Map(['block', 'empty', ...CELL_STATES].map((term) => [term, t(`crossword-cell-${term}`)])),
)
/** For each direction, by `cellKey`: the index of the entry through a cell, or -1. */
const through = computed(() =>
  DIRECTIONS.map((direction) => {
    const indexes = new Int32Array(cellKey([LIMITS.gridSide, 0])).fill(-1)
    entries.value.forEach((each, index) => {
      if (each.direction === direction) for (const cell of each.cells) indexes[cellKey(cell)] = index
    })
    return indexes
  }),
)

function placeOf(cell: Cell): string {
  const { known } = places.value
  const place = known.get(cellKey(cell)) ?? t('crossword-cell', where(cell))
  known.set(cellKey(cell), place)
  return place
}

function clueLine(index: number): string {
  return [t(nameOf(entries.value[index])), clues.value[index]?.text].filter(Boolean).join(': ')
}

function describe(cell: Cell): string {
  const value = draft.value.grid[cell[0]][cell[1]]
  const marked = marks.value(cell)
  const content = isLetter(value) ? value : terms.value.get(value === BLOCK ? 'block' : 'empty')
  const states = CELL_STATES.filter((state) => marked[state]).map((state) => terms.value.get(state))
  const lines = through.value
    .map((indexes) => indexes.at(cellKey(cell)) ?? -1)
    .filter((index) => index >= 0)
    .map(clueLine)
  return [`${placeOf(cell)}: ${[content, ...states].join(', ')}`, ...lines].join('. ')
}

function press(cell: Cell, event: PointerEvent): void {
  const again = focused.value && !bench.region.value && sameCell(cell, cursor.value.cell)
  const blocking = props.placingBlocks || event.button === 2
  const { direction } = cursor.value
  field.value?.finishRebus()
  field.value?.focus()
  if (event.shiftKey) {
    bench.extendTo(cell)
    return
  }
  if (blocking) actions.block(cell)
  bench.moveTo(cursorAt(entries.value, cell, again && !blocking ? crosswise(direction) : direction))
}

watch(focused, () => bench.showTab(WORDS_TAB), { once: true })
watch(bench.focus, (request) => request?.on === 'grid' && field.value?.focus())
watch(cursor, () => nextTick(() => field.value?.show()))
</script>

<template>
  <div ref="space" class="room">
    <div class="sheet" :class="{ placing: placingBlocks }">
      <CrosswordGrid
        :aria-label="t('crossword-grid')"
        :grid="draft.grid"
        :features="draft"
        :resting="!focused"
        :loose="rulesOf(draft).loose"
        :size="size"
        :scroller="scroller"
        :cursor="cursor.cell"
        :marks="marks"
        :frames="frames"
        :describe="describe"
        @press="press"
        @sweep="(cell) => placingBlocks || bench.extendTo(cell)"
        @mousedown.prevent
        @contextmenu.prevent
      />
      <KeyField
        ref="field"
        v-model:rebus="rebus"
        :cell="cursor.cell"
        :size="size"
        :announcement="`${entry ? t(nameOf(entry)) : ''} ${describe(cursor.cell)}`"
        :press="actions.press"
        :t="t"
        @text="actions.type"
        @rebus-text="actions.typeRebus"
      />
    </div>
  </div>
</template>

<style scoped>
.room {
  display: flex;
  flex: 1;
  min-height: 0;
  padding: var(--space-2);
  overflow: auto;
}
.sheet {
  position: relative;
  margin: auto;
  cursor: cell;
}
.placing {
  cursor: pointer;
}
</style>

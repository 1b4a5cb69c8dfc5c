<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { t } from '@/studio/kit/i18n'
import { useSize } from '@/studio/kit/size'
import CrosswordGrid from '../board/CrosswordGrid.vue'
import { crosswise, cursorAt, sameCell } from '../board/cursor'
import { emptyGrid } from '../rules/draft'
import { typeInCell } from '../rules/edits'
import { nameOf } from '../rules/entry-name'
import { where } from '../rules/grid-rules'
import { BLOCK, cellKey, isLetter, type Cell } from '../rules/model'
import { useCrosswordBench, WORDS_TAB } from './crossword-bench'
import { gridActions } from './grid-actions'
import { framesOf, marksOf } from './grid-marks'

// Keys go to a text field that lies over the cursor, since only a field gets dead keys and input methods.
const props = defineProps<{ heat: boolean; placingBlocks: boolean }>()
const rebus = defineModel<boolean>('rebus', { required: true })

const [SMALLEST_CELL, LARGEST_CELL] = [18, 76]
const EDGES = 4
const STATES = ['locked', 'dead', 'fault'] as const

const bench = useCrosswordBench()
const { draft, cursor, entry, entries } = bench
const actions = gridActions(bench)
const field = useTemplateRef<HTMLInputElement>('field')
const room = useSize(useTemplateRef<HTMLElement>('room'))
const focused = ref(false)
let escaped = false

const size = computed(() => {
  const { grid } = draft.value
  const fitting = Math.min(
    (room.value.width - EDGES) / grid[0].length,
    (room.value.height - EDGES) / grid.length,
  )
  return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.floor(fitting)))
})
const marks = computed(() => marksOf(bench, props.heat))
const frames = computed(() => framesOf(bench))
const fieldPlace = computed(() => ({
  top: `${cursor.value.cell[0] * size.value + EDGES / 2}px`,
  left: `${cursor.value.cell[1] * size.value + EDGES / 2}px`,
  height: `${size.value}px`,
  minWidth: `${size.value}px`,
}))

// Every cell is described at every key, so the words are translated once.
const width = computed(() => draft.value.grid[0].length)
const height = computed(() => draft.value.grid.length)
const places = computed(() =>
  emptyGrid(height.value, width.value).map((cells, row) =>
    cells.map((_, column) => t('crossword-cell', where([row, column]))),
  ),
)
const terms = computed(
  () => new Map(['block', 'empty', ...STATES].map((term) => [term, t(`crossword-cell-${term}`)])),
)

function describe([row, column]: Cell): string {
  const value = draft.value.grid[row][column]
  const marked = marks.value.get(cellKey([row, column]))
  const content = isLetter(value) ? value : terms.value.get(value === BLOCK ? 'block' : 'empty')
  const states = STATES.filter((state) => marked?.[state]).map((state) => terms.value.get(state))
  return `${places.value[row][column]}: ${[content, ...states].join(', ')}`
}

function press(cell: Cell, event: PointerEvent): void {
  const again = focused.value && !bench.region.value && sameCell(cell, cursor.value.cell)
  const blocking = props.placingBlocks || event.button === 2
  const { direction } = cursor.value
  finishRebus()
  field.value?.focus({ preventScroll: true })
  if (event.shiftKey) {
    bench.extendTo(cell)
    return
  }
  if (blocking) actions.block(cell)
  bench.moveTo(cursorAt(entries.value, cell, again && !blocking ? crosswise(direction) : direction))
}

function takeText(): string {
  const text = field.value?.value ?? ''
  if (field.value) field.value.value = ''
  return text
}

function finishRebus(): void {
  if (!rebus.value) return
  bench.edit(typeInCell(draft.value, cursor.value.cell, takeText()))
  rebus.value = false
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return
  // After Escape, Tab leaves the grid.
  const leaving = escaped && event.key === 'Tab'
  if (event.key !== 'Shift') escaped = event.key === 'Escape'
  if (rebus.value) {
    if (event.key === 'Escape') takeText()
    if (['Escape', 'Enter'].includes(event.key)) finishRebus()
  } else if (event.key === 'Insert' && !event.shiftKey) rebus.value = true
  else if (!leaving && actions.press(event)) event.preventDefault()
}

function onText(event: Event): void {
  if (rebus.value || (event instanceof InputEvent && event.isComposing)) return
  const text = takeText()
  if (text !== '') actions.type(text)
}

function onBlur(): void {
  focused.value = false
  finishRebus()
}

watch(focused, () => bench.showTab(WORDS_TAB), { once: true })
watch(bench.focus, (request) => request?.on === 'grid' && field.value?.focus())
watch(cursor, () => nextTick(() => field.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' })))
</script>

<template>
  <div ref="room" class="room">
    <div class="sheet" :class="{ focused, placing: placingBlocks }">
      <CrosswordGrid
        :aria-label="t('crossword-grid')"
        :grid="draft.grid"
        :bars="draft.bars"
        :circles="draft.circles"
        :loose="draft.style === 'vocabulary'"
        :size="size"
        :cursor="cursor.cell"
        :marks="marks"
        :frames="frames"
        :describe="describe"
        @press="press"
        @sweep="(cell) => placingBlocks || bench.extendTo(cell)"
        @mousedown.prevent
        @contextmenu.prevent
      />
      <input
        ref="field"
        type="text"
        :class="{ rebus }"
        :style="fieldPlace"
        :aria-label="t(rebus ? 'crossword-tool-rebus' : 'crossword-grid-keys')"
        spellcheck="false"
        @keydown="onKey"
        @input="onText"
        @compositionend="onText"
        @focus="focused = true"
        @blur="onBlur"
      />
      <p class="visually-hidden" aria-live="polite">
        <template v-if="focused">{{ entry && t(nameOf(entry)) }} {{ describe(cursor.cell) }}</template>
      </p>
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
.sheet:not(.focused) {
  --word-cursor: var(--word-entry);
}
.placing {
  cursor: pointer;
}
.visually-hidden {
  top: 0;
}
input {
  position: absolute;
  width: 0;
  min-height: 0;
  padding: 0;
  opacity: 0;
  pointer-events: none;
}
.rebus {
  width: auto;
  padding: 0 var(--space-1);
  box-shadow: var(--shadow-large);
  font-weight: 600;
  text-align: center;
  text-transform: uppercase;
  opacity: 1;
  pointer-events: auto;
  field-sizing: content;
}
</style>

<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, onMounted, useId, useTemplateRef } from 'vue'
import { t } from '@/studio/widgets/i18n'
import { useBatch } from '../batch-store'
import { openRow } from './opening'
import { useReview } from './review'
import { COLUMNS, type Column } from './table'
import TableRow from './TableRow.vue'

const ROW_HEIGHT = 48
const HEAD_HEIGHT = 30
const PAGE = 10

const batch = useBatch()
const review = useReview()
const grid = useTemplateRef<HTMLElement>('grid')
const id = useId()

const list = useVirtualizer(
  computed(() => ({
    count: review.shown.length,
    getScrollElement: () => grid.value,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: HEAD_HEIGHT,
    scrollPaddingStart: HEAD_HEIGHT,
    overscan: 6,
  })),
)
const drawn = computed(() =>
  list.value.getVirtualItems().flatMap(({ index }) => {
    const row = review.shown.at(index)
    return row ? [{ row, place: index }] : []
  }),
)
const selectedPlace = (): number => (batch.selected ? review.shown.indexOf(batch.selected) : -1)
const active = computed(() => drawn.value.find(({ row }) => row === batch.selected)?.row)
onMounted(() => list.value.scrollToIndex(Math.max(0, selectedPlace()), { align: 'center' }))

function sortBy(column: Column): void {
  review.order = { column, descending: review.order.column === column && !review.order.descending }
  list.value.scrollToOffset(0)
}

function sortOf(column: Column): 'ascending' | 'descending' | undefined {
  if (column !== review.order.column) return undefined
  return review.order.descending ? 'descending' : 'ascending'
}

function press(event: KeyboardEvent): void {
  const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, End: Infinity, Home: -Infinity }
  const step = Object.entries(steps).find(([key]) => key === event.key)?.[1]
  if (event.key === 'Enter' && active.value) void openRow(active.value)
  if (step === undefined || review.shown.length === 0) return
  event.preventDefault()
  const place = Math.max(0, Math.min(review.shown.length - 1, selectedPlace() + step))
  batch.select(review.shown[place])
  list.value.scrollToIndex(place)
}
</script>

<template>
  <div
    ref="grid"
    class="grid"
    role="grid"
    tabindex="0"
    :aria-label="t('puzzles')"
    :aria-rowcount="review.shown.length + 1"
    :aria-activedescendant="active && `${id}-${active.index}`"
    @keydown.self="press"
  >
    <div class="head" role="row" aria-rowindex="1" :style="{ height: `${HEAD_HEIGHT}px` }">
      <div
        v-for="column in COLUMNS"
        :key="column"
        role="columnheader"
        :class="column"
        :aria-sort="sortOf(column)"
      >
        <button type="button" @click="sortBy(column)">
          <span class="truncate">{{ t(`batch-column-${column}`) }}</span>
          <component
            :is="review.order.descending ? ArrowDown : ArrowUp"
            v-if="sortOf(column)"
            :size="12"
            aria-hidden="true"
          />
        </button>
      </div>
    </div>
    <div class="body" role="presentation" :style="{ height: `${list.getTotalSize()}px` }">
      <TableRow
        v-for="{ row, place } in drawn"
        :id="`${id}-${row.index}`"
        :key="row.index"
        :row="row"
        :aria-rowindex="place + 2"
        :aria-selected="row === batch.selected"
        :style="{ top: `${place * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }"
        @click="batch.select(row)"
        @dblclick="openRow(row)"
      />
    </div>
  </div>
</template>

<style scoped>
.grid {
  --columns: 56px minmax(120px, 1.6fr) 72px 68px 68px minmax(0, 1fr);

  overflow: auto;
}
.head {
  position: sticky;
  top: 0;
  z-index: 1;
  display: grid;
  grid-template-columns: var(--columns);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
button {
  display: flex;
  gap: 2px;
  align-items: center;
  width: 100%;
  height: 100%;
  padding: 0 var(--space-1) 0 var(--space-2);
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 500;
}
:is(.index, .score) button {
  flex-direction: row-reverse;
  padding: 0 var(--space-2) 0 0;
}
button:hover,
[aria-sort] button {
  color: var(--text);
}
.body {
  position: relative;
}
.grid:focus-visible [aria-selected='true'] {
  outline: var(--focus-ring);
  outline-offset: -2px;
}
</style>

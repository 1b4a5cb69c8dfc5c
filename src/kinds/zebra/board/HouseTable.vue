<script setup lang="ts">
import { computed } from 'vue'
import type { Translate } from '@/core/messages/translator'
import type { Cell, MarkGrid } from '../rules/marks'

const props = defineProps<{
  marks: MarkGrid
  taken: number
  categories: readonly string[]
  positions: readonly string[]
  /** By heading. */
  names: readonly string[]
  selected: readonly number[]
  /** The step whose placements are set off. */
  litStep?: number
  t: Translate
}>()
const emit = defineEmits<{ cell: [cell: Cell] }>()

/** Per category and position: the item that is certain, or else those that are still possible. */
const rows = computed(() =>
  props.categories.map((_, category) =>
    props.positions.map((_label, position) => {
      const items = props.marks.headingsOf(category + 1)
      const markOf = (item: number): string => props.marks.markAt([item, position], props.taken)
      return {
        // Takes up its room from the start, so that the columns hold still while the trace is scrubbed.
        eventual: items.find((item) => props.marks.markAt([item, position], Infinity) === 'yes'),
        placed: items.find((item) => markOf(item) === 'yes'),
        open: items.filter((item) => markOf(item) === 'unknown'),
      }
    }),
  ),
)

function describe(open: readonly number[]): string {
  return props.t('zebra-board-open', {
    count: open.length,
    items: open.map((item) => props.names[item]).join(', '),
  })
}
</script>

<template>
  <table :aria-label="t('zebra-board-table')">
    <thead>
      <tr>
        <td />
        <th v-for="(position, index) in positions" :key="index" scope="col">{{ position }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, category) in rows" :key="category" :class="`hue-${category}`">
        <th scope="row">{{ categories[category] }}</th>
        <td v-for="({ placed, open, eventual }, position) in row" :key="position">
          <slot :category="category" :position="position" :placed="placed" :open="open">
            <button
              v-if="placed !== undefined"
              type="button"
              class="item"
              :class="{
                selected: selected.includes(placed),
                fresh: marks.stepOf?.([placed, position]) === litStep,
              }"
              @click="emit('cell', [placed, position])"
            >
              {{ names[placed] }}
            </button>
            <span v-else class="open" role="img" :aria-label="describe(open)" :title="describe(open)">
              <i
                v-for="item in open"
                :key="item"
                class="system-colors"
                :class="{ selected: selected.includes(item) }"
              />
            </span>
            <span v-if="eventual !== undefined" class="item room" :data-name="names[eventual]" />
          </slot>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 2px;
  font-size: var(--text-tiny);
  white-space: nowrap;
}
th,
td {
  padding: 0;
}
th {
  color: var(--text-muted);
  font-weight: 500;
}
tbody th {
  width: 1%;
  padding-right: 3px;
  color: var(--hue);
  text-align: right;
}
.item,
.open {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 100%;
  min-width: 44px;
  height: 20px;
  padding: 0 3px;
  border-radius: var(--space-1);
}
.item {
  background: color-mix(in srgb, var(--hue) 13%, var(--surface));
  font-weight: 500;
}
.item.room {
  height: 0;
  line-height: 0;
  overflow-y: clip;
  visibility: hidden;
}
.room::before {
  content: attr(data-name);
}
.item.selected {
  box-shadow: inset 0 0 0 1.5px var(--hue);
}
.item.fresh {
  background: var(--accent);
  color: var(--on-accent);
}
.open {
  gap: 2px;
  border: 1px dashed var(--line-strong);
}
i {
  width: 4px;
  height: 4px;
  border-radius: 50%;
  background: var(--text-faint);
}
i.selected {
  width: 7px;
  height: 7px;
  background: var(--hue);
}
</style>

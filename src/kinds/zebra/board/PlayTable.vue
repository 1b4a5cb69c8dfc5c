<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { Cursor } from '../play/cursor'
import { placeItem, setMark, toggleMark } from '../play/marking'
import { ownMark, type RiddleMove } from '../play/state'
import type { Cell } from '../rules/marks'
import HouseTable from './HouseTable.vue'
import { ARROWS, isPlainKey, type PlayView } from './play-view'

// The table shows the matrix's blocks of positions. Its selected slot follows the matrix's cursor.
const { view } = defineProps<{ view: PlayView }>()
const emit = defineEmits<{ move: [move: RiddleMove]; cursor: [change: Partial<Cursor>] }>()

const root = useTemplateRef<HTMLElement>('root')
const slot = computed(() => {
  const { markGrid } = view
  const [row, column] = view.cursor.cell
  return { category: markGrid.groupOf(row) - 1, position: markGrid.partnerIn(0, column) ?? 0 }
})
const cellsAt = (category: number, position: number): Cell[] =>
  view.markGrid.headingsOf(category + 1).map((item) => [item, position])
const choices = computed(() => cellsAt(slot.value.category, slot.value.position))
const isCurrent = (category: number, position: number): boolean =>
  category === slot.value.category && position === slot.value.position
const faultAt = (category: number, position: number): string | undefined =>
  cellsAt(category, position)
    .map((cell) => view.faultAt(cell))
    .find(Boolean)

function labelOf(category: number, position: number, placed: number | undefined, open: number[]): string {
  const { t } = view.props
  const items = open.map((item) => view.names[item]).join(', ')
  const content =
    placed === undefined ? t('zebra-board-open', { count: open.length, items }) : view.names[placed]
  const derived = Number(placed !== undefined && view.markGrid.isDerived([placed, position]))
  const args = {
    position: view.positions[position],
    category: view.groupNames[category + 1],
    content,
    derived,
  }
  return [t('zebra-play-slot', args), faultAt(category, position)].filter(Boolean).join(' ')
}

function select(category: number, position: number): void {
  const { size, groups } = view.markGrid
  if (category < 0 || category >= groups - 1 || position < 0 || position >= size) return
  const cells = cellsAt(category, position)
  emit('cursor', { cell: cells.find((cell) => view.markGrid.markAt(cell) === 'yes') ?? cells[0] })
}

function choose(cell: Cell, mark: 'yes' | 'no'): void {
  const { state } = view.props
  const isPlacing = mark === 'yes' && ownMark(state, cell) !== 'yes'
  emit('cursor', { cell })
  emit('move', isPlacing ? placeItem(view.markGrid, cell) : toggleMark(state, cell, mark))
}

function onKey(event: KeyboardEvent): void {
  if (!isPlainKey(event)) return
  const { key } = event
  const arrow = ARROWS[key]
  const numbered = /^\d$/.test(key) ? choices.value.at((Number(key) + 9) % 10) : undefined
  const placed = choices.value.find((cell) => ownMark(view.props.state, cell) === 'yes')
  if (arrow) select(slot.value.category + arrow[0], slot.value.position + arrow[1])
  else if (numbered) choose(numbered, 'yes')
  else if (placed && (key === 'Backspace' || key === 'Delete')) emit('move', setMark(placed, 'unknown'))
  else return
  event.preventDefault()
}

watch(
  () => `${slot.value.category}.${slot.value.position}`,
  () => {
    const current = root.value?.querySelector<HTMLElement>('.slot.current')
    if (document.activeElement?.matches('.slot')) current?.focus()
    else current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="root" class="play-table" :style="{ '--size': view.markGrid.size }">
    <div class="houses">
      <HouseTable
        v-slot="{ category, position, placed, open }"
        :marks="view.markGrid"
        :taken="0"
        :categories="view.groupNames.slice(1)"
        :positions="view.positions"
        :names="view.names"
        :selected="[]"
        :t="view.props.t"
      >
        <button
          type="button"
          class="slot"
          :class="{
            current: isCurrent(category, position),
            placed: placed !== undefined,
            derived: placed !== undefined && view.markGrid.isDerived([placed, position]),
            selected: placed !== undefined && view.selected.includes(placed),
            pointed: cellsAt(category, position).some((cell) => view.isPointed(cell)),
            fault: faultAt(category, position),
          }"
          :tabindex="isCurrent(category, position) ? 0 : -1"
          :aria-label="labelOf(category, position, placed, open)"
          :aria-description="view.cluesAbout(placed === undefined ? [position] : [position, placed])"
          :title="labelOf(category, position, placed, open)"
          @click="select(category, position)"
          @keydown="onKey"
        >
          <TriangleAlert v-if="faultAt(category, position)" :size="12" :stroke-width="3" />
          <span v-if="placed !== undefined">{{ view.names[placed] }}</span>
          <i v-for="item in open" v-else :key="item" :class="{ lit: view.selected.includes(item) }" />
        </button>
      </HouseTable>
    </div>
    <div
      v-if="!view.props.readonly"
      class="choices"
      :class="`hue-${slot.category}`"
      role="group"
      :aria-label="view.props.t('zebra-play-choices', { position: view.positions[slot.position] })"
    >
      <button
        v-for="(cell, index) in choices"
        :key="index"
        type="button"
        class="play-button"
        :class="{
          out: view.markGrid.markAt(cell) === 'no',
          derived: view.markGrid.isDerived(cell),
          selected: view.selected.includes(cell[0]),
          pointed: view.isPointed(cell) || view.pointed.headings.includes(cell[0]),
        }"
        :aria-pressed="view.markGrid.markAt(cell) === 'yes'"
        :aria-label="view.labelOf(cell)"
        @click="choose(cell, view.cursor.brush)"
        @contextmenu.prevent="choose(cell, view.cursor.brush === 'yes' ? 'no' : 'yes')"
        @keydown="onKey"
      >
        {{ view.names[cell[0]] }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.play-table {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
}
.houses {
  min-height: 70px;
  padding: 0 2px 2px;
  overflow: auto;
}
.houses > table {
  border-spacing: 3px;
  font-size: var(--text-normal);
  white-space: normal;
}
.houses :deep(thead) {
  position: sticky;
  top: 0;
  background: var(--table-ground, var(--backdrop));
}
.houses :deep(thead th) {
  width: 100px;
  padding-inline: 2px;
  line-height: 1.2;
}
.slot {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  place-content: center;
  align-items: center;
  width: 100%;
  min-width: 44px;
  height: var(--slot-height, 38px);
  padding: 0 2px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  line-height: 1.1;
  scroll-margin: 24px;
  text-align: center;
  touch-action: manipulation;
}
.slot.placed {
  border: 1px solid var(--hue);
  background: color-mix(in srgb, var(--hue) 16%, var(--surface));
  font-weight: 600;
}
.slot.derived {
  border-style: dotted;
  background: none;
  font-style: italic;
  font-weight: 400;
}
.selected {
  font-weight: 700;
  text-decoration: underline 2px;
}
.slot.pointed,
.choices .pointed {
  border: 2px solid var(--warn);
  background: var(--warn-soft);
}
.slot.fault {
  border-color: var(--bad);
  background: var(--bad-soft);
  color: var(--bad);
}
.slot.current {
  outline: 2px solid var(--accent);
  outline-offset: 0;
}
.slot:focus-visible {
  outline: 3px solid var(--text);
}
i {
  width: 4px;
  height: 4px;
  border-radius: 50%;
  background: var(--text-faint);
  forced-color-adjust: none;
}
i.lit {
  width: 8px;
  height: 8px;
  background: var(--hue);
}
.choices {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-1);
  justify-content: center;
  padding-inline: 5px;
}
.choices button {
  flex: 1 0 auto;
  max-width: 50%;
  padding: 0 6px;
  color: var(--hue);
  font-size: var(--text-normal);
}
.choices .out {
  background: none;
  color: var(--text-muted);
  text-decoration: line-through 2px;
}
.choices .derived {
  border-style: dotted;
  font-style: italic;
  font-weight: 400;
  text-decoration-thickness: 1px;
}
/* On a phone a category's name goes above its row, which leaves the whole width to the positions. */
@container riddle-play (width < 820px) {
  .houses > table,
  .houses :deep(:is(thead, tbody)) {
    display: block;
    min-width: calc(var(--size) * 60px);
    font-size: var(--text-tiny);
  }
  .houses :deep(tr) {
    display: grid;
    grid-template-columns: repeat(var(--size), minmax(0, 1fr));
    gap: 0 3px;
  }
  .houses :deep(thead td) {
    display: none;
  }
  .houses :deep(thead th),
  .houses :deep(tbody th) {
    width: auto;
  }
  .houses :deep(tbody th) {
    grid-column: 1 / -1;
    line-height: 15px;
    text-align: left;
  }
  .slot {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
}
</style>

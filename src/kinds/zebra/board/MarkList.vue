<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Cursor } from '../play/cursor'
import { placeItem, setMark } from '../play/marking'
import { keyOf, type RiddleMove } from '../play/state'
import type { Cell } from '../rules/marks'
import type { PlayView } from './play-view'

// The linear view: a form that makes any mark, who is where so far, and the player's marks.
const { view } = defineProps<{ view: PlayView }>()
const emit = defineEmits<{ move: [move: RiddleMove]; cursor: [change: Partial<Cursor>] }>()

const first = useTemplateRef<HTMLElement>('first')
const cell = computed(() => view.cursor.cell)
/** The groups of each side's choices. A cell's column is in an earlier group than its row. */
const sides = computed(() => {
  const groups = [...view.groupNames.keys()]
  return [groups.slice(1), groups.slice(0, view.markGrid.groupOf(cell.value[0]))]
})
const places = computed(() =>
  view.positions.map((label, position) => {
    const items = view.names.filter(
      (_, item) => item >= view.markGrid.size && view.markGrid.markAt([item, position]) === 'yes',
    )
    return view.props.t('zebra-play-placed', {
      position: label,
      count: items.length,
      items: items.join(', '),
    })
  }),
)

function pick(side: number, { target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const [row, column] = cell.value.with(side, Number(target.value))
  emit('cursor', { cell: [row, view.markGrid.groupOf(column) < view.markGrid.groupOf(row) ? column : 0] })
}

function clear(marked: Cell): void {
  emit('move', setMark(marked, 'unknown'))
  first.value?.querySelector('select')?.focus({ preventScroll: true })
}
</script>

<template>
  <div class="marks">
    <fieldset ref="first">
      <legend>{{ view.props.t('zebra-play-make-mark') }}</legend>
      <select
        v-for="(groups, side) in sides"
        :key="side"
        :value="cell[side]"
        :aria-label="view.props.t('zebra-play-side', { side })"
        @change="pick(side, $event)"
      >
        <optgroup v-for="group in groups" :key="group" :label="view.groupNames[group]">
          <option v-for="heading in view.markGrid.headingsOf(group)" :key="heading" :value="heading">
            {{ view.nameOf(heading) }}
          </option>
        </optgroup>
      </select>
      <button
        v-for="mark in ['yes', 'no'] as const"
        :key="mark"
        type="button"
        class="play-button"
        :disabled="view.props.readonly"
        @click="emit('move', mark === 'yes' ? placeItem(view.markGrid, cell) : setMark(cell, mark))"
      >
        {{ view.props.t('zebra-play-relation', { mark }) }}
      </button>
      <p aria-live="polite">{{ view.labelOf(cell) }}</p>
    </fieldset>
    <ul :aria-label="view.props.t('zebra-board-table')">
      <li v-for="(line, position) in places" :key="position">{{ line }}</li>
    </ul>
    <ul v-if="view.markGrid.own.length > 0" class="own" :aria-label="view.props.t('zebra-play-own-marks')">
      <li
        v-for="marking in view.markGrid.own"
        :key="keyOf(marking.cell)"
        :class="{ pointed: view.isPointed(marking.cell) }"
      >
        <span class="grow">
          {{ view.words.facts([view.markGrid.factOf(marking)]) }}
          <strong>{{ view.faultAt(marking.cell) }}</strong>
        </span>
        <button
          type="button"
          class="play-button quiet"
          :disabled="view.props.readonly"
          :aria-label="
            view.props.t('zebra-play-clear', { fact: view.words.facts([view.markGrid.factOf(marking)]) })
          "
          @click="clear(marking.cell)"
        >
          <X :size="16" />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.marks {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  padding: var(--space-3);
  overflow-y: auto;
  font-size: 14px;
}
fieldset {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
  min-width: 0;
  border: 0;
}
legend {
  padding: 0 0 6px;
  font-weight: 600;
}
select {
  width: 100%;
}
fieldset p {
  grid-column: 1 / -1;
  color: var(--text-muted);
}
.own li {
  display: flex;
  align-items: center;
  padding-left: var(--space-2);
  border-top: 1px solid var(--line);
}
.pointed {
  outline: 2px solid var(--warn);
  outline-offset: -2px;
}
strong {
  display: block;
  color: var(--bad);
}
</style>

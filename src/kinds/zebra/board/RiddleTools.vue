<script setup lang="ts">
import { Circle, Grid3x3, Table2, X, ZoomIn } from '@lucide/vue'
import { computed } from 'vue'
import { blockOf, blocksOf, type Cursor } from '../play/cursor'
import { keyOf } from '../play/state'
import type { PlayView } from './play-view'

const { view } = defineProps<{ view: PlayView; narrow: boolean; paged: boolean; zoomable: boolean }>()
const emit = defineEmits<{ cursor: [change: Partial<Cursor>]; page: [by: number] }>()

const blocks = computed(() => blocksOf(view.markGrid))
const page = computed(() => blocks.value.map(keyOf).indexOf(keyOf(blockOf(view.markGrid, view.cursor.cell))))

function turnTo({ target }: Event): void {
  if (target instanceof HTMLSelectElement) emit('page', target.selectedIndex - page.value)
}
</script>

<template>
  <div class="tools">
    <div v-if="narrow" class="pair">
      <button
        v-for="table in [false, true]"
        :key="Number(table)"
        type="button"
        class="play-button"
        :aria-pressed="view.cursor.table === table"
        :aria-label="view.props.t(table ? 'zebra-term-table' : 'zebra-term-matrix')"
        :title="view.props.t(table ? 'zebra-term-table' : 'zebra-term-matrix')"
        @click="emit('cursor', { table })"
      >
        <component :is="table ? Table2 : Grid3x3" :size="20" />
      </button>
    </div>
    <button
      v-if="zoomable"
      type="button"
      class="play-button icon"
      :aria-pressed="view.cursor.zoomed"
      :aria-label="view.props.t('zebra-play-zoom')"
      :title="view.props.t('zebra-play-zoom')"
      @click="emit('cursor', { zoomed: !view.cursor.zoomed })"
    >
      <ZoomIn :size="18" />
    </button>
    <select v-if="paged" :value="page" :aria-label="view.props.t('zebra-play-block')" @change="turnTo">
      <option v-for="([row, column], index) in blocks" :key="index" :value="index">
        {{ `${view.groupNames[row]} × ${view.groupNames[column]}` }}
      </option>
    </select>
    <div class="pair brush" role="group" :aria-label="view.props.t('zebra-play-brush')">
      <button
        v-for="brush in ['yes', 'no'] as const"
        :key="brush"
        type="button"
        class="play-button"
        :aria-pressed="view.cursor.brush === brush"
        @click="emit('cursor', { brush })"
      >
        <Circle v-if="brush === 'yes'" :size="13" fill="currentColor" />
        <X v-else :size="15" :stroke-width="3" />
        {{ view.props.t('zebra-play-mark', { mark: brush }) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  gap: 6px;
  padding: 6px var(--space-2);
  font-size: 14px;
}
.pair {
  display: flex;
}
.pair button,
.icon {
  gap: 3px;
  padding: 0 7px;
}
.pair :first-child {
  border-radius: 10px 0 0 10px;
}
.pair :last-child {
  margin-left: -1px;
  border-radius: 0 10px 10px 0;
}
.pair [aria-pressed='true'] {
  position: relative;
  box-shadow: inset 0 -3px 0 var(--accent);
}
.brush {
  margin-left: auto;
}
select {
  flex: 1;
  max-width: 320px;
}
</style>

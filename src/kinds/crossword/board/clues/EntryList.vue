<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { cellKey } from '@/core/grid/cells'
import LongList from '@/player/kit/LongList.vue'
import { cellsAt, WHOLE_GRID } from '../../play/entry-index'
import EntryField from './EntryField.vue'
import type { Solver, WordBoardProps } from '../solver'

// The linear view: every entry with its clue, its known letters and a field for its answer.
const { board, solver } = defineProps<{ board: WordBoardProps; solver: Solver }>()

const root = useTemplateRef<HTMLElement>('root')
const pointed = computed(() => {
  const places = board.highlight.filter((place) => place !== WHOLE_GRID)
  return new Set(places.flatMap((place) => cellsAt(board.candidate.puzzle, place).map(cellKey)))
})

function focus(): void {
  root.value?.querySelector<HTMLElement>('.current input')?.focus()
}

async function goOn(): Promise<void> {
  await nextTick()
  solver.step(1)
  await nextTick()
  focus()
}

watch(
  [() => solver.spot.value.entry, root],
  () => root.value?.querySelector('.current')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
defineExpose({ focus })
</script>

<template>
  <div ref="root" class="entry-list">
    <p class="muted">{{ board.t('crossword-play-linear') }}</p>
    <template v-for="({ heading, direction, entries }, index) in solver.entryIndex.value.lists" :key="index">
      <p class="heading" aria-hidden="true">{{ heading ?? board.t(`crossword-${direction}`) }}</p>
      <ul :aria-label="heading ?? board.t(`crossword-${direction}`)">
        <LongList
          v-slot="{ item: entry, rank }"
          :items="entries"
          :wanted="[entries.indexOf(solver.spot.value.entry)]"
          :row-height="80"
          gap-tag="li"
        >
          <EntryField
            v-bind="rank"
            :entry="entry"
            :board="board"
            :solver="solver"
            :current="entry === solver.spot.value.entry"
            :pointed="pointed"
            @done="goOn"
          />
        </LongList>
      </ul>
    </template>
  </div>
</template>

<style scoped>
.entry-list {
  flex: 1;
  min-height: 0;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--surface);
}
p {
  padding: var(--space-2) var(--space-3);
}
.heading {
  background: var(--hover);
  font-weight: 650;
}
</style>

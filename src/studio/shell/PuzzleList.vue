<script setup lang="ts">
import { Copy, Plus, Trash2 } from '@lucide/vue'
import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/vue-virtual'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { kinds } from '@/kinds'
import { editorOf } from '../kind-editors'
import ActionMenu from '../widgets/ActionMenu.vue'
import { t } from '../widgets/i18n'
import IconButton from '../widgets/IconButton.vue'
import { indexAfterKey } from '../widgets/roving'
import { useCommands } from './commands'
import { useProject } from '../project/store'
import PuzzleRow from './PuzzleRow.vue'

const ROW_HEIGHT = 50

const store = useProject()
const commands = useCommands()
const scroller = useTemplateRef<HTMLElement>('scroller')
const puzzles = computed(() => store.project.puzzles)
const current = computed(() => puzzles.value.findIndex(({ id }) => id === store.selected?.id))
const additions = computed(() =>
  kinds.map((kind) => ({
    label: t(`${kind.id}-name`),
    icon: editorOf(kind).icon,
    act: () => commands.addBlank(kind),
  })),
)

/** The selected row is the list's one stop for Tab, so it is drawn even when out of view. */
function keeping(index: number): (range: Range) => number[] {
  return (range) => [...new Set([...defaultRangeExtractor(range), Math.max(index, 0)])].sort((a, b) => a - b)
}

// Only the rows in view are drawn, and so only their puzzles are examined.
const list = useVirtualizer(
  computed(() => ({
    count: puzzles.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
    rangeExtractor: keeping(current.value),
  })),
)
const rows = computed(() =>
  list.value.getVirtualItems().flatMap(({ index, start }) => {
    const puzzle = puzzles.value.at(index)
    return puzzle ? [{ puzzle, start }] : []
  }),
)
watch(
  () => store.selected?.id,
  () => list.value.scrollToIndex(current.value),
  { flush: 'post' },
)

async function onKey(event: KeyboardEvent): Promise<void> {
  const index = indexAfterKey(event, current.value, puzzles.value.length)
  if (index === undefined) return
  store.select(puzzles.value[index].id)
  await nextTick()
  scroller.value?.querySelector<HTMLElement>('[aria-current="true"]')?.focus()
}
</script>

<template>
  <div class="tools">
    <h2 class="section-title grow truncate">{{ t('puzzles') }}</h2>
    <ActionMenu :actions="additions"><IconButton :icon="Plus" :label="t('puzzle-add')" /></ActionMenu>
  </div>
  <div ref="scroller" class="scroller">
    <ul :style="{ height: `${list.getTotalSize()}px` }" @keydown="onKey">
      <li
        v-for="{ puzzle, start } in rows"
        :key="puzzle.id"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT}px` }"
      >
        <PuzzleRow
          :puzzle="puzzle"
          :aria-current="puzzle.id === store.selected?.id"
          :tabindex="puzzle.id === store.selected?.id ? 0 : -1"
          @click="store.select(puzzle.id)"
        />
      </li>
    </ul>
  </div>
  <div v-if="store.selected" class="tools">
    <span class="muted grow truncate">{{ t('puzzle-count', { count: puzzles.length }) }}</span>
    <IconButton :icon="Copy" :label="t('puzzle-duplicate')" @click="commands.run('duplicate-puzzle')" />
    <IconButton :icon="Trash2" :label="t('puzzle-delete')" @click="commands.run('delete-puzzle')" />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex: none;
  align-items: center;
  height: var(--bar-height);
  padding: 0 var(--space-1) 0 var(--space-3);
}
.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
ul {
  position: relative;
}
li {
  position: absolute;
  inset-inline: 0;
  padding: 1px 6px;
}
</style>

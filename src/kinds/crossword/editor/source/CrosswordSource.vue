<script setup lang="ts">
import { ClipboardPaste, Grid3x3 } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { z } from 'zod'
import { t } from '@/studio/widgets/i18n'
import { kept, keptFlag, keptText } from '@/studio/widgets/kept'
import IconButton from '@/studio/widgets/IconButton.vue'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import { rulesOf } from '../../rules/checks/styles'
import { takeTables, type TableTaker } from '@/studio/workbench/dropped-tables'
import ClueList from './ClueList.vue'
import { useCrosswordBench } from '../crossword-bench'
import PuzzleSetup from './PuzzleSetup.vue'
import VocabularyDialog from '../vocabulary/VocabularyDialog.vue'
import { tableOf } from '../vocabulary/vocabulary-table'
import WordLists from '../words/WordLists.vue'

const VIEWS = ['clues', 'lists', 'setup'] as const

const { draft, untouched, filling, focus, sourceView: view } = useCrosswordBench()
const options = computed(() => VIEWS.map((value) => ({ value, label: t(`crossword-view-${value}`) })))
const pasting = keptFlag('crossword-pasting')
const table = keptText('crossword-table')
/** The rows of the last table that are not in the grid. They come back with the table, so that none is lost. */
const leftOut = kept('crossword-left-out', z.array(z.array(z.string()).readonly()).readonly(), [])

function openTable(): void {
  const header = [t('crossword-vocabulary-answer'), t('crossword-vocabulary-clue')]
  if (rulesOf(draft.value).loose && table.value === '')
    table.value = tableOf(draft.value, header, leftOut.value)
  pasting.value = true
}

const dialog = useTemplateRef<{ load: TableTaker }>('dialog')
takeTables(async (file) => {
  pasting.value = true
  await nextTick()
  await dialog.value?.load(file)
})

function onMade(rows: readonly (readonly string[])[]): void {
  leftOut.value = rows
  table.value = ''
  pasting.value = false
  view.value = 'clues'
}

watch(focus, (request) => request?.on === 'clue' && (view.value = 'clues'))
</script>

<template>
  <section class="source" :aria-label="t('crossword-source')">
    <header class="row">
      <SegmentedControl v-model="view" class="grow" :label="t('crossword-view')" :options="options" />
      <IconButton :icon="ClipboardPaste" :label="t('crossword-table-open')" @click="openTable" />
    </header>
    <div v-if="view !== 'clues'" class="body">
      <WordLists v-if="view === 'lists'" />
      <PuzzleSetup v-else />
    </div>
    <div v-else-if="untouched" class="body">
      <div class="scroll stack">
        <button type="button" class="start" @click="openTable">
          <ClipboardPaste :size="20" aria-hidden="true" />
          <strong>{{ t('crossword-table-open') }}</strong>
          <span class="muted">{{ t('crossword-start-table') }}</span>
        </button>
        <button type="button" class="start" @click="filling.newPattern">
          <Grid3x3 :size="20" aria-hidden="true" />
          <strong>{{ t('crossword-start-pattern') }}</strong>
          <span class="muted">{{ t('crossword-start-pattern-help') }}</span>
        </button>
        <p class="muted">{{ t('crossword-start-typing') }}</p>
      </div>
    </div>
    <div v-if="view === 'clues' && rulesOf(draft).loose" class="table-link row">
      <span class="muted grow">{{
        leftOut.length > 0 ? t('crossword-table-left-out', { count: leftOut.length }) : ''
      }}</span>
      <button type="button" class="link" @click="openTable">{{ t('crossword-table-edit') }}</button>
    </div>
    <ClueList v-if="!untouched" v-show="view === 'clues'" />
    <VocabularyDialog v-if="pasting" ref="dialog" v-model="table" @made="onMade" @close="pasting = false" />
  </section>
</template>

<style scoped>
.source {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--surface);
}
header {
  flex: none;
  height: var(--bar-height);
  padding: 0 var(--space-2);
  border-bottom: 1px solid var(--line);
}
.body {
  position: relative;
  flex: 1;
}
.table-link {
  padding: 6px var(--space-3);
  border-bottom: 1px solid var(--line);
}
.start {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
}
.start:hover {
  border-color: var(--accent);
  box-shadow: var(--shadow-small);
}
.start svg {
  grid-row: span 2;
  color: var(--accent);
}
.start strong {
  font-weight: 600;
}
</style>

<script setup lang="ts">
import { Dices, FolderOpen } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { message, reasonOf, type Message } from '@/core/messages'
import { readTableFile } from '@/documents/parsing/table-file'
import { callerFor } from '@/jobs/runner'
import { t } from '@/studio/widgets/i18n'
import { holdsWork, kept } from '@/studio/widgets/kept'
import { useLatest } from '@/studio/workbench/latest'
import ModalDialog from '@/studio/widgets/ModalDialog.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import { takeTables, type NamedBytes } from '@/studio/workbench/dropped-tables'
import type { CrosswordTasks } from '../..'
import CrosswordGrid from '../../board/grid/CrosswordGrid.vue'
import { toDraft } from '../../rules/compile'
import { runsOf } from '../../rules/entries/puzzle-numbering'
import { useCrosswordBench } from '../crossword-bench'
import { numberOptions } from '../options'
import VocabularyRows from './VocabularyRows.vue'

const text = defineModel<string>({ required: true })
const emit = defineEmits<{ close: []; made: [leftOut: string[][]] }>()

const PICTURE_SIDE = 300
const LARGEST_CELL = 32
const COLUMNS_OFFERED = 6

const bench = useCrosswordBench()
const search = callerFor<CrosswordTasks>(bench.backgroundRunner, bench.kind)
const column = kept('crossword-table-column', z.int(), 0)
const shuffles = kept('crossword-table-shuffles', z.int(), 0)
holdsWork(() => text.value.trim() !== '')

const table = computed(() =>
  text.value.trim() === '' ? undefined : { text: text.value, answerColumn: column.value || undefined },
)
const reading = useLatest(() => {
  const input = table.value
  return (
    input && {
      key: JSON.stringify(input),
      ask: (signal: AbortSignal) => bench.ask('previewVocabulary', input, signal),
    }
  )
})
const layout = useLatest(() => {
  const input = table.value && { ...table.value, seed: `${bench.seed.value} ${shuffles.value}` }
  return (
    input && {
      key: JSON.stringify(input),
      ask: (signal: AbortSignal) => search('layOutVocabulary', input, signal),
    }
  )
})

const failure = computed(() => reading.failure.value ?? layout.failure.value)
const vocabulary = computed(() => reading.answer.value)
const laidOut = computed(() => (layout.pending.value ? undefined : layout.answer.value))
const picture = computed(() => layout.answer.value?.candidate?.solution)
const cellSize = computed(() => {
  const side = Math.max(picture.value?.length ?? 1, picture.value?.[0].length ?? 1)
  return Math.min(LARGEST_CELL, Math.floor(PICTURE_SIDE / side) || 1)
})
const columns = computed(() => [
  { value: 0, label: t('crossword-table-column-found') },
  ...numberOptions(1, COLUMNS_OFFERED),
])

/** The file that the text came from, if it is a workbook with other sheets to offer. */
const workbook = shallowRef<{ file: NamedBytes; read: string; all: readonly string[] }>()
const unread = shallowRef<Message>()
watch(text, () => (unread.value = undefined))

async function load(file: NamedBytes, sheet?: string): Promise<void> {
  try {
    const { text: read, sheets } = await readTableFile(file.bytes, sheet)
    text.value = read
    workbook.value = sheets && { file, ...sheets }
    unread.value = undefined
  } catch (error) {
    unread.value = message('place', { place: file.name, detail: reasonOf(error) })
  }
}

takeTables(load)
defineExpose({ load })

function make(): void {
  if (!laidOut.value?.candidate) return
  const { candidate, leftOut, vocabulary: read } = laidOut.value
  // The draft's title and credits stay, unless the table has a title of its own.
  bench.edit({ ...bench.draft.value, ...toDraft(candidate), symmetry: 'none' })
  // Left where it was, the cursor would look like a stray cell beside the words.
  const [first] = runsOf(candidate.puzzle)
  bench.moveTo({ cell: first.cells[0], direction: first.direction })
  const omitted = read.rows.filter((row) =>
    leftOut.some(({ line, word }) => line === row.line && word === row.word),
  )
  emit(
    'made',
    omitted.map(({ word, clue }) => [word, clue]),
  )
}
</script>

<template>
  <ModalDialog class="wide" :title="t('crossword-table-title')" @close="emit('close')">
    <div class="columns">
      <div class="stack">
        <textarea
          v-model="text"
          autofocus
          wrap="off"
          spellcheck="false"
          :aria-label="t('crossword-table-text')"
          :placeholder="t('crossword-table-example')"
        />
        <div class="row">
          <button type="button" class="button" @click="bench.chooseTable(load)">
            <FolderOpen :size="14" aria-hidden="true" />{{ t('crossword-table-file') }}
          </button>
          <template v-if="workbook">
            <span class="muted" aria-hidden="true">{{ t('crossword-table-sheet') }}</span>
            <SelectField
              bare
              class="sheet"
              :label="t('crossword-table-sheet')"
              :options="workbook.all.map((name) => ({ value: name, label: name }))"
              :model-value="workbook.read"
              @update:model-value="(sheet) => workbook && load(workbook.file, sheet)"
            />
          </template>
          <span class="muted grow column-label" aria-hidden="true">{{ t('crossword-table-column') }}</span>
          <SelectField
            v-model="column"
            bare
            class="column"
            :label="t('crossword-table-column')"
            :options="columns"
          />
        </div>
        <p v-if="unread" class="callout tone-bad" role="alert">{{ t(unread) }}</p>
        <p v-if="failure" class="callout tone-bad" role="alert">{{ t(failure) }}</p>
        <VocabularyRows v-else-if="vocabulary" :vocabulary="vocabulary" :left-out="laidOut?.leftOut ?? []" />
        <p v-else class="muted">{{ t('crossword-table-help') }}</p>
      </div>
      <div class="stack">
        <div class="picture" :class="{ stale: layout.pending.value }">
          <CrosswordGrid
            v-if="picture"
            loose
            :grid="picture"
            :size="cellSize"
            :aria-label="t('crossword-table-picture')"
          />
          <p v-else class="muted">{{ t('crossword-table-no-picture') }}</p>
        </div>
        <div class="outcome" role="status" :aria-label="t('crossword-table-outcome')">
          <div
            v-if="laidOut"
            class="callout"
            :class="laidOut.leftOut.length === 0 && picture ? 'tone-good' : 'tone-warn'"
          >
            <strong>{{
              t('crossword-table-placed', {
                placed: laidOut.vocabulary.rows.length - laidOut.leftOut.length,
                total: laidOut.vocabulary.rows.length,
              })
            }}</strong>
            <p v-for="({ line, reason }, index) in laidOut.leftOut" :key="index">
              {{ t('crossword-at-line', { line, reason }) }}
            </p>
          </div>
          <p v-else-if="layout.pending.value" class="muted">{{ t('crossword-table-working') }}</p>
        </div>
      </div>
    </div>
    <template #actions>
      <p v-if="!bench.untouched.value" class="muted grow">{{ t('crossword-replaces-grid') }}</p>
      <button type="button" class="button" @click="emit('close')">{{ t('cancel') }}</button>
      <button type="button" class="button" :disabled="!picture" @click="shuffles++">
        <Dices :size="14" aria-hidden="true" />{{ t('crossword-table-another') }}
      </button>
      <button type="button" class="button primary" :disabled="!laidOut?.candidate" @click="make">
        {{ t('crossword-table-make') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.wide {
  width: min(1000px, 94vw);
  height: 680px;
  max-height: 92vh;
}
.columns {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 328px;
  gap: var(--space-5);
  min-height: 0;
}
textarea {
  flex: 0 0 32%;
  padding: var(--space-2);
  font: var(--text-small) / 1.5 var(--font-code);
  resize: none;
  tab-size: 16;
}
.column-label {
  text-align: right;
}
.column {
  flex: none;
}
.sheet {
  flex: 0 1 130px;
  min-width: 0;
}
.picture {
  display: grid;
  flex: none;
  place-items: center;
  height: 328px;
  overflow: hidden;
  border-radius: var(--radius-large);
  background: var(--backdrop);
}
.outcome {
  overflow: auto;
}
.outcome strong {
  font-weight: 600;
}
.outcome p {
  margin-top: var(--space-1);
}
@media (width < 900px), (height < 520px) {
  .columns {
    flex: none;
    grid-template: 400px auto / minmax(0, 1fr);
  }
}
</style>

<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { message } from '@/core/messages'
import { readTableFile, sheetNote } from '@/documents/parsing/table-file'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import RangeSlider from '@/studio/widgets/RangeSlider.vue'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import { takeTables, type TableTaker } from '@/studio/workbench/dropped-tables'
import { QUALITIES } from '../../engine/tasks'
import { allowWord } from '../../rules/edits'
import type { WordSources } from '../../rules/word-sources'
import AttachedList from './AttachedList.vue'
import { useCrosswordBench } from '../crossword-bench'

const SHELVES = [
  { field: 'lists', role: 'list' },
  { field: 'blocked', role: 'blocked' },
  { field: 'clueBanks', role: 'clueBank' },
] as const
type Field = (typeof SHELVES)[number]['field']

const bench = useCrosswordBench()
const { draft, params, wordCount } = bench
const { quality } = bench.filling
const words = computed(() => params.value.words)
const qualities = computed(() =>
  QUALITIES.map((value) => ({ value, label: t(`crossword-quality-${value}`) })),
)

function change(fields: Partial<WordSources>): void {
  bench.tune({ words: { ...words.value, ...fields } })
}

function others(field: Field, hash: string): string[] {
  return words.value[field].filter((other) => other !== hash)
}

function adding(field: Field): TableTaker {
  return async ({ name, bytes }) => {
    const table = await readTableFile(bytes)
    const detail = sheetNote(table)
    if (detail) bench.notify(message('place', { place: name, detail }))
    const hash = await bench.attach(name, table.text)
    change({ [field]: [...others(field, hash), hash] })
  }
}

takeTables(adding('lists'))
</script>

<template>
  <div class="scroll stack">
    <p v-if="wordCount.failure.value" class="callout tone-bad" role="alert">
      {{ t(wordCount.failure.value) }}
    </p>
    <div v-else-if="wordCount.answer.value" :class="{ stale: wordCount.pending.value }">
      <p class="total">{{ t('crossword-words-in-use', { count: wordCount.answer.value.total }) }}</p>
      <p class="muted">{{ t('crossword-lists-help') }}</p>
    </div>
    <div class="field">
      <span>{{ t('crossword-min-score-value', { score: words.minScore ?? 0 }) }}</span>
      <RangeSlider
        :label="t('crossword-min-score')"
        :max="100"
        :model-value="words.minScore ?? 0"
        @update:model-value="(score) => change({ minScore: score || undefined })"
      />
    </div>
    <section v-for="{ field, role } in SHELVES" :key="field" :aria-label="t(`crossword-shelf-${role}`)">
      <div class="row">
        <h3 class="section-title grow">{{ t(`crossword-shelf-${role}`) }}</h3>
        <IconButton
          :icon="Plus"
          :label="t(`crossword-shelf-${role}-add`)"
          @click="bench.chooseTable(adding(field))"
        />
      </div>
      <label v-if="role === 'list'" class="row default">
        <input
          type="checkbox"
          :checked="words.useDefault"
          @change="change({ useDefault: !words.useDefault })"
        />
        {{ t('crossword-default-list') }}
      </label>
      <AttachedList
        v-for="hash in words[field]"
        :key="hash"
        :hash="hash"
        :use="role"
        @remove="change({ [field]: others(field, hash) })"
      />
      <p v-if="words[field].length === 0" class="muted">{{ t(`crossword-shelf-${role}-help`) }}</p>
    </section>
    <section v-if="draft.banned.length > 0" :aria-label="t('crossword-banned')">
      <h3 class="section-title">{{ t('crossword-banned') }}</h3>
      <div class="chips">
        <button
          v-for="answer in draft.banned"
          :key="answer"
          type="button"
          :aria-label="t('crossword-allow', { answer })"
          :title="t('crossword-allow', { answer })"
          @click="bench.edit(allowWord(draft, answer))"
        >
          {{ answer }}<X :size="12" aria-hidden="true" />
        </button>
      </div>
    </section>
    <div class="field">
      <span>{{ t('crossword-quality') }}</span>
      <SegmentedControl v-model="quality" :label="t('crossword-quality')" :options="qualities" />
    </div>
  </div>
</template>

<style scoped>
.total {
  font-size: var(--text-large);
  font-weight: 600;
}
.default {
  margin-bottom: var(--space-1);
}
.default input {
  margin: 0;
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  margin-top: var(--space-1);
}
.chips button {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  padding: 3px 6px;
  border-radius: var(--radius);
  background: var(--sunken);
  font: var(--text-small) var(--font-code);
}
</style>

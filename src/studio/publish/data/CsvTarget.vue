<script setup lang="ts">
import { computed, ref } from 'vue'
import { evidenceCsv, evidenceTable, SEPARATORS, type Separator } from '@/documents/evidence-csv'
import { kinds } from '@/kinds'
import { interfaceLocale, t } from '../../kit/i18n'
import SelectField from '../../kit/SelectField.vue'
import type { Edition } from '../publishing'
import TargetPane from '../TargetPane.vue'
import { exportFile } from './files'
import type { Review } from './proofs'
import ReviewNotes from './ReviewNotes.vue'

const PREVIEWED = 100
const props = defineProps<{ edition: Edition; review: Review }>()
const separator = ref<Separator>(interfaceLocale() === 'en' ? 'comma' : 'semicolon')
const count = computed(() => props.review.ready.length)
const table = computed(() => evidenceTable(kinds, props.review.ready.slice(0, PREVIEWED)))

async function save(): Promise<void> {
  await exportFile(count.value, () => ({
    type: 'csv',
    text: evidenceCsv(kinds, props.review.ready, separator.value),
    suggestedName: props.edition.name,
  }))
}
</script>

<template>
  <TargetPane>
    <div class="scroll stack" tabindex="0" role="region" :aria-label="t('publish-target-csv')">
      <ReviewNotes :edition="edition" :review="review" />
      <div v-if="count > 0" class="frame" tabindex="0" role="region" :aria-label="t('data-csv-preview')">
        <table class="data-table">
          <thead>
            <tr>
              <th v-for="field in table.fields" :key="field" scope="col">{{ field }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, index) in table.rows" :key="index">
              <td v-for="(cell, column) in row" :key="column" class="truncate">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-if="count > PREVIEWED" class="muted">{{ t('export-more', { count: count - PREVIEWED }) }}</p>
    </div>
    <template #options>
      <SelectField
        v-model="separator"
        :label="t('data-csv-separator')"
        :options="SEPARATORS.map((value) => ({ value, label: t(`data-csv-${value}`) }))"
      />
      <p class="muted">{{ t('data-csv-note') }}</p>
    </template>
    <template #actions>
      <button type="button" class="button primary" :disabled="count === 0" @click="save">
        {{ t('data-save-csv') }}
      </button>
    </template>
  </TargetPane>
</template>

<style scoped>
.frame {
  min-height: 60px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
td {
  max-width: 26ch;
}
.data-table :is(th, td) {
  white-space: nowrap;
  padding-block: var(--space-1);
  font-variant-numeric: tabular-nums;
}
</style>

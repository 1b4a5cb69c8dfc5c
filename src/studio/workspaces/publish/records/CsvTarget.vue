<script setup lang="ts">
import { ref } from 'vue'
import { SEPARATORS, type Separator } from '@/publish/evidence-csv'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import ExportButton from '../ExportButton.vue'
import { exportFiles, useExport } from '../exporting'
import { usePublisher } from '../proving'
import { publisher } from '../publisher'
import type { Publishable } from '../publishing'
import TargetPane from '../TargetPane.vue'

const { subject } = defineProps<{ subject: Publishable }>()
const separator = ref<Separator>(interfaceLocale() === 'en' ? 'comma' : 'semicolon')
const { answer: table } = usePublisher(
  () => subject.request,
  (request, signal) => publisher('evidence', request, signal),
)
const exporting = useExport('csv', (job) => {
  const request = { ...subject.request, options: { separator: separator.value } }
  return exportFiles('csv', request, [{ type: 'csv', suggestedName: subject.name }], 'export-done', job)
})
</script>

<template>
  <TargetPane>
    <div class="scroll stack" tabindex="0" role="region" :aria-label="t('publish-target-csv')">
      <div v-if="table" class="frame" tabindex="0" role="region" :aria-label="t('data-csv-preview')">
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
      <p v-if="table && subject.count > table.rows.length" class="muted">
        {{ t('export-more', { count: subject.count - table.rows.length }) }}
      </p>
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
      <ExportButton :label="t('data-save-csv')" :task="exporting" />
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

<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { useLatest } from '@/studio/workbench/latest'
import type { ListRole } from '../../formats/word-list'
import { useCrosswordBench } from '../crossword-bench'

const props = defineProps<{ hash: string; use: ListRole }>()
const emit = defineEmits<{ remove: [] }>()

const { attachments, ask } = useCrosswordBench()
const name = computed(
  () => attachments.value.find(({ hash }) => hash === props.hash)?.name ?? t('crossword-list-missing'),
)
const { answer: report, failure } = useLatest(() => ({
  key: props.hash,
  ask: (signal: AbortSignal) => ask('inspectList', { hash: props.hash, role: props.use }, signal),
}))
</script>

<template>
  <div class="list">
    <div class="row">
      <div class="grow">
        <p class="name truncate" :title="name">{{ name }}</p>
        <p class="muted">
          {{
            report
              ? t('crossword-list-holds', { count: report.total, clued: report.withClues })
              : t(failure ?? 'checking')
          }}
        </p>
      </div>
      <IconButton :icon="Trash2" :label="t('crossword-list-remove', { name })" @click="emit('remove')" />
    </div>
    <details v-if="report && report.rejectedCount > 0">
      <summary>{{ t('crossword-list-rejected', { count: report.rejectedCount }) }}</summary>
      <ul tabindex="0">
        <li v-for="({ line, reason }, index) in report.rejected" :key="index">
          {{ t('crossword-at-line', { line, reason }) }}
        </li>
        <li v-if="report.rejectedCount > report.rejected.length">
          {{ t('crossword-list-rejected-more', { count: report.rejectedCount - report.rejected.length }) }}
        </li>
      </ul>
    </details>
    <details v-if="report && report.notes.length > 0" class="notes">
      <summary>{{ t('crossword-list-notes') }}</summary>
      <ul tabindex="0">
        <li v-for="(note, index) in report.notes" :key="index">{{ t(note) }}</li>
      </ul>
    </details>
  </div>
</template>

<style scoped>
.list {
  margin-top: var(--space-1);
  padding: 6px var(--space-1) 6px var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.name {
  font-weight: 500;
}
details {
  font-size: var(--text-small);
}
summary {
  color: var(--warn);
}
.notes summary {
  color: var(--text-muted);
}
ul {
  max-height: 160px;
  overflow: auto;
}
li {
  padding: 2px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { isShort } from '@/documents/batch-report'
import { progressText } from '@/batch/protocol'
import { t } from '../../widgets/i18n'
import ToneIcon from '../../widgets/ToneIcon.vue'
import { useBatch } from './batch-store'

const batch = useBatch()
const progress = computed(() => (batch.state.type === 'running' ? batch.state.progress : undefined))

const outcome = computed((): { tone: 'good' | 'warn' | 'bad' | 'plain'; text: string } | undefined => {
  const { state, subject, rows, report } = batch
  const args = { file: subject?.file.name ?? '', count: rows.length, volumes: report?.volumes.length ?? 1 }
  if (state.type === 'cancelled') return { tone: 'warn', text: t('batch-status-cancelled', args) }
  if (state.type === 'failed') return { tone: 'bad', text: t('batch-status-failed', args) }
  if (state.type !== 'finished') return undefined
  if (subject?.order.type === 'review') return { tone: 'plain', text: t('batch-status-reviewing', args) }
  const short = report?.quotas.filter(isShort).length ?? 0
  return short > 0
    ? { tone: 'warn', text: t('batch-status-short', { ...args, short }) }
    : { tone: 'good', text: t('batch-status-finished', args) }
})
</script>

<template>
  <template v-if="batch.isBusy">
    <progress
      :aria-label="t('batch-progress')"
      v-bind="progress && { value: progress.done, max: progress.total || 1 }"
    />
    <span class="count muted truncate">{{
      progress ? t(progressText(progress)) : t('batch-status-reading')
    }}</span>
  </template>
  <span class="row outcome" role="status" :aria-label="t('batch-status')">
    <template v-if="outcome">
      <ToneIcon v-if="outcome.tone !== 'plain'" :tone="outcome.tone" />
      <span class="truncate" :title="outcome.text">{{ outcome.text }}</span>
    </template>
  </span>
</template>

<style scoped>
progress {
  flex: 0 1 180px;
  min-width: 40px;
}
.count {
  font-variant-numeric: tabular-nums;
}
.outcome {
  gap: 6px;
  min-width: 0;
}
</style>

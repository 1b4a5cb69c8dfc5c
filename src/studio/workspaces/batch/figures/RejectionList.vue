<script setup lang="ts">
import { computed } from 'vue'
import { isShort, rejectionsByStage } from '@/documents/batch-report'
import { t } from '@/studio/widgets/i18n'
import { useBatch } from '../batch-store'
import QuotaRejections from './QuotaRejections.vue'
import { stageName } from '../table/labels'

const batch = useBatch()
const totals = computed(() => rejectionsByStage(batch.report?.quotas ?? []))
/** Those that could not be met come first. */
const quotas = computed(() =>
  (batch.report?.quotas ?? [])
    .map((quota, index) => ({ quota, index, isUnmet: quota.reason !== undefined && isShort(quota) }))
    .filter(({ quota }) => quota.reason !== undefined || Object.keys(quota.rejections).length > 0)
    .sort((a, b) => Number(b.isUnmet) - Number(a.isUnmet)),
)
</script>

<template>
  <div class="scroll stack" tabindex="0" role="group" :aria-label="t('batch-rejections')">
    <dl v-if="totals.length > 0" class="totals">
      <div v-for="[stage, count] in totals" :key="stage">
        <dt class="muted">{{ stageName(stage) }}</dt>
        <dd>{{ t('batch-figure', { value: count }) }}</dd>
      </div>
    </dl>
    <p class="muted">
      {{
        t(
          quotas.length > 0
            ? 'batch-rejections-hint'
            : batch.report
              ? 'batch-no-rejections'
              : 'batch-no-report',
        )
      }}
    </p>
    <QuotaRejections v-for="{ quota, index } in quotas" :key="index" :quota="quota" />
  </div>
</template>

<style scoped>
.totals {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}
.totals > div {
  min-width: 110px;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
}
dd {
  font-size: 20px;
  font-weight: 600;
}
</style>

<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { isShort, rejectionsByStage } from '@/documents/batch-report'
import { t } from '../../widgets/i18n'
import ToneIcon from '../../widgets/ToneIcon.vue'
import { useBatch } from './batch-store'
import BatchCharts from './figures/BatchCharts.vue'
import BatchWelcome from './plan/BatchWelcome.vue'
import FilterBar from './table/FilterBar.vue'
import PuzzleTable from './table/PuzzleTable.vue'
import RejectionList from './figures/RejectionList.vue'
import { useReview } from './table/review'
import RowDetail from './table/RowDetail.vue'

const batch = useBatch()
const { tab } = storeToRefs(useReview())
const quotas = computed(() => batch.report?.quotas ?? [])
const rejected = computed(() => rejectionsByStage(quotas.value).reduce((sum, [, count]) => sum + count, 0))
const unmet = computed(() => quotas.value.find((quota) => quota.reason && isShort(quota)))
</script>

<template>
  <BatchWelcome v-if="batch.state.type === 'idle'" />
  <TabsRoot v-else v-model="tab" class="results">
    <div v-if="batch.state.type === 'failed'" class="callout tone-bad row" role="alert">
      <span class="grow">{{ t(batch.state.reason) }}</span>
      <button v-if="batch.state.mayRestart" type="button" class="button" @click="batch.restart">
        {{ t('batch-restart') }}
      </button>
    </div>
    <TabsList class="tabs" :aria-label="t('batch-results')">
      <TabsTrigger value="puzzles">
        {{ t('puzzles') }} <span class="muted">{{ t('batch-figure', { value: batch.rows.length }) }}</span>
      </TabsTrigger>
      <TabsTrigger value="charts">{{ t('batch-charts') }}</TabsTrigger>
      <TabsTrigger value="rejections">
        {{ t('batch-rejections') }}
        <span v-if="batch.report" class="muted">{{ t('batch-figure', { value: rejected }) }}</span>
        <ToneIcon v-if="unmet" tone="warn" />
      </TabsTrigger>
    </TabsList>
    <FilterBar v-if="tab !== 'rejections'" />
    <TabsContent value="puzzles" class="panel" tabindex="-1">
      <div class="puzzles">
        <PuzzleTable />
        <RowDetail class="detail" />
      </div>
    </TabsContent>
    <TabsContent value="charts" class="panel" tabindex="-1"><BatchCharts /></TabsContent>
    <TabsContent value="rejections" class="panel" tabindex="-1"><RejectionList /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.results {
  display: flex;
  flex-direction: column;
  background: var(--surface);
  container-type: inline-size;
}
.callout {
  margin: var(--space-2);
}
.tabs {
  display: flex;
  flex: none;
  height: var(--bar-height);
  padding: 0 var(--space-1);
  box-shadow: inset 0 -1px var(--line);
}
.tabs button {
  display: flex;
  gap: 6px;
  align-items: center;
  padding: 0 var(--space-3);
  border-bottom: 2px solid transparent;
  color: var(--text-muted);
  font-weight: 500;
}
.tabs button:hover,
.tabs [aria-selected='true'] {
  color: var(--text);
}
.tabs [aria-selected='true'] {
  border-color: var(--accent);
}
@media (forced-colors: active) {
  .tabs [aria-selected='false'] {
    border-color: Canvas;
  }
}
.panel {
  position: relative;
  flex: 1;
}
.puzzles {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 240px;
}
@container (width < 720px) {
  .puzzles {
    grid-template-columns: minmax(0, 1fr);
  }
  .detail {
    display: none;
  }
}
</style>

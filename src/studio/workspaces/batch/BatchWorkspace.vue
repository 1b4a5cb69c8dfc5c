<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { t } from '../../widgets/i18n'
import WorkspaceHeader from '../../shell/WorkspaceHeader.vue'
import { useBatch } from './batch-store'
import BatchResults from './BatchResults.vue'
import PlanForm from './plan/PlanForm.vue'
import RunButtons from './RunButtons.vue'
import RunStatus from './RunStatus.vue'

const batch = useBatch()
</script>

<template>
  <main>
    <WorkspaceHeader :title="t('workspace-batch')">
      <RunStatus />
      <template #actions>
        <button
          type="button"
          class="button compactable"
          :title="t('batch-review')"
          :disabled="batch.isBusy"
          @click="batch.review"
        >
          <FolderOpen :size="15" aria-hidden="true" />{{ t('batch-review') }}
        </button>
        <RunButtons />
      </template>
    </WorkspaceHeader>
    <div class="panes">
      <PlanForm class="plan" />
      <BatchResults class="results" />
    </div>
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
}
.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 300px minmax(0, 1fr);
  min-height: 0;
}
.plan {
  border-right: 1px solid var(--line);
}
@media (width < 900px) {
  .panes {
    grid-template: 100% 100% / minmax(0, 1fr);
    overflow: auto;
  }
}
</style>

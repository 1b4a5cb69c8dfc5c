<script setup lang="ts">
import { t } from '@/studio/widgets/i18n'
import CountField from './CountField.vue'
import FileList from './FileList.vue'
import { usePlanning } from './planning'

const planning = usePlanning()

function setVolume(puzzles: number | undefined): void {
  const { mebibytes } = planning.plan.volume ?? {}
  planning.change({ volume: puzzles || mebibytes ? { puzzles, mebibytes } : undefined })
}
</script>

<template>
  <div class="row limits">
    <CountField
      :label="t('batch-answer-uses')"
      kept-as="plan-answer-uses"
      :value="planning.plan.maxAnswerUses"
      :when-empty="t('batch-no-limit')"
      @change="planning.change({ maxAnswerUses: $event })"
    />
    <CountField
      :label="t('batch-volume')"
      kept-as="plan-volume"
      :value="planning.plan.volume?.puzzles"
      :when-empty="t('batch-no-limit')"
      @change="setVolume"
    />
  </div>
  <FileList
    :title="t('batch-against')"
    :hint="t('batch-against-hint')"
    :add-label="t('batch-against-add')"
    :names="planning.against.map(({ name }) => name)"
    @add="planning.chooseEarlier"
    @remove="planning.against = planning.against.toSpliced($event, 1)"
  />
  <FileList
    :title="t('batch-fallback')"
    :hint="t('batch-fallback-hint')"
    :add-label="t('batch-fallback-add')"
    :names="planning.fallback ? [planning.fallback.name] : []"
    @add="planning.chooseFallback"
    @remove="planning.fallback = undefined"
  />
  <FileList
    :title="t('batch-attachments')"
    :hint="t('batch-attachments-hint')"
    :add-label="t('batch-attachments-add')"
    :names="planning.attachments.map(({ name }) => name)"
    @add="planning.chooseAttachment"
    @remove="planning.attachments = planning.attachments.toSpliced($event, 1)"
  />
</template>

<style scoped>
.limits {
  align-items: end;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>

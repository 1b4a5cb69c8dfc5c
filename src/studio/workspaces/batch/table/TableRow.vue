<script setup lang="ts">
import type { BatchRow } from '@/batch/protocol'
import { t } from '@/studio/widgets/i18n'
import PuzzleSketch from './PuzzleSketch.vue'
import { figureText, labelsOf } from './labels'

defineProps<{ row: BatchRow }>()
</script>

<template>
  <div class="line" role="row">
    <span role="gridcell" class="figure muted">{{ figureText(row.index + 1) }}</span>
    <span role="gridcell" class="row">
      <PuzzleSketch :sketch="row.sketch" width="36" height="36" />
      <span class="grow">
        <span class="name truncate">{{ labelsOf(row).kind }}</span>
        <span v-if="row.isFallback" class="badge tone-warn">{{ t('batch-fallback') }}</span>
        <span v-else class="id muted truncate">{{ row.id }}</span>
      </span>
    </span>
    <span role="gridcell">{{ row.size }}</span>
    <span role="gridcell">{{ row.level ? t(`difficulty-${row.level}`) : '' }}</span>
    <span role="gridcell" class="figure">{{
      row.score === undefined ? '' : t('batch-score', { value: row.score })
    }}</span>
    <span role="gridcell" class="muted theme">{{ labelsOf(row).theme }}</span>
  </div>
</template>

<style scoped>
.line {
  position: absolute;
  inset-inline: 0;
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  border-bottom: 1px solid var(--line);
  cursor: default;
  user-select: none;
}
.line:hover,
.line[aria-selected='true'] {
  background: var(--hover);
}
.line[aria-selected='true'] {
  box-shadow: inset 3px 0 var(--accent);
}
@media (forced-colors: active) {
  .line[aria-selected='true'] {
    outline: 2px solid Highlight;
    outline-offset: -2px;
  }
}
[role='gridcell'] {
  padding: 0 var(--space-2);
}
.figure {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.name,
.id {
  display: block;
}
.name {
  font-weight: 500;
}
.id {
  font-size: var(--text-tiny);
}
.theme {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
</style>

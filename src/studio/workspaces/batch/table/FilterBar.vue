<script setup lang="ts">
import { computed } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { kinds } from '@/kinds'
import { t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import { useBatch } from '../batch-store'
import { useReview } from './review'
import { sizesIn, type Filter } from './table'

const batch = useBatch()
const review = useReview()

function choices<T extends string>(
  all: string,
  values: readonly T[],
  nameOf: (value: T) => string,
): { value: T | ''; label: string }[] {
  return [{ value: '', label: t(all) }, ...values.map((value) => ({ value, label: nameOf(value) }))]
}

const kindIds = kinds.map(({ id }) => id)
const sizes = computed(() => sizesIn(batch.rows))
const text = computed({ get: () => review.filter.text, set: (value) => change({ text: value }) })

function change(fields: Partial<Filter>): void {
  review.filter = { ...review.filter, ...fields }
}
</script>

<template>
  <div class="filters row" role="search" :aria-label="t('batch-filter')">
    <input v-model="text" type="text" :aria-label="t('batch-search')" :placeholder="t('batch-search')" />
    <SelectField
      bare
      :label="t('batch-column-kind')"
      :options="choices('batch-all-kinds', kindIds, (id) => t(`${id}-name`))"
      :model-value="review.filter.kind"
      @update:model-value="change({ kind: $event })"
    />
    <SelectField
      bare
      :label="t('batch-column-size')"
      :options="choices('batch-all-sizes', sizes, String)"
      :model-value="review.filter.size"
      @update:model-value="change({ size: $event })"
    />
    <SelectField
      bare
      :label="t('batch-column-level')"
      :options="choices('batch-all-levels', DIFFICULTIES, (level) => t(`difficulty-${level}`))"
      :model-value="review.filter.level"
      @update:model-value="change({ level: $event })"
    />
    <span class="muted count">{{
      t('batch-shown', { count: review.matching.length, total: batch.rows.length })
    }}</span>
  </div>
</template>

<style scoped>
.filters {
  flex: none;
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}
input {
  flex: 1.4;
  width: 0;
}
.count {
  min-width: 13ch;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}
</style>

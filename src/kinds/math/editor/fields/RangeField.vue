<script setup lang="ts">
import { t } from '@/studio/widgets/i18n'
import type { Range } from '../../rules/model'
import WholeField from './WholeField.vue'

defineProps<{ keptAs: string; label: string; limits: Range }>()
const range = defineModel<Range>({ required: true })
</script>

<template>
  <div class="field">
    <span class="truncate">{{ label }}</span>
    <div class="row">
      <WholeField
        :kept-as="`${keptAs}-min`"
        :value="range.min"
        :label="t('math-field-from', { field: label })"
        :limits="limits"
        @commit="(min) => (range = { ...range, min })"
      />
      <span class="muted" aria-hidden="true">–</span>
      <WholeField
        :kept-as="`${keptAs}-max`"
        :value="range.max"
        :label="t('math-field-to', { field: label })"
        :limits="limits"
        @commit="(max) => (range = { ...range, max })"
      />
    </div>
  </div>
</template>

<style scoped>
.row {
  gap: var(--space-1);
}
</style>

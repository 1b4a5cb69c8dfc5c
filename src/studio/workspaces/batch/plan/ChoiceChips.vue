<script setup lang="ts" generic="T extends string">
import { Check } from '@lucide/vue'
import { computed } from 'vue'

const props = defineProps<{
  label: string
  offered: readonly T[]
  chosen: readonly T[]
  nameOf: (value: T) => string
}>()
const emit = defineEmits<{ change: [chosen: T[]] }>()

/** A plan file may choose what the form does not offer. */
const all = computed(() => [...new Set([...props.offered, ...props.chosen])])

function toggle(value: T): void {
  emit(
    'change',
    all.value.filter((each) => props.chosen.includes(each) !== (each === value)),
  )
}
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <span>{{ label }}</span>
    <div class="chips">
      <label v-for="value in all" :key="value" class="choice-label">
        <input type="checkbox" :checked="chosen.includes(value)" @change="toggle(value)" />
        <Check v-if="chosen.includes(value)" :size="12" aria-hidden="true" />{{ nameOf(value) }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
label {
  position: relative;
  display: flex;
  gap: 3px;
  align-items: center;
  min-height: 24px;
  padding: 0 var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: 12px;
  font-size: var(--text-small);
}
label:hover {
  background: var(--hover);
}
label:has(:checked) {
  padding-left: 6px;
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent);
}
</style>

<script setup lang="ts" generic="T extends string | number">
defineProps<{
  label: string
  options: readonly { value: T; label: string }[]
  modelValue: T | undefined
  /** The label is for screen readers only. */
  bare?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: T] }>()

function indexOf({ target }: Event): number {
  return target instanceof HTMLSelectElement ? target.selectedIndex : 0
}
</script>

<template>
  <label class="field">
    <span v-if="!bare">{{ label }}</span>
    <select
      :value="modelValue"
      :aria-label="label"
      @change="emit('update:modelValue', options[indexOf($event)].value)"
    >
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </label>
</template>

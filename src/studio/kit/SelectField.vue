<script setup lang="ts" generic="T extends string | number">
defineProps<{ label: string; options: readonly { value: T; label: string }[] }>()
const model = defineModel<T | undefined>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <select v-model="model" :aria-label="label">
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </label>
</template>

<script setup lang="ts">
const { min = 0 } = defineProps<{ min?: number; max: number; label: string }>()
const model = defineModel<number>({ required: true })

function slide({ target }: Event): void {
  if (target instanceof HTMLInputElement) model.value = target.valueAsNumber
}
</script>

<template>
  <input
    type="range"
    :min="min"
    :max="max"
    :value="model"
    :aria-label="label"
    :style="{ '--filled': `${(100 * (model - min)) / (max - min || 1)}%` }"
    @input="slide"
  />
</template>

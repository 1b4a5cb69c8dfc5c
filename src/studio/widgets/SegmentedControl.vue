<script setup lang="ts" generic="T extends string | number">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly { value: T; label: string }[] }>()
const model = defineModel<T | undefined>({ required: true })
const name = useId()
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="option.value" class="choice-label">
      <input v-model="model" type="radio" :name="name" :value="option.value" />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
}
label {
  position: relative;
  flex: 1 1 auto;
  padding: 3px 6px;
  border-radius: calc(var(--radius) - 2px);
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 500;
  text-align: center;
  white-space: nowrap;
}
label:has(:checked) {
  background: var(--raised);
  box-shadow:
    var(--shadow-small),
    inset 0 0 0 1px var(--text-faint);
  color: var(--text);
}
</style>

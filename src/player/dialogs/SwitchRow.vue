<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; help: string }>()
const on = defineModel<boolean>({ required: true })
const id = useId()
</script>

<template>
  <label class="switch-row row">
    <span class="grow">
      <span :id="`${id}-name`" class="name">{{ label }}</span>
      <span :id="`${id}-help`" class="help">{{ help }}</span>
    </span>
    <input
      v-model="on"
      type="checkbox"
      role="switch"
      :aria-labelledby="`${id}-name`"
      :aria-describedby="`${id}-help`"
    />
  </label>
</template>

<style scoped>
.switch-row {
  gap: var(--space-4);
  min-height: 44px;
  cursor: pointer;
}
.name {
  display: block;
  font-weight: 550;
}
.help {
  display: block;
  color: var(--text-muted);
  font-size: 13px;
  line-height: 1.3;
}
input {
  flex: none;
  width: 44px;
  height: 26px;
  margin: 0;
  border: 2px solid var(--text-muted);
  border-radius: 13px;
  outline-offset: 2px;
  background: radial-gradient(circle, var(--text-muted) 7px, transparent 8px) 0 / 22px no-repeat;
  appearance: none;
  cursor: pointer;
  transition: background-position 0.12s;
}
input:checked {
  border-color: var(--accent);
  background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% / 22px no-repeat
    var(--accent);
}
@media (forced-colors: active) {
  input {
    width: 26px;
    appearance: auto;
  }
}
</style>

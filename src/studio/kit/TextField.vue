<script setup lang="ts">
import { ref, watch } from 'vue'

// Commits on Enter or on leaving, so that a half-typed name is never applied. Escape takes it back.
const props = defineProps<{ value: string }>()
const emit = defineEmits<{ commit: [value: string] }>()
const typed = ref(props.value)
watch(
  () => props.value,
  (value) => (typed.value = value),
)

function commit(): void {
  const value = typed.value
  // If the owner refuses the value, the old one shows again.
  typed.value = props.value
  if (value !== props.value) emit('commit', value)
}
</script>

<template>
  <input
    v-model="typed"
    type="text"
    :data-uncommitted="typed !== value || undefined"
    @blur="commit"
    @keydown.enter="commit"
    @keydown.esc="typed = value"
  />
</template>

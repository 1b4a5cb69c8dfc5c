<script setup lang="ts">
import TextField from '@/studio/widgets/TextField.vue'

// A whole number from 1. It may be left empty if `whenEmpty` says what that means.
const props = defineProps<{ keptAs: string; label: string; value: number | undefined; whenEmpty?: string }>()
const emit = defineEmits<{ change: [value: number | undefined] }>()

function commit(text: string): void {
  const digits = text.replace(/[\s.,](?=\d{3}\b)/g, '').trim()
  if (/^0*[1-9]\d{0,8}$/.test(digits)) emit('change', Number(digits))
  else if (digits === '' && props.whenEmpty !== undefined) emit('change', undefined)
}
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <TextField
      :kept-as="keptAs"
      :value="String(value ?? '')"
      inputmode="numeric"
      :placeholder="whenEmpty"
      @commit="commit"
    />
  </label>
</template>

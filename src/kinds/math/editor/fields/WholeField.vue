<script setup lang="ts">
import { message } from '@/core/messages'
import TextField from '@/studio/widgets/TextField.vue'
import { inRange, isInteger, type Range } from '../../rules/model'
import { integerFrom } from '../../rules/notation/tokens'
import { useMathBench } from '../math-bench'

// A whole number within limits. Anything else is refused with the reason, and the old number stays.
const props = defineProps<{ keptAs: string; value?: number; label: string; limits: Range }>()
const emit = defineEmits<{ commit: [value: number] }>()
const bench = useMathBench()

function commit(text: string): void {
  const value = integerFrom(text)
  if (isInteger(text.trim().replace('−', '-')) && inRange(value, props.limits)) emit('commit', value)
  else bench.notify(message('math-field-not-whole', { field: props.label, ...props.limits }), 'bad')
}
</script>

<template>
  <TextField
    :kept-as="keptAs"
    :value="String(value ?? '')"
    :aria-label="label"
    inputmode="numeric"
    @commit="commit"
  />
</template>

<style scoped>
input {
  flex: 1;
  width: 100%;
  padding-inline: 2px;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>

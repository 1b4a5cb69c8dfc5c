<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { afterPaint } from './after-paint'
import { useHalfTyping } from './half-typed'

// Commits on Enter or on leaving, so that a half-typed name is never applied. Escape takes it back.
const props = defineProps<{
  value: string
  /** Tells this field from all others, so that half-typed text comes back to it after a crash. */
  keptAs: string
}>()
const emit = defineEmits<{ commit: [value: string] }>()
const input = useTemplateRef<HTMLInputElement>('input')
const halfTyping = useHalfTyping()
const typed = ref(props.value)
/** From the first key until the text is committed or taken back, Undo is for the typing. */
const isTyping = ref(false)
watch(
  () => props.value,
  (value) => (typed.value = value),
)

watch(typed, (text, _before, onCleanup) => {
  if (text === props.value) return
  const field = props.keptAs
  const label = input.value?.ariaLabel ?? [...(input.value?.labels ?? [])].at(0)?.textContent.trim() ?? ''
  halfTyping.hold({ field, label, text }, commit)
  onCleanup(() => halfTyping.release(field))
})

onMounted(async () => {
  const recovered = halfTyping.recover(props.keptAs)
  if (recovered === undefined) return
  typed.value = recovered
  isTyping.value = true
  // A dialog or popover first takes the focus for itself.
  await afterPaint()
  input.value?.focus()
})

function takeBack(): void {
  typed.value = props.value
  isTyping.value = false
}

function commit(): void {
  const value = typed.value
  // If the owner refuses the value, the old one shows again.
  takeBack()
  if (value !== props.value) emit('commit', value)
}
</script>

<template>
  <input
    ref="input"
    v-model="typed"
    type="text"
    :data-in-history="isTyping ? undefined : ''"
    @input="isTyping = true"
    @blur="commit"
    @keydown.enter="commit"
    @keydown.esc="takeBack"
  />
</template>

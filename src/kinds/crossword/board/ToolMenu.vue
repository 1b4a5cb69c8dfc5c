<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'

// A button that opens a panel. The panel hangs from the nearest positioned ancestor, so it stays inside the board.
defineProps<{ label: string; disabled?: boolean }>()
const open = ref(false)
const root = useTemplateRef<HTMLElement>('root')
const button = useTemplateRef<HTMLElement>('button')

function toggle(): void {
  open.value = !open.value
  // Safari gives a pressed button no focus, and the panel closes by losing it.
  button.value?.focus()
}

function close(): void {
  button.value?.focus()
  open.value = false
}

function onLeave({ relatedTarget }: FocusEvent): void {
  if (!(relatedTarget instanceof Node && root.value?.contains(relatedTarget))) open.value = false
}

function onKey(event: KeyboardEvent): void {
  const steps = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (!open.value || (!steps && event.key !== 'Escape')) return
  event.preventDefault()
  event.stopPropagation()
  const buttons = [...(root.value?.querySelectorAll('button') ?? [])]
  if (steps)
    buttons.at((buttons.findIndex((each) => each === event.target) + steps) % buttons.length)?.focus()
  else close()
}
</script>

<template>
  <div ref="root" @focusout="onLeave" @keydown="onKey" @mousedown.prevent>
    <button
      ref="button"
      type="button"
      class="play-button quiet"
      :aria-label="label"
      :title="label"
      :aria-expanded="open"
      :disabled="disabled"
      @click="toggle"
    >
      <slot name="face">{{ label }}</slot>
    </button>
    <div v-if="open" class="panel" role="group" :aria-label="label"><slot :close="close" /></div>
  </div>
</template>

<style scoped>
.panel {
  position: absolute;
  z-index: 3;
  display: flex;
  flex-direction: column;
  min-width: 140px;
  padding: var(--space-1);
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--raised);
  box-shadow: var(--shadow-large);
}
[aria-expanded='true'] {
  color: var(--accent);
}
</style>

<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import type { Translate } from '@/core/messages/translator'
import ToolButton from '../game/ToolButton.vue'

defineProps<{ title: string; t: Translate }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
onMounted(() => dialog.value?.showModal())
// Closing, unlike removing, gives the focus back.
onBeforeUnmount(() => dialog.value?.close())

/** The second half of the double tap that opened it does not close it. */
function onBackdrop({ detail }: MouseEvent): void {
  if (detail < 2) emit('close')
}
</script>

<template>
  <dialog
    ref="dialog"
    class="play-dialog"
    :aria-label="title"
    @close="dialog && emit('close')"
    @mousedown.self="onBackdrop"
  >
    <div class="dialog-title row">
      <h2 class="grow">{{ title }}</h2>
      <ToolButton :icon="X" :label="t('play-close')" @press="emit('close')" />
    </div>
    <div class="dialog-body stack"><slot /></div>
  </dialog>
</template>

<style scoped>
.play-dialog {
  flex-direction: column;
  width: min(480px, 100vw);
  max-width: none;
  max-height: 92%;
  padding: 0;
  border: 1px solid transparent;
  border-radius: 16px;
  background: var(--surface);
  box-shadow: var(--shadow-large);
  color: var(--text);
  font-size: 15px;
}
.play-dialog[open] {
  display: flex;
}
.play-dialog::backdrop {
  background: var(--scrim);
}
.dialog-title {
  padding: var(--space-2) var(--space-2) 0 20px;
}
h2 {
  font-size: 18px;
  font-weight: 650;
}
.dialog-body {
  padding: var(--space-2) 20px 20px;
  overflow: auto;
}
/* On a phone it rises from the bottom, under the thumb. */
@media (width <= 480px) {
  .play-dialog {
    margin-bottom: 0;
    border-radius: 16px 16px 0 0;
  }
}
</style>

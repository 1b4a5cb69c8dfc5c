<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'

defineProps<{ title: string }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
onMounted(() => {
  dialog.value?.showModal()
  if (!dialog.value?.scrollTop) return
  // Its first control is far down, and reading starts at the top.
  dialog.value.focus()
  dialog.value.scrollTop = 0
})
// Only a dialog that is closed, and not merely removed, gives the focus back to what opened it.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog ref="dialog" class="dialog stack" :aria-label="title" @close="emit('close')">
    <h2>{{ title }}</h2>
    <slot />
    <div class="actions row"><slot name="actions" /></div>
  </dialog>
</template>

<style scoped>
.actions {
  flex-wrap: wrap;
  justify-content: flex-end;
  margin-top: var(--space-2);
}
</style>

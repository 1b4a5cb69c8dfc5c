<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'

defineProps<{ title: string }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
onMounted(() => dialog.value?.showModal())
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
  justify-content: flex-end;
  margin-top: var(--space-2);
}
</style>

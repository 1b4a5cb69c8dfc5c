<script setup lang="ts">
import type { Translate } from '@/core/messages/translator'
import TapGuard from '../game/TapGuard.vue'
import PlayDialog from './PlayDialog.vue'

// Asks before a game is lost.
defineProps<{ title: string; text: string; action: string; t: Translate }>()
const emit = defineEmits<{ confirm: []; close: [] }>()
</script>

<template>
  <PlayDialog :title="title" :t="t" @close="emit('close')">
    <p>{{ text }}</p>
    <TapGuard class="answers">
      <button type="button" class="play-button" @click="emit('close')">{{ t('play-keep') }}</button>
      <button type="button" class="play-button primary" @click="emit('confirm')">{{ action }}</button>
    </TapGuard>
  </PlayDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
.answers {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
.answers button {
  padding: var(--space-1) var(--space-2);
  line-height: 1.15;
}
</style>

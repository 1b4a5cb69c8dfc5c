<script setup lang="ts">
import { computed } from 'vue'
import type { Logic } from '@/core/kind/logic'
import { t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import { useAnyWorkbench } from '../provide-workbench'

const props = defineProps<{ logic: Logic }>()
const { conflict, compiled, revealed } = useAnyWorkbench()
const found = computed(() => (conflict.pending.value ? undefined : conflict.answer.value))
const sentences = computed(() => {
  const puzzle = compiled.value.candidate?.puzzle
  return puzzle && found.value ? props.logic.narrate(puzzle, found.value.explanation, t) : []
})
</script>

<template>
  <p v-if="conflict.pending.value" class="muted">{{ t('offers-searching') }}</p>
  <section v-else-if="found" class="field" :aria-label="t('conflict')">
    <h3 class="section-title">{{ t('conflict') }}</h3>
    <p class="muted">{{ t('conflict-summary', { count: found.parts.length }) }}</p>
    <ul>
      <li v-for="({ message, place }, index) in found.parts" :key="index">
        <button type="button" class="entry" @click="revealed = place && { ...place }">
          <ToneIcon tone="bad" />{{ t(message) }}
        </button>
      </li>
    </ul>
    <details v-if="sentences.length > 0" :open="sentences.length <= 6">
      <summary class="link">{{ t('conflict-steps', { count: sentences.length }) }}</summary>
      <ol>
        <li v-for="(sentence, index) in sentences" :key="index">{{ sentence }}</li>
      </ol>
    </details>
  </section>
</template>

<style scoped>
ol {
  padding-left: var(--space-5);
  font-size: var(--text-small);
  list-style: decimal;
}
ol li {
  margin-top: var(--space-1);
}
</style>

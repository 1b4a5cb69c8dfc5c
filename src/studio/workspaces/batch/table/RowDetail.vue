<script setup lang="ts">
import { PencilRuler } from '@lucide/vue'
import { computed } from 'vue'
import { kindNamed } from '@/documents/kind-lookup'
import { kinds } from '@/kinds'
import { editorOf } from '@/studio/kind-editors'
import { t } from '@/studio/widgets/i18n'
import { useBatch } from '../batch-store'
import { openRow } from './opening'
import PuzzleSketch from './PuzzleSketch.vue'

const batch = useBatch()
const lines = computed(() => {
  const { entry } = batch
  return (
    (entry && editorOf(kindNamed(kinds, entry.puzzle.kind)).linesOf?.(entry.puzzle, entry.solution)) ?? []
  )
})
</script>

<template>
  <section class="detail stack" tabindex="0" :aria-label="t('batch-selected')">
    <template v-if="batch.selected">
      <PuzzleSketch class="sketch" :sketch="batch.selected.sketch" height="120" />
      <button type="button" class="button" @click="openRow(batch.selected)">
        <PencilRuler :size="15" aria-hidden="true" />{{ t('batch-open') }}
      </button>
      <p v-if="batch.entry?.fallback" class="callout tone-warn">
        {{ t('batch-borrowed', { source: batch.entry.fallback.source }) }}
      </p>
      <dl v-if="batch.entry?.recipe" class="figures">
        <div>
          <dt>{{ t('tune-seed') }}</dt>
          <dd>{{ batch.entry.recipe.seed }}</dd>
        </div>
      </dl>
      <ul>
        <li v-for="(line, index) in lines" :key="index" class="entry">{{ line }}</li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.detail {
  padding: var(--space-3);
  overflow: auto;
  border-left: 1px solid var(--line);
}
.sketch {
  width: 100%;
  margin-top: var(--space-1);
}
dd {
  overflow-wrap: anywhere;
}
.entry {
  padding: 2px 0;
}
</style>

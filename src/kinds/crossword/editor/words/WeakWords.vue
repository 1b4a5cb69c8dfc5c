<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import { isLocked } from '../../rules/edits'
import { nameOf } from '../../rules/entries/entry-name'
import { answerOf } from '../../rules/entries/numbering'
import { useCrosswordBench } from '../crossword-bench'
import ScoreBar from './ScoreBar.vue'

const SHOWN = 12

const { draft, entries, entry: selected, facts, selectEntry } = useCrosswordBench()

/** Locked entries are the author's choice. A word that no list holds comes first: it may be a slip. */
const weakest = computed(() =>
  entries.value
    .filter(({ cells }) => !cells.every((cell) => isLocked(draft.value, cell)))
    .flatMap((entry) => {
      const known = facts.answer.value?.get(answerOf(draft.value.grid, entry) ?? '')
      return known ? { ...known, entry } : []
    })
    .sort((a, b) => (a.score ?? -1) - (b.score ?? -1))
    .slice(0, SHOWN),
)
</script>

<template>
  <section v-if="weakest.length > 0" :aria-label="t('crossword-weakest')">
    <h3 class="section-title">{{ t('crossword-weakest') }}</h3>
    <button
      v-for="({ entry, answer, score }, index) in weakest"
      :key="index"
      type="button"
      class="row"
      :aria-current="entry === selected"
      @click="selectEntry(entry)"
    >
      <code class="grow truncate">{{ answer }}</code>
      <span class="muted">{{ t(nameOf(entry)) }}</span>
      <ScoreBar v-if="score !== undefined" :score="score" />
      <span v-else class="badge tone-warn">{{ t('crossword-unlisted') }}</span>
    </button>
  </section>
</template>

<style scoped>
h3 {
  padding: var(--space-3) var(--space-3) var(--space-1);
}
button {
  width: 100%;
  padding: 2px var(--space-3);
}
button:hover,
[aria-current='true'] {
  background: var(--accent-soft);
}
code {
  font: 500 var(--text-normal) / 20px var(--font-code);
}
</style>

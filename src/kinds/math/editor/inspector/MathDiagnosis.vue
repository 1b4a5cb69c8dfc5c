<script setup lang="ts">
import { computed } from 'vue'
import { outcomeOf } from '@/core/kind/logic'
import { useAdvice } from '@/studio/workbench/advice'
import { t } from '@/studio/widgets/i18n'
import MathGrid from '../../board/MathGrid.vue'
import { plainRibbons } from '../../board/ribbons'
import type { Certainty } from '../../engine/review/certain'
import type { BoardWorth } from '../../engine/review/worth'
import type { MathTasks } from '../../engine/tasks'
import { toDraft, type MathDraft } from '../../rules/draft'
import { fillGrid, holesOf } from '../../rules/model'
import { facesOf } from '../board/faces'
import { certainLayer } from '../board/layers'
import { useMathBench } from '../math-bench'
import WorthList from './WorthList.vue'

const bench = useMathBench()
const { count, puzzle } = bench
const counted = computed(() => count.answer.value?.result)
const isUnique = computed(() => counted.value !== undefined && outcomeOf(counted.value) === 'unique')

const certainty = useAdvice<MathTasks, Certainty | undefined, MathDraft>(
  bench,
  () => (counted.value && counted.value.found > 1 ? 'certain' : undefined),
  (call, draft, signal) => call('certain', { draft }, signal),
)
const worth = useAdvice<MathTasks, BoardWorth | undefined, MathDraft>(
  bench,
  () => (isUnique.value ? 'worth' : undefined),
  (call, draft, signal) => call('worth', { draft }, signal),
)

const failure = computed(() => certainty.failure.value ?? worth.failure.value)
const shared = computed(() => {
  if (!certainty.answer.value || certainty.pending.value) return undefined
  const { certain, undecided } = certainty.answer.value
  const { grid } = puzzle.value
  const draft = toDraft({ puzzle: puzzle.value, solution: fillGrid(grid, certain) })
  return {
    title: t('math-certain', { count: certain.length, total: holesOf(grid).length }),
    faces: facesOf(draft, [certainLayer(certain)], t),
    undecided: undecided.length,
  }
})
</script>

<template>
  <p v-if="failure" class="callout tone-bad" role="alert">{{ t(failure) }}</p>
  <details v-if="shared">
    <summary class="section-title">{{ shared.title }}</summary>
    <MathGrid
      class="certain"
      :faces="shared.faces"
      :ribbons="plainRibbons(puzzle.grid)"
      :label="shared.title"
    />
    <p v-if="shared.undecided > 0" class="muted">
      {{ t('math-certain-undecided', { count: shared.undecided }) }}
    </p>
  </details>
  <template v-if="isUnique">
    <details v-for="part in ['givens', 'equations'] as const" :key="part" :open="part === 'givens'">
      <summary class="section-title">{{ t(`math-worth-${part}`) }}</summary>
      <WorthList
        v-if="worth.answer.value"
        :class="{ stale: worth.pending.value }"
        :parts="worth.answer.value[part]"
        :label="t(`math-worth-${part}`)"
        @choose="(cells) => (bench.revealed.value = { type: 'cells', cells })"
      />
      <p v-else class="muted">{{ t('checking') }}</p>
    </details>
  </template>
</template>

<style scoped>
.certain {
  --largest-tile: 48px;
  width: 100%;
  max-height: 270px;
  margin-top: var(--space-1);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { outcomeOf } from '@/core/kind/logic'
import { useAdvice } from '@/studio/workbench/advice'
import { t } from '@/studio/widgets/i18n'
import type { reviewTasks } from '../../engine/review'
import { intendedOf, type RiddleDraft } from '../../rules/draft'
import { falseClues } from '../../rules/intended'
import { entitiesOf, entityOf, type Entity, type RiddleSolution } from '../../rules/model'
import { useRiddleBench } from '../riddle-bench'
import RiddleSolutionView from './RiddleSolution.vue'

const bench = useRiddleBench()
const { count, draft, source } = bench
const riddle = computed(() => source.value.riddle)
const counted = computed(() => (count.pending.value ? undefined : count.answer.value?.result))

const certain = useAdvice<typeof reviewTasks, [Entity, number][], RiddleDraft>(
  bench,
  () => (counted.value && counted.value.found > 1 ? 'certain' : undefined),
  (call, asked, signal) => call('certain', asked, signal),
)
const shared = computed(() => {
  if (!riddle.value || !certain.answer.value || certain.pending.value) return undefined
  const { categories, positions } = riddle.value
  const places = new Map(certain.answer.value)
  const rows = categories.map(({ name, items }): [string, string[]] => [
    name,
    Array.from(
      { length: positions },
      (_, at) => items.find((item) => places.get(entityOf(name, item)) === at + 1) ?? t('zebra-certain-open'),
    ),
  ])
  return { solution: Object.fromEntries(rows), count: places.size, total: entitiesOf(categories).length }
})

const intended = computed(() => riddle.value && intendedOf(draft.value, riddle.value))
const untrue = computed(() =>
  riddle.value && intended.value ? falseClues(riddle.value, intended.value) : [],
)
/** The one solution, while it is not the intended one. */
const adoptable = computed(() =>
  counted.value && outcomeOf(counted.value) === 'unique' && (!intended.value || untrue.value.length > 0)
    ? counted.value.solutions[0]
    : undefined,
)

function intend(solution: RiddleSolution | undefined): void {
  bench.edit({ ...draft.value, intended: solution })
}
</script>

<template>
  <div v-if="untrue.length > 0" class="callout tone-warn">
    <p>
      {{
        t('zebra-intended-false', {
          count: untrue.length,
          clues: untrue.map((index) => index + 1).join(', '),
        })
      }}
    </p>
    <button type="button" class="link" @click="intend(undefined)">{{ t('zebra-intended-forget') }}</button>
  </div>
  <button
    v-if="adoptable"
    type="button"
    class="link"
    :title="t('zebra-intended-help')"
    @click="intend(adoptable)"
  >
    {{ t('zebra-intended-adopt') }}
  </button>
  <details v-if="shared && riddle">
    <summary class="section-title">
      {{ t('zebra-certain', { count: shared.count, total: shared.total }) }}
    </summary>
    <RiddleSolutionView :puzzle="riddle" :solution="shared.solution" />
  </details>
</template>

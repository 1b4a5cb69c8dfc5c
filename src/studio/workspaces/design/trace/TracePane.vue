<script setup lang="ts">
import { ChevronLeft, ChevronRight, SkipBack, SkipForward, Table2 } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Logic, Step } from '@/core/kind/logic'
import { isError } from '@/core/messages/problem'
import ChartFigure from '@/studio/widgets/charts/ChartFigure.vue'
import { useTimedFading } from '@/studio/widgets/fading'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import RangeSlider from '@/studio/widgets/RangeSlider.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import { useAnyWorkbench } from '../provide-workbench'
import StepCard from './StepCard.vue'
import { AXIS_WIDTH, traceChart } from './trace-chart'

const props = defineProps<{ kind: string; logic: Logic }>()
const { trace, step, compiled } = useAnyWorkbench()
const fading = useTimedFading(() => trace.pending.value)
const asTable = ref(false)

const steps = computed(() => trace.answer.value?.result.steps ?? [])
const stalls = computed(() => trace.answer.value?.result.signals.stalls ?? 0)
const sentence = computed(() => {
  const [traced, index] = [trace.answer.value, step.value - 1]
  if (!traced || index < 0) return undefined
  const { puzzle, result } = traced
  return (
    props.logic.narrateStep?.(puzzle, result.steps[index], t) ?? props.logic.narrate(puzzle, result, t)[index]
  )
})

/** Versions are counted between half-typed lines, which would otherwise each be the previous one. */
const versions = shallowRef<(readonly Step[])[]>([])
watch(
  [steps, trace.pending],
  ([current, pending]) => {
    if (pending || compiled.value.problems.some(isError) || current === versions.value.at(0)) return
    versions.value = [current, ...versions.value.slice(0, 1)]
  },
  { immediate: true },
)
const previous = computed(() => versions.value.find((version) => version !== steps.value) ?? [])

const config = computed(() =>
  traceChart(steps.value, previous.value, step.value, (picked) => (step.value = picked)),
)
const columns = computed(() =>
  ['step', 'technique', 'moves', 'stall', 'previous'].map((name) => t(`trace-column-${name}`)),
)
const rows = computed(() =>
  steps.value.map(({ technique, moves, stall }, index) => [
    index + 1,
    t(`${props.kind}-technique-${technique}`),
    moves,
    t(stall ? 'yes' : 'no'),
    previous.value.at(index)?.moves ?? '',
  ]),
)
const position = computed(() => t('trace-position', { step: step.value, total: steps.value.length }))
</script>

<template>
  <StudioPane :title="t('trace')">
    <template #actions>
      <span class="legend muted"><i class="bar system-colors" />{{ t('trace-column-moves') }}</span>
      <span v-if="previous.length > 0" class="legend muted"
        ><i class="dashes" />{{ t('trace-column-previous') }}</span
      >
      <span class="legend muted"
        ><i class="triangle system-colors" />{{ t('trace-stalls', { count: stalls }) }}</span
      >
      <IconButton
        :icon="Table2"
        :label="t('chart-as-table')"
        :aria-pressed="asTable"
        @click="asTable = !asTable"
      />
      <div class="transport">
        <IconButton :icon="SkipBack" :label="t('trace-first')" @click="step = 0" />
        <IconButton :icon="ChevronLeft" :label="t('command-previous-step')" @click="step--" />
        <span class="position">{{ position }}</span>
        <IconButton :icon="ChevronRight" :label="t('command-next-step')" @click="step++" />
        <IconButton :icon="SkipForward" :label="t('trace-last')" @click="step = steps.length" />
      </div>
    </template>
    <div class="trace" :class="{ stale: trace.pending.value }" :style="fading">
      <div class="plot">
        <ChartFigure
          class="grow"
          :label="t('trace-chart', { steps: steps.length, stalls })"
          :config="config"
          :columns="columns"
          :rows="rows"
          :as-table="asTable"
        />
        <RangeSlider
          v-model="step"
          :max="steps.length"
          :label="t('trace-scrubber')"
          :aria-valuetext="position"
          :style="{ marginLeft: `${AXIS_WIDTH - 6}px` }"
        />
      </div>
      <StepCard v-model="step" :kind="kind" :explanation="trace.answer.value?.result" :sentence="sentence" />
    </div>
  </StudioPane>
</template>

<style scoped>
.trace {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  grid-template-columns: minmax(0, 54fr) minmax(0, 46fr);
  height: 100%;
}
.plot {
  display: flex;
  flex-direction: column;
  padding: var(--space-1) var(--space-3) var(--space-2) var(--space-1);
}
.plot input {
  margin-right: -6px;
}
.transport,
.legend {
  display: flex;
  align-items: center;
  white-space: nowrap;
}
.position {
  min-width: 96px;
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
  text-align: center;
}
.legend {
  min-width: 0;
  overflow: hidden;
  gap: 5px;
  margin-right: var(--space-1);
}
@media (width < 1200px) {
  .legend:not(:has(.triangle)) {
    display: none;
  }
}
.legend i {
  flex: none;
  width: 9px;
  height: 9px;
}
.bar {
  border-radius: 2px;
  background: var(--chart-plain);
}
.legend .dashes {
  width: 14px;
  height: 0;
  border-top: 1.5px dashed;
}
.triangle {
  background: var(--warn);
  clip-path: polygon(0 10%, 100% 10%, 50% 100%);
}
@media (width < 700px) {
  .trace {
    grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>

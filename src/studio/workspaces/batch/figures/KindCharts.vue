<script setup lang="ts">
import { computed, ref } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import type { BatchRow } from '@/batch/protocol'
import { t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import BarChart from './BarChart.vue'
import { histogramOf, type Bars } from '../table/table'
import { signalName } from '../table/labels'

const props = defineProps<{ kind: string; rows: readonly BatchRow[] }>()
const chosen = ref<string>()

const levels = computed((): Bars =>
  DIFFICULTIES.map((level) => [
    t(`difficulty-${level}`),
    props.rows.filter((row) => row.level === level).length,
  ]),
)
const scores = computed(() => histogramOf(props.rows.flatMap(({ score }) => score ?? [])))
const signals = computed(() =>
  Object.keys(props.rows[0].signals).map((value) => ({ value, label: signalName(props.kind, value) })),
)
const signal = computed(
  () => signals.value.find(({ value }) => value === chosen.value) ?? signals.value.at(0),
)

function barsOf(name: string): Bars {
  return histogramOf(props.rows.flatMap((row) => (name in row.signals ? row.signals[name] : [])))
}
</script>

<template>
  <section :aria-label="t(`${kind}-name`)">
    <div class="row">
      <h3 class="section-title">{{ t(`${kind}-name`) }}</h3>
      <span class="muted">{{ t('batch-puzzles', { count: rows.length }) }}</span>
    </div>
    <div class="charts">
      <BarChart :title="t('batch-column-level')" :bars="levels" />
      <BarChart :title="t('lab-score')" :bars="scores" />
      <BarChart v-if="signal" :title="signal.label" :bars="barsOf(signal.value)">
        <SelectField
          bare
          :label="t('batch-measure')"
          :options="signals"
          :model-value="signal.value"
          @update:model-value="chosen = $event"
        />
      </BarChart>
    </div>
  </section>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: var(--space-2);
  margin-top: 6px;
}
</style>

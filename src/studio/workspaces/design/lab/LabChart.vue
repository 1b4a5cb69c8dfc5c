<script setup lang="ts">
import { Table2 } from '@lucide/vue'
import type { ChartConfiguration } from 'chart.js'
import { computed, ref } from 'vue'
import ChartFigure from '@/studio/widgets/charts/ChartFigure.vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { designTokens } from '@/studio/widgets/theme'
import type { Slot } from './lab-store'
import type { Bar, Bucket } from './tallies'

const props = defineProps<{
  title: string
  slots: readonly Slot[]
  buckets: readonly Bucket[]
  sideways?: boolean
}>()
const emit = defineEmits<{ open: [bar: Bar] }>()
const asTable = ref(false)

const config = computed((): ChartConfiguration<'bar'> => {
  const token = designTokens()
  const labelAxis = {
    type: 'category',
    grid: { display: false },
    ticks: { autoSkip: !props.sideways, autoSkipPadding: 10, maxRotation: 0 },
  } as const
  const valueAxis = {
    type: 'linear',
    border: { display: false },
    ticks: { precision: 0, maxTicksLimit: 5 },
  } as const
  return {
    type: 'bar',
    data: {
      labels: props.buckets.map(({ label }) => label),
      datasets: props.slots.map((slot, run) => ({
        label: t(`lab-slot-${slot}`),
        data: props.buckets.map(({ bars }) => bars[run].value),
        // Solid against hollow, so that the two runs differ by more than colour.
        backgroundColor: token(slot === 'a' ? 'accent' : 'warn-soft'),
        borderColor: token('chart-stall'),
        borderWidth: slot === 'a' ? 0 : 1.5,
        borderRadius: 2,
        maxBarThickness: 36,
      })),
    },
    options: {
      indexAxis: props.sideways ? 'y' : 'x',
      scales: props.sideways ? { x: valueAxis, y: labelAxis } : { x: labelAxis, y: valueAxis },
      onHover: (_event, elements, chart) =>
        (chart.canvas.style.cursor = elements.length > 0 ? 'pointer' : ''),
      onClick: (_event, elements) => {
        const element = elements.at(0)
        if (element) emit('open', props.buckets[element.index].bars[element.datasetIndex])
      },
    },
  }
})
</script>

<template>
  <section class="chart" :aria-label="title">
    <div class="row">
      <h3 class="section-title grow truncate">{{ title }}</h3>
      <IconButton
        :icon="Table2"
        :label="t('chart-as-table')"
        :aria-pressed="asTable"
        @click="asTable = !asTable"
      />
    </div>
    <ChartFigure
      v-if="buckets.length > 0"
      class="grow"
      :label="title"
      :config="config"
      :columns="[title, ...slots.map((slot) => t(`lab-slot-${slot}`))]"
      :rows="buckets.map(({ label, bars }) => [label, ...bars.map(({ value }) => value)])"
      :as-table="asTable"
    >
      <template #cell="{ value, row, column }">
        <button
          v-if="asTable && column > 0 && value"
          type="button"
          class="link"
          :title="t('lab-open')"
          @click="emit('open', buckets[row].bars[column - 1])"
        >
          {{ value }}
        </button>
        <template v-else>{{ value }}</template>
      </template>
    </ChartFigure>
    <p v-else class="muted">{{ t('snapshot-nothing') }}</p>
  </section>
</template>

<style scoped>
.chart {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: var(--space-1) var(--space-2) var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
}
</style>

<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { computed } from 'vue'
import { steady } from '@/player/kit/steady'
import ChartFigure from '@/studio/widgets/charts/ChartFigure.vue'
import { t } from '@/studio/widgets/i18n'
import { designTokens } from '@/studio/widgets/theme'

export interface Band {
  readonly label: string
  readonly count: number
  /** The selected entry is in it. */
  readonly current: boolean
}

const props = defineProps<{ label: string; heading: string; bands: readonly Band[]; asTable: boolean }>()
const emit = defineEmits<{ pick: [band: number] }>()

/** Most edits change no bar, and then the chart is not drawn again. */
const shown = steady(() => props.bands)

const config = computed((): ChartConfiguration<'bar' | 'line'> => {
  const token = designTokens()
  return {
    type: 'bar',
    data: {
      labels: shown.value.map(({ label }) => label),
      datasets: [
        {
          data: shown.value.map(({ count }) => count),
          backgroundColor: shown.value.map(({ current }) => token(current ? 'accent' : 'chart-plain')),
          hoverBackgroundColor: token('accent'),
          borderRadius: 2,
          categoryPercentage: 0.9,
          maxBarThickness: 28,
        },
      ],
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      onClick: (_event, elements) => {
        if (elements.length > 0) emit('pick', elements[0].index)
      },
      scales: {
        x: {
          grid: { display: false },
          ticks: {
            color: token('text-muted'),
            font: ({ index }) => ({ weight: shown.value.at(index)?.current ? 800 : 400 }),
            maxRotation: 0,
            padding: 0,
            autoSkipPadding: 4,
          },
        },
        y: {
          beginAtZero: true,
          border: { display: false },
          grid: { color: token('line'), drawTicks: false },
          ticks: { color: token('text-muted'), maxTicksLimit: 4, padding: 5, precision: 0 },
        },
      },
      plugins: { tooltip: { displayColors: false } },
    },
  }
})
</script>

<template>
  <p v-if="bands.every(({ count }) => count === 0)" class="chart muted">{{ t('crossword-chart-empty') }}</p>
  <ChartFigure
    v-else
    class="chart"
    :label="label"
    :config="config"
    :columns="[heading, t('crossword-chart-words')]"
    :rows="bands.map((band) => [band.label, band.count])"
    :as-table="asTable"
  >
    <template #cell="{ value, row, column }">
      <button
        v-if="asTable && column > 0 && value"
        type="button"
        class="link"
        :title="t('crossword-chart-visit')"
        :aria-current="bands[row].current"
        @click="emit('pick', row)"
      >
        {{ value }}
      </button>
      <template v-else>{{ value }}</template>
    </template>
  </ChartFigure>
</template>

<style scoped>
.chart {
  height: calc(100% - var(--space-3));
  margin: var(--space-2) var(--space-2) 0;
}
p {
  display: grid;
  place-items: center;
}
</style>

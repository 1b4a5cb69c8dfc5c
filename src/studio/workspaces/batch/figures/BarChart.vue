<script setup lang="ts">
import { Table2 } from '@lucide/vue'
import type { ChartConfiguration } from 'chart.js'
import { computed, ref } from 'vue'
import ChartFigure from '@/studio/widgets/charts/ChartFigure.vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { designTokens } from '@/studio/widgets/theme'
import type { Bars } from '../table/table'

// The slot may take the place of the heading.
const props = defineProps<{ title: string; bars: Bars }>()
const asTable = ref(false)

const config = computed((): ChartConfiguration<'bar'> => ({
  type: 'bar',
  data: {
    labels: props.bars.map(([label]) => label),
    datasets: [
      {
        label: t('puzzles'),
        data: props.bars.map(([, count]) => count),
        backgroundColor: designTokens()('accent'),
        borderRadius: 2,
        categoryPercentage: 0.95,
        maxBarThickness: 36,
      },
    ],
  },
  options: {
    scales: {
      x: { type: 'category', grid: { display: false }, ticks: { maxRotation: 0 } },
      y: { type: 'linear', border: { display: false }, ticks: { precision: 0, maxTicksLimit: 4 } },
    },
  },
}))
</script>

<template>
  <div class="histogram">
    <div class="row">
      <slot
        ><h4 class="muted grow truncate">{{ title }}</h4></slot
      >
      <IconButton
        :icon="Table2"
        :label="t('chart-as-table')"
        :aria-pressed="asTable"
        @click="asTable = !asTable"
      />
    </div>
    <ChartFigure
      class="bars"
      :label="title"
      :config="config"
      :columns="[title, t('puzzles')]"
      :rows="bars"
      :as-table="asTable"
    />
  </div>
</template>

<style scoped>
.histogram {
  min-width: 0;
  padding: 6px var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
}
h4 {
  margin: 0 var(--space-1);
  font-weight: 500;
}
.bars {
  height: 128px;
  margin-top: var(--space-1);
}
</style>

<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { computed, ref } from 'vue'
import type { Signals } from '@/core/kind/logic'
import { countVerdict } from '@/core/gates/verdict'
import type { ProjectPuzzle, Snapshot } from '@/documents/project'
import { editorOf } from '@/studio/kind-editors'
import ChartFigure from '@/studio/widgets/charts/ChartFigure.vue'
import { t } from '@/studio/widgets/i18n'
import ModalDialog from '@/studio/widgets/ModalDialog.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import { designTokens } from '@/studio/widgets/theme'
import { useAnalysis } from '../analysis'
import { compiledOf, kindOf } from '@/studio/project/puzzles'
import { linesOnlyIn } from './line-difference'

const props = defineProps<{ puzzle: ProjectPuzzle; snapshot: Snapshot }>()
const emit = defineEmits<{ close: [] }>()
const kind = kindOf(props.puzzle)
const editor = editorOf(kind)

const versions = computed(() => [
  { name: t('snapshot-now'), draft: props.puzzle.draft },
  ...(props.puzzle.snapshots ?? []),
])
const options = computed(() => versions.value.map(({ name }, value) => ({ value, label: name })))
const chosen = ref([versions.value.indexOf(props.snapshot), 0])
const names = computed(() => chosen.value.map((index) => options.value[index].label))

const sides = [0, 1].map((side) => {
  const puzzle = computed(() => ({ ...props.puzzle, draft: versions.value[chosen.value[side]].draft }))
  const { count, trace, gateRun } = useAnalysis(puzzle)
  return computed(() => {
    const published = gateRun.answer.value
    const compiled = compiledOf(puzzle.value).candidate?.puzzle
    return {
      count: count.answer.value?.result,
      rating: published?.type === 'published' ? published.proven.evidence : trace.answer.value?.result,
      moves: trace.answer.value?.result.steps.map(({ moves }) => moves) ?? [],
      lines: (compiled && editor.linesOf?.(compiled)) ?? [],
    }
  })
})

const figures = computed(() => {
  const both = sides.map(({ value }) => value)
  const signals: Signals = { ...both[0].rating?.signals, ...both[1].rating?.signals }
  const number = (value: number | undefined): string => (value === undefined ? '' : t('number', { value }))
  return [
    ...(kind.logic
      ? [[t('tab-solutions'), ...both.map(({ count }) => (count ? t(countVerdict(count).text) : ''))]]
      : []),
    [t('tab-grade'), ...both.map(({ rating }) => (rating?.grade ? t(`difficulty-${rating.grade}`) : ''))],
    [t('lab-score'), ...both.map(({ rating }) => number(rating?.grade ? rating.score : undefined))],
    ...Object.keys(signals).map((name) => [
      t(`${kind.id}-signal-${name}`),
      ...both.map(({ rating }) => number(rating?.signals[name])),
    ]),
  ]
})
const differences = computed(() =>
  sides.map(({ value }, side) => linesOnlyIn(value.lines, sides[1 - side].value.lines)),
)

const curves = computed(() =>
  Array.from({ length: Math.max(...sides.map(({ value }) => value.moves.length)) }, (_, index) => [
    index + 1,
    ...sides.map(({ value }) => value.moves.at(index) ?? ''),
  ]),
)
const config = computed((): ChartConfiguration<'line'> => {
  const token = designTokens()
  const datasets = sides.map(({ value }, side) => ({
    label: names.value[side],
    data: value.moves,
    borderColor: token(side === 0 ? 'chart-stall' : 'accent'),
    borderDash: side === 0 ? [4, 3] : [],
    borderWidth: 2,
    pointRadius: 0,
  }))
  return {
    type: 'line',
    data: { labels: curves.value.map(([step]) => step), datasets },
    options: {
      scales: {
        x: { grid: { display: false }, ticks: { maxTicksLimit: 10 } },
        y: { min: 0, ticks: { precision: 0 } },
      },
    },
  }
})
</script>

<template>
  <ModalDialog class="comparison" :title="t('snapshot-comparison')" @close="emit('close')">
    <div class="pair">
      <SelectField v-model="chosen[0]" :label="t('snapshot-first')" :options="options" />
      <SelectField v-model="chosen[1]" :label="t('snapshot-second')" :options="options" />
    </div>
    <ChartFigure
      v-if="curves.length > 0"
      class="curves"
      :label="t('trace-column-moves')"
      :config="config"
      :columns="[t('trace-column-step'), ...names]"
      :rows="curves"
    />
    <div class="evidence stack" tabindex="0">
      <div v-if="editor.linesOf" class="pair">
        <section v-for="(lines, side) in differences" :key="side">
          <h3 class="section-title">{{ t('snapshot-only-in', { name: names[side] }) }}</h3>
          <p v-if="lines.length === 0" class="muted">{{ t('snapshot-nothing') }}</p>
          <p v-for="(line, index) in lines" :key="index" class="line">{{ line }}</p>
        </section>
      </div>
      <table class="data-table" :aria-label="t('grade-signals')">
        <thead>
          <tr>
            <td />
            <th v-for="(name, side) in names" :key="side" scope="col">{{ name }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[name, first, second] in figures" :key="name" :class="{ differs: first !== second }">
            <th scope="row">{{ name }}</th>
            <td>{{ first }}</td>
            <td>{{ second }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <template #actions
      ><button type="button" class="button" @click="emit('close')">{{ t('close') }}</button></template
    >
  </ModalDialog>
</template>

<style scoped>
.comparison {
  width: min(720px, 90vw);
  max-height: 90vh;
}
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
}
.curves {
  flex: none;
  height: 130px;
}
.evidence {
  overflow: auto;
}
.line {
  margin-top: 2px;
  font-size: var(--text-small);
}
tbody th {
  color: var(--text-muted);
  font-weight: 400;
}
.differs td {
  font-weight: 600;
}
</style>

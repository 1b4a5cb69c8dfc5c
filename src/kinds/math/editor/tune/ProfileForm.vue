<script setup lang="ts">
import { computed } from 'vue'
import { cellsOf } from '@/core/grid/cells'
import { t } from '@/studio/widgets/i18n'
import RangeSlider from '@/studio/widgets/RangeSlider.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import { holesOf, isNumberCell, isOperator, OPERATORS } from '../../rules/model'
import {
  MAX_GENERATED_VALUE,
  MAX_PROFILE_STEPS,
  PROFILE_RUNGS,
  settingsOf,
  withDefaultProfile,
  withProfile,
  type Profile,
} from '../../rules/params'
import { useMathBench } from '../math-bench'
import { OPERATOR_NAMES } from '../fields/operator-names'
import RangeField from '../fields/RangeField.vue'

const SLIDER_RANGE = 10
const STEPS = { min: 0, max: MAX_PROFILE_STEPS }

const bench = useMathBench()
const { params, count } = bench
const settings = computed(() => settingsOf(params.value))
const profile = computed(() => settings.value.profile)
const title = computed(() => t('math-profile', { level: t(`difficulty-${params.value.difficulty}`) }))
const rungs = computed(() => PROFILE_RUNGS.map((value) => ({ value, label: t(`math-rung-${value}`) })))

function change(changes: Partial<Profile>): void {
  bench.setParams(withProfile(params.value, changes))
}

function share(part: number, whole: number): string {
  return part > 0 ? t('percent', { value: (100 * part) / whole }) : '–'
}

/** Each with the share that the profile asks for, and the share on the board. */
const sliders = computed(() => {
  const { weights, holeRatio } = profile.value
  const { operators } = settings.value
  const grid = count.answer.value?.puzzle.grid ?? []
  const total = operators.reduce((sum, operator) => sum + weights[operator], 0)
  const signs = grid.flat().filter(isOperator)
  return [
    ...OPERATORS.map((operator) => ({
      name: t(OPERATOR_NAMES[operator]),
      value: weights[operator],
      unused: !operators.includes(operator),
      max: Math.max(SLIDER_RANGE, ...Object.values(weights)),
      asked: share(operators.includes(operator) ? weights[operator] : 0, total),
      got: share(signs.filter((sign) => sign === operator).length, signs.length),
      set: (weight: number) => change({ weights: { ...weights, [operator]: weight } }),
    })),
    {
      name: t('math-profile-holes'),
      value: Math.round(100 * holeRatio),
      unused: false,
      max: 100,
      asked: share(holeRatio, 1),
      got: share(holesOf(grid).length, cellsOf(grid, isNumberCell).length),
      set: (percent: number) => change({ holeRatio: percent / 100 }),
    },
  ]
})
</script>

<template>
  <section class="stack" :aria-label="title">
    <div class="row">
      <h3 class="section-title grow">{{ title }}</h3>
      <button
        v-if="params.profiles?.[params.difficulty]"
        type="button"
        class="link"
        @click="bench.setParams(withDefaultProfile(params))"
      >
        {{ t('math-profile-reset') }}
      </button>
    </div>
    <div class="row">
      <RangeField
        kept-as="math-profile-range"
        :model-value="profile.range"
        :label="t('math-profile-range')"
        :limits="{ min: 0, max: MAX_GENERATED_VALUE }"
        @update:model-value="(range) => change({ range })"
      />
      <SelectField
        class="hardest"
        :model-value="profile.hardest"
        :label="t('math-profile-hardest')"
        :options="rungs"
        @update:model-value="(hardest) => change({ hardest })"
      />
    </div>
    <div class="row">
      <RangeField
        kept-as="math-profile-depth"
        :model-value="profile.depth"
        :label="t('math-profile-depth')"
        :limits="STEPS"
        @update:model-value="(depth) => change({ depth })"
      />
      <RangeField
        kept-as="math-profile-stalls"
        :model-value="profile.stalls"
        :label="t('math-signal-stalls')"
        :limits="STEPS"
        @update:model-value="(stalls) => change({ stalls })"
      />
    </div>
    <table :aria-label="t('math-profile-shares')">
      <thead>
        <tr>
          <th scope="col" colspan="2">{{ t('math-profile-shares') }}</th>
          <th scope="col">{{ t('math-profile-asked') }}</th>
          <th scope="col">{{ t('math-profile-got') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, value, unused, max, asked, got, set } in sliders" :key="name">
          <th scope="row">{{ name }}</th>
          <td class="slider">
            <RangeSlider
              :model-value="value"
              :max="max"
              :label="name"
              :disabled="unused"
              @update:model-value="set"
            />
          </td>
          <td>{{ asked }}</td>
          <td class="got">{{ got }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.stack {
  gap: var(--space-2);
}
.hardest {
  flex-grow: 1.3;
}
table {
  border-collapse: collapse;
  font-size: var(--text-tiny);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
th,
td {
  min-width: 36px;
  padding: 2px 0 2px var(--space-1);
  font-weight: 400;
  text-align: right;
}
th:first-child {
  padding-left: 0;
  text-align: left;
}
thead {
  color: var(--text-muted);
}
.slider,
input {
  width: 100%;
}
input {
  display: block;
}
input:disabled {
  opacity: 0.35;
}
.got {
  font-weight: 600;
}
</style>

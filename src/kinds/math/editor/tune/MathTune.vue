<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import { symbolOf } from '../../rules/equations'
import { EVALUATIONS, OPERATORS, type Operator } from '../../rules/model'
import { defaultBank, LAYOUTS, SIZES, TIMES_TABLES, type MathParams } from '../../rules/params'
import { spanValues } from '../../rules/spans'
import { useMathBench } from '../math-bench'
import { OPERATOR_NAMES } from '../fields/operator-names'
import ProfileForm from './ProfileForm.vue'

const ANY_TABLE = 0
const BANKS = { auto: undefined, on: true, off: false }

const bench = useMathBench()
const { params } = bench
const sizes = SIZES.map((value) => ({ value, label: `${value}×${value}` }))
const layouts = computed(() => LAYOUTS.map((value) => ({ value, label: t(`math-layout-${value}`) })))
const evaluations = computed(() =>
  EVALUATIONS.map((value) => ({ value, label: t(`math-evaluation-${value}`) })),
)
const banks = computed(() =>
  (['auto', 'on', 'off'] as const).map((value) => ({
    value,
    label: t(`math-tune-bank-${value}`, { usual: defaultBank(params.value) ? 'on' : 'off' }),
  })),
)
const tables = computed(() => [
  { value: ANY_TABLE, label: t('math-tune-tables-any') },
  ...spanValues([[TIMES_TABLES.min, TIMES_TABLES.max]], Infinity).map((value) => ({
    value,
    label: t('math-tune-tables-up-to', { value }),
  })),
])
const operators = computed(() => params.value.operators ?? OPERATORS)

function change(fields: Partial<MathParams>): void {
  bench.setParams({ ...params.value, ...fields })
}

function toggle(toggled: Operator): void {
  const chosen = OPERATORS.filter((operator) => operators.value.includes(operator) !== (operator === toggled))
  change({ operators: chosen.length < OPERATORS.length ? chosen : undefined })
}
</script>

<template>
  <SegmentedControl
    :model-value="params.size"
    :label="t('math-tune-size')"
    :options="sizes"
    @update:model-value="(size) => change({ size })"
  />
  <SegmentedControl
    :model-value="params.layout"
    :label="t('math-tune-layout')"
    :options="layouts"
    @update:model-value="(layout) => change({ layout })"
  />
  <div class="row">
    <SelectField
      :model-value="params.bank === undefined ? 'auto' : params.bank ? 'on' : 'off'"
      :label="t('math-bank')"
      :options="banks"
      @update:model-value="(bank) => change({ bank: BANKS[bank] })"
    />
    <SelectField
      class="evaluation"
      :model-value="params.evaluation"
      :label="t('math-evaluation')"
      :options="evaluations"
      @update:model-value="(evaluation) => change({ evaluation })"
    />
  </div>

  <ProfileForm />

  <section class="stack teachers" :aria-label="t('math-tune-teachers')">
    <h3 class="section-title">{{ t('math-tune-teachers') }}</h3>
    <div class="row operators" role="group" :aria-label="t('math-tune-operators')">
      <label v-for="operator in OPERATORS" :key="operator" class="row">
        <input
          type="checkbox"
          :aria-label="t(OPERATOR_NAMES[operator])"
          :checked="operators.includes(operator)"
          :disabled="operators.every((chosen) => chosen === operator)"
          @change="toggle(operator)"
        />
        {{ symbolOf(operator) }}
      </label>
    </div>
    <SelectField
      :model-value="params.tables ?? ANY_TABLE"
      :label="t('math-tune-tables')"
      :options="tables"
      @update:model-value="(value) => change({ tables: value === ANY_TABLE ? undefined : value })"
    />
    <label class="row carrying">
      <input
        type="checkbox"
        :checked="params.noCarrying"
        @change="change({ noCarrying: params.noCarrying ? undefined : true })"
      />
      {{ t('math-tune-no-carrying') }}
    </label>
  </section>
</template>

<style scoped>
.evaluation {
  flex-grow: 1.3;
}
.teachers {
  gap: var(--space-2);
}
label.row {
  gap: var(--space-1);
}
.operators label {
  flex: 1;
  font-size: var(--text-large);
  font-weight: 600;
}
.carrying {
  font-size: var(--text-small);
}
</style>

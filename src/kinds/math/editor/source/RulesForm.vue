<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { message } from '@/core/messages'
import { t } from '@/studio/widgets/i18n'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { resize, setBank, setEvaluation, setRange, setTiles } from '../../rules/edits'
import { EVALUATIONS, MAX_SIDE, MAX_VALUE } from '../../rules/model'
import { parseBoard } from '../../rules/notation/parse'
import { useMathBench } from '../math-bench'
import RangeField from '../fields/RangeField.vue'
import WholeField from '../fields/WholeField.vue'

const SIDES = { min: 1, max: MAX_SIDE }

const bench = useMathBench()
const { draft, puzzle } = bench
const rows = computed(() => draft.value.cells.length)
const columns = computed(() => draft.value.cells.at(0)?.length ?? 0)
const evaluations = computed(() =>
  EVALUATIONS.map((value) => ({ value, label: t(`math-evaluation-${value}`) })),
)

/** No tiles at all lets the bank follow the holes again. */
function commitTiles(text: string): void {
  const { bank } = parseBoard(`bank: ${text}`)
  if (typeof bank === 'object') bench.edit(setTiles(draft.value, bank.length > 0 ? bank : undefined))
  else bench.notify(message('math-tiles-unreadable'), 'bad')
}
</script>

<template>
  <div class="stack">
    <div class="row pair">
      <RangeField
        kept-as="math-range"
        :model-value="draft.range"
        :label="t('math-range')"
        :limits="{ min: -MAX_VALUE, max: MAX_VALUE }"
        @update:model-value="(range) => bench.edit(setRange(draft, range))"
      />
      <div class="field">
        <span class="truncate">{{ t('math-rows-by-columns') }}</span>
        <div class="row sides">
          <WholeField
            kept-as="math-rows"
            :value="rows"
            :label="t('math-rows')"
            :limits="SIDES"
            @commit="(wanted) => bench.edit(resize(draft, wanted, columns))"
          />
          <X class="muted" :size="10" aria-hidden="true" />
          <WholeField
            kept-as="math-columns"
            :value="columns"
            :label="t('math-columns')"
            :limits="SIDES"
            @commit="(wanted) => bench.edit(resize(draft, rows, wanted))"
          />
        </div>
      </div>
    </div>
    <SegmentedControl
      :model-value="draft.evaluation"
      :label="t('math-evaluation')"
      :title="t(`math-rule-${draft.evaluation}`)"
      :options="evaluations"
      @update:model-value="(evaluation) => evaluation && bench.edit(setEvaluation(draft, evaluation))"
    />
    <div class="row">
      <label class="row bank">
        <input type="checkbox" :checked="draft.bank" @change="bench.edit(setBank(draft, !draft.bank))" />
        {{ t('math-bank') }}
      </label>
      <TextField
        class="grow truncate"
        kept-as="math-tiles"
        :value="puzzle.bank?.join(' ') ?? ''"
        :aria-label="t('math-tiles')"
        :title="t('math-tiles-help')"
        :placeholder="t('math-tiles-none')"
        @commit="commitTiles"
      />
    </div>
  </div>
</template>

<style scoped>
.stack {
  gap: var(--space-2);
}
.pair {
  gap: var(--space-4);
}
.sides,
.bank {
  gap: var(--space-1);
}
.bank {
  font-size: var(--text-small);
  font-weight: 500;
}
</style>

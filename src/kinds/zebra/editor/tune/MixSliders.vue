<script setup lang="ts">
import { computed } from 'vue'
import { steady } from '@/player/kit/steady'
import { t } from '@/studio/widgets/i18n'
import RangeSlider from '@/studio/widgets/RangeSlider.vue'
import { achievedMix, MIX_RELATIONS, mixOf, type Mix, type MixRelation } from '../../rules/params'
import { useRiddleBench } from '../riddle-bench'

const SLIDER_RANGE = 10

const bench = useRiddleBench()
const { params, count } = bench
const requested = computed(() => mixOf(params.value))
const achieved = steady(() => achievedMix(count.answer.value?.puzzle ?? { clues: [] }))
const max = computed(() => Math.max(SLIDER_RANGE, ...Object.values(requested.value)))

function share(mix: Mix, relation: MixRelation): string {
  const total = Object.values(mix).reduce((sum, weight) => sum + weight, 0)
  const weight = mix[relation]
  return weight ? t('percent', { value: (100 * weight) / total }) : t('zebra-mix-none')
}

function weigh(relation: MixRelation, weight: number): void {
  const { [relation]: _old, ...others } = requested.value
  bench.setParams({ ...params.value, mix: weight > 0 ? { ...others, [relation]: weight } : others })
}
</script>

<template>
  <table :aria-label="t('zebra-mix')">
    <thead>
      <tr>
        <th scope="col" colspan="2" class="section-title">{{ t('zebra-mix') }}</th>
        <th scope="col" :title="t('zebra-mix-requested-help')">{{ t('zebra-mix-requested') }}</th>
        <th scope="col" :title="t('zebra-mix-achieved-help')">{{ t('zebra-mix-achieved') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="relation in MIX_RELATIONS" :key="relation" :class="{ unused: !requested[relation] }">
        <th scope="row" class="truncate" :title="t(`zebra-relation-${relation}`)">
          {{ t(`zebra-relation-${relation}`) }}
        </th>
        <td>
          <RangeSlider
            :model-value="requested[relation] ?? 0"
            :max="max"
            :label="t(`zebra-relation-${relation}`)"
            @update:model-value="(weight) => weigh(relation, weight)"
          />
        </td>
        <td>{{ share(requested, relation) }}</td>
        <td class="achieved">{{ share(achieved, relation) }}</td>
      </tr>
    </tbody>
  </table>
  <button
    v-if="params.mix"
    type="button"
    class="link"
    @click="bench.setParams({ ...params, mix: undefined })"
  >
    {{ t('zebra-mix-reset') }}
  </button>
</template>

<style scoped>
table {
  display: grid;
  font-size: var(--text-tiny);
  font-variant-numeric: tabular-nums;
}
tr {
  display: grid;
  grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr) 32px 32px;
  column-gap: 2px;
  align-items: center;
  height: 20px;
}
th,
td {
  padding: 0;
  font-weight: 400;
  text-align: right;
}
thead th:not(.section-title),
.unused {
  color: var(--text-muted);
}
tr > :first-child {
  text-align: left;
}
thead .section-title {
  grid-column: span 2;
  font-weight: 600;
}
input {
  display: block;
  width: 100%;
}
.achieved {
  font-weight: 600;
}
</style>

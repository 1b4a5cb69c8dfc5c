<script setup lang="ts">
import { MoveRight } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import { depthText } from '../../board/face'
import { EFFECT_LOOKS } from './layers'
import { useMathBench } from '../math-bench'

const bench = useMathBench()
const { overlay, differing, conflicts, stalls, stall, step, forecasts } = bench

const effects = computed(() =>
  Object.entries(EFFECT_LOOKS)
    .map(([effect, look]) => ({
      effect,
      ...look,
      count: forecasts.answer.value?.result.filter((forecast) => forecast.effect === effect).length ?? 0,
    }))
    .filter(({ count }) => count > 0),
)
</script>

<template>
  <div class="legend" role="group" :aria-label="t('math-legend')">
    <template v-if="overlay === 'what-if'">
      <span v-if="forecasts.failure.value" role="alert">{{ t(forecasts.failure.value) }}</span>
      <span v-else-if="!forecasts.answer.value">
        {{ t(forecasts.pending.value ? 'checking' : 'nothing-to-analyse') }}
      </span>
      <span
        v-for="{ effect, tone, icon, count } in effects"
        :key="effect"
        :title="t(`math-outcome-${effect}`)"
      >
        <i class="disc" :class="`tone-${tone}`"><component :is="icon" :size="10" :stroke-width="3.2" /></i>
        {{ t(`math-effect-${effect}`) }} <b>{{ count }}</b>
      </span>
    </template>

    <template v-else-if="overlay === 'stalls'">
      <span v-if="!stalls">{{ t(bench.trace.pending.value ? 'checking' : 'nothing-to-analyse') }}</span>
      <span v-else-if="!stall">{{ t('math-legend-no-stall') }}</span>
      <template v-else>
        <span
          ><i class="triangle system-colors" />{{
            t('math-legend-stall', { step: stall.step, holes: stall.holes.length })
          }}</span
        >
        <span v-if="stalls.length > 1" class="stalls">
          <button
            v-for="(other, index) in stalls"
            :key="index"
            type="button"
            class="badge tone-warn"
            :aria-label="t('math-stall-number', { number: index + 1 })"
            :aria-pressed="other === stall"
            @click="step = other.step"
          >
            {{ index + 1 }}
          </button>
        </span>
      </template>
    </template>

    <template v-else>
      <template v-if="overlay === 'order'">
        <span
          ><i class="disc tone-plain">{{ 1 }}</i
          >{{ t('math-legend-order') }}</span
        >
        <span
          ><b>{{ depthText(2) }}</b
          >{{ t('math-legend-depth') }}</span
        >
        <span><MoveRight class="flow" :size="16" aria-hidden="true" />{{ t('math-legend-flow') }}</span>
        <span v-if="differing + conflicts === 0"
          ><i class="triangle system-colors" />{{ t('math-legend-breaks-stall') }}</span
        >
      </template>
      <template v-else>
        <span><i class="tile" />{{ t('math-legend-given') }}</span>
        <span><i class="tile hole" />{{ t('math-legend-hole') }}</span>
      </template>
      <button
        v-if="differing > 0"
        type="button"
        class="badge tone-warn last"
        @click="bench.showTab('tab-solutions')"
      >
        {{ t('math-legend-differing', { count: differing }) }}
      </button>
      <button
        v-if="conflicts > 0"
        type="button"
        class="badge tone-bad last"
        @click="bench.showTab('tab-solutions')"
      >
        {{ t('math-legend-conflict', { count: conflicts }) }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px var(--space-3);
  align-items: center;
  min-height: 20px;
  color: var(--text-muted);
  font-size: var(--text-tiny);
}
span {
  display: flex;
  gap: 5px;
  align-items: center;
}
b {
  color: var(--text);
  font-weight: 600;
}
i {
  flex: none;
  width: 14px;
  height: 14px;
}
.disc {
  display: grid;
  place-items: center;
  border-radius: 50%;
  background: var(--tone);
  color: var(--surface);
  font-size: 9px;
  font-style: normal;
  font-weight: 700;
}
@media (forced-colors: active) {
  .disc {
    border: 1px solid;
  }
}
.triangle {
  width: 11px;
  height: 10px;
  background: var(--chart-stall);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}
.tile {
  border: 1px solid var(--line-strong);
  border-radius: 3px;
  background: var(--raised);
}
.hole {
  border: 1px dashed var(--accent);
  background: var(--accent-soft);
}
.flow {
  color: var(--accent);
}
.stalls,
.last {
  flex-wrap: wrap;
  gap: 3px;
  margin-left: auto;
}
[aria-pressed='true'] {
  background: var(--tone);
  color: var(--surface);
  outline-offset: 1px;
}
</style>

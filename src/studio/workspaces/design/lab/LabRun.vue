<script setup lang="ts">
import { Play, Square } from '@lucide/vue'
import { computed } from 'vue'
import type { AnyParams, Kind } from '@/core/kind'
import { percentile } from '@/core/statistics'
import { t } from '@/studio/widgets/i18n'
import { useLab, type Slot } from './lab-store'

const props = defineProps<{ kind: Kind; place: Slot; params: AnyParams; seeds: number }>()
const lab = useLab()
const run = computed(() => lab.runOf(props.kind, props.place))

const summary = computed(() => {
  if (!run.value) return t(`lab-empty-${props.place}`)
  const { trials, seeds } = run.value
  const times = trials.map(({ ms }) => ms)
  const made = t('lab-made', { made: trials.filter(({ entry }) => entry).length, seeds })
  return times.length === 0
    ? made
    : t('lab-summary', { made, p50: percentile(times, 0.5), p99: percentile(times, 0.99) })
})
</script>

<template>
  <section
    class="run"
    :class="place"
    :aria-label="t(`lab-slot-${place}`)"
    :aria-busy="run?.state === 'running'"
  >
    <div class="row">
      <i class="system-colors" />
      <h3 class="section-title">{{ t(`lab-slot-${place}`) }}</h3>
      <span class="grow truncate muted" :title="run && t(kind.generator.describe(run.params))">{{
        run && t(kind.generator.describe(run.params))
      }}</span>
      <button v-if="run?.state === 'running'" type="button" class="button" @click="lab.stop(kind, place)">
        <Square :size="12" aria-hidden="true" />{{ t('lab-stop') }}
      </button>
      <button
        v-else
        type="button"
        class="button"
        :class="{ primary: place === 'a' && !run }"
        @click="lab.start(kind, place, params, seeds)"
      >
        <Play :size="13" aria-hidden="true" />{{ t('lab-run') }}
      </button>
    </div>
    <p v-if="run?.failure" class="callout tone-warn" role="alert">{{ t(run.failure) }}</p>
    <p v-else class="muted">{{ summary }}</p>
  </section>
</template>

<style scoped>
.run {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  align-content: start;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  font-variant-numeric: tabular-nums;
}
h3 {
  white-space: nowrap;
}
i {
  flex: none;
  width: 12px;
  height: 12px;
  border-radius: 3px;
  background: var(--accent);
}
.b i {
  border: 1.5px solid var(--chart-stall);
  background: var(--warn-soft);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Explanation } from '@/core/kind/logic'
import { t } from '@/studio/widgets/i18n'

const END_TONES = { solved: 'good', stalled: 'warn', contradiction: 'bad' }

const props = defineProps<{ kind: string; explanation?: Explanation; sentence?: string }>()
const taken = defineModel<number>({ required: true })
const step = computed(() => (taken.value > 0 ? props.explanation?.steps.at(taken.value - 1) : undefined))
const end = computed(() =>
  taken.value === props.explanation?.steps.length ? props.explanation.end : undefined,
)
</script>

<template>
  <section class="card" tabindex="0" :aria-label="t('trace-step')">
    <div class="row">
      <h3 v-if="step" class="section-title truncate">{{ t(`${kind}-technique-${step.technique}`) }}</h3>
      <span v-if="step?.stall" class="badge tone-warn">{{ t('trace-after-stall') }}</span>
      <span v-if="end" class="badge" :class="`tone-${END_TONES[end]}`">{{ t(`trace-end-${end}`) }}</span>
    </div>
    <p v-if="step">{{ sentence }}</p>
    <p v-else-if="end" class="muted">{{ t('trace-no-steps') }}</p>
    <p v-else class="muted">{{ t(explanation ? 'trace-start' : 'nothing-to-analyse') }}</p>
    <p v-if="step && step.premises.length > 0" class="premises muted">
      {{ t('trace-premises', { count: step.premises.length }) }}
      <button
        v-for="premise in step.premises"
        :key="premise"
        type="button"
        class="badge tone-plain"
        @click="taken = premise + 1"
      >
        {{ premise + 1 }}
      </button>
    </p>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3);
  overflow: auto;
  border-left: 1px solid var(--line);
  font-size: var(--text-small);
}
.premises {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  align-items: center;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { t } from '@/studio/widgets/i18n'
import { useAnyWorkbench } from '../provide-workbench'
import LevelAdjuster from './LevelAdjuster.vue'

const STEPS_LISTED = 16

defineProps<{ adjustable: boolean }>()
const { kind, trace, gateRun, step } = useAnyWorkbench()

const rating = computed(() => {
  const published = gateRun.answer.value
  return published?.type === 'published' ? published.proven.evidence : trace.answer.value?.result
})

/** The techniques used, easiest first, each with the steps that use it. */
const techniques = computed(() => {
  const used = new Map<string, { name: string; tier: number; steps: number[] }>()
  trace.answer.value?.result.steps.forEach(({ technique: name, tier }, index) => {
    const entry = used.get(name) ?? { name, tier, steps: [] }
    entry.steps.push(index + 1)
    used.set(name, entry)
  })
  return [...used.values()].sort((a, b) => a.tier - b.tier)
})

const hardest = computed(() => techniques.value.at(-1))

function showNextOf(steps: readonly number[]): void {
  step.value = steps.find((number) => number > step.value) ?? steps[0]
}
</script>

<template>
  <div class="scroll stack" :class="{ stale: trace.pending.value || gateRun.pending.value }">
    <p v-if="!rating?.grade" class="callout tone-warn">
      {{ t(trace.answer.value ? 'grade-unsolved' : 'grade-unready') }}
    </p>
    <template v-else>
      <div class="headline">
        <strong>{{ t(`difficulty-${rating.grade}`) }}</strong>
        <span class="muted">{{ t('grade-score', { score: rating.score }) }}</span>
      </div>
      <div class="meter" aria-hidden="true">
        <span
          v-for="(level, rank) in DIFFICULTIES"
          :key="level"
          :class="{ reached: rank <= DIFFICULTIES.indexOf(rating.grade) }"
        />
      </div>
      <p v-if="hardest" class="reason">
        {{
          t('grade-hardest', {
            technique: t(`${kind}-technique-${hardest.name}`),
            count: hardest.steps.length,
          })
        }}
        <button
          v-for="number in hardest.steps.slice(0, STEPS_LISTED)"
          :key="number"
          type="button"
          class="badge tone-plain"
          @click="step = number"
        >
          {{ number }}
        </button>
        <span v-if="hardest.steps.length > STEPS_LISTED" class="muted">{{
          t('export-more', { count: hardest.steps.length - STEPS_LISTED })
        }}</span>
      </p>
      <LevelAdjuster v-if="adjustable" :grade="rating.grade" />
    </template>

    <section v-if="techniques.length > 0">
      <h3 class="section-title">{{ t('grade-techniques') }}</h3>
      <dl class="figures">
        <div v-for="{ name, steps } in techniques" :key="name">
          <dt>
            <button type="button" class="link" :title="t('grade-show-step')" @click="showNextOf(steps)">
              {{ t(`${kind}-technique-${name}`) }}
            </button>
          </dt>
          <dd>{{ t('number', { value: steps.length }) }}</dd>
        </div>
      </dl>
    </section>

    <section v-if="rating">
      <h3 class="section-title">{{ t('grade-signals') }}</h3>
      <dl class="figures">
        <div v-for="(value, name) in rating.signals" :key="name">
          <dt>{{ t(`${kind}-signal-${name}`) }}</dt>
          <dd>{{ t('number', { value }) }}</dd>
        </div>
      </dl>
    </section>
  </div>
</template>

<style scoped>
.headline {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  line-height: 1;
}
.headline strong {
  font-size: var(--text-display);
  font-weight: 650;
  letter-spacing: -0.02em;
}
.reason {
  font-size: var(--text-small);
}
.reason .badge {
  margin-right: 3px;
}
.meter {
  display: flex;
  gap: 3px;
}
.meter span {
  flex: 1;
  height: 5px;
  border-radius: 3px;
  background: var(--line);
}
.meter .reached {
  background: var(--accent);
}
</style>

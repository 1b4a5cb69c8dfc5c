<script setup lang="ts">
import { computed } from 'vue'
import { isClosed } from '@/core/gates'
import type { Problem } from '@/core/messages/problem'
import { locatedProblem } from '@/documents/parsing/shape'
import { t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import { useReadiness } from '@/studio/project/readiness'
import { useAnyWorkbench, useWorkbenchPuzzle } from '../provide-workbench'

const MAX_LISTED = 100
const GATE_TONES = { pass: 'good', unknown: 'warn', fail: 'bad' } as const

const puzzle = useWorkbenchPuzzle()
const { compiled, revealed, count, trace } = useAnyWorkbench()
const readiness = useReadiness(() => puzzle.value)

const failure = computed(() => count.failure.value ?? trace.failure.value ?? readiness.failure.value)
const gates = computed(() => {
  const gateRun = readiness.answer.value
  return gateRun?.type === 'published' ? gateRun.proven.evidence.gates : (gateRun?.gates ?? [])
})

function reveal({ place }: Problem): void {
  // A copy, so that asking for the same place again counts as a change.
  revealed.value = place && { ...place }
}
</script>

<template>
  <div class="scroll stack">
    <p v-if="failure" class="callout tone-bad" role="alert">{{ t(failure) }}</p>
    <p v-if="compiled.problems.length === 0" class="muted">{{ t('problems-none') }}</p>
    <ul v-else :aria-label="t('tab-problems')">
      <li v-for="(problem, index) in compiled.problems.slice(0, MAX_LISTED)" :key="index">
        <button type="button" class="entry" :title="t(locatedProblem(problem))" @click="reveal(problem)">
          <ToneIcon :tone="problem.severity === 'error' ? 'bad' : 'warn'" />{{ t(problem.message) }}
        </button>
      </li>
    </ul>

    <section :class="{ stale: readiness.pending.value }">
      <h3 class="section-title">{{ t('problems-gates') }}</h3>
      <ul>
        <li v-for="gate in gates" :key="gate.gate" class="entry">
          <ToneIcon :tone="GATE_TONES[gate.verdict]" />
          <div>
            {{ t(`stage-${gate.gate}`) }}
            <span class="visually-hidden">{{ t(`gate-verdict-${gate.verdict}`) }}</span>
            <p v-if="isClosed(gate)" class="muted">{{ t(gate.reason) }}</p>
          </div>
        </li>
      </ul>
    </section>
  </div>
</template>

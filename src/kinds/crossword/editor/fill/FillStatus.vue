<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import { HEAT_STEPS, heatOf } from '../../board/grid/marks'
import { nameOf } from '../../rules/entries/entry-name'
import { useCrosswordBench } from '../crossword-bench'
import type { FillReport } from './filling'
import { emptyCells } from './refill'

const TIGHTEST_SHOWN = 3
const TONES: Readonly<Record<FillReport['status'], 'good' | 'warn' | 'bad'>> = {
  filled: 'good',
  impossible: 'bad',
  refused: 'bad',
  'out-of-budget': 'warn',
  cancelled: 'warn',
  'no-other': 'warn',
  'no-pattern': 'warn',
}

const { draft, survey, related, tooOpen, filling, selectEntry } = useCrosswordBench()
const { running, report } = filling
const failure = computed(() => (report.value && 'failure' in report.value ? report.value.failure : undefined))
const empty = computed(() => emptyCells(draft.value.grid).length)
/** Slots that are dead for one reason, such as a length that the lists lack, are named once. */
const dead = computed(() => [
  ...new Map(survey.answer.value?.dead.map((slot) => [t(slot.failure.message), slot.entry])),
])
const tightest = computed(() =>
  (survey.answer.value?.slots ?? []).toSorted((a, b) => a.words - b.words).slice(0, TIGHTEST_SHOWN),
)
</script>

<template>
  <div
    class="scroll stack"
    role="status"
    :aria-label="t('crossword-status')"
    :aria-busy="running"
    tabindex="0"
  >
    <p v-if="running" class="headline">
      <LoaderCircle class="spinner" :size="14" aria-hidden="true" />{{ t('crossword-searching') }}
    </p>
    <template v-else-if="report">
      <p class="headline">
        <ToneIcon :tone="TONES[report.status]" />
        <span>
          {{ t(report.status === 'refused' ? report.reason : `crossword-report-${report.status}`) }}
          <span v-if="report.status === 'filled' && report.meanScore" class="muted">
            {{ t('crossword-report-score', { score: Math.round(report.meanScore) }) }}
          </span>
          <button
            v-if="report.status === 'out-of-budget'"
            type="button"
            class="link"
            @click="filling.persist"
          >
            {{ t('crossword-report-persist') }}
          </button>
        </span>
      </p>
      <button v-if="failure" type="button" class="reason" @click="selectEntry(failure.entries[0])">
        {{ t(failure.message) }}
      </button>
      <div v-if="failure?.decisions.length" class="chips">
        <span class="muted">{{ t('crossword-report-decisions') }}</span>
        <button
          v-for="({ entry, letters }, index) in failure.decisions"
          :key="index"
          type="button"
          @click="selectEntry(entry)"
        >
          {{ t(nameOf(entry)) }} <code>{{ letters }}</code>
        </button>
      </div>
    </template>
    <p v-else-if="survey.failure.value" class="headline">
      <ToneIcon tone="bad" />{{ t(survey.failure.value) }}
    </p>
    <p v-else-if="tooOpen" class="headline"><ToneIcon tone="warn" />{{ t('crossword-too-open') }}</p>
    <p v-else class="headline">
      <ToneIcon :tone="dead.length > 0 ? 'bad' : empty > 0 ? 'plain' : 'good'" />
      {{
        dead.length > 0
          ? t('crossword-dead-slots', { count: survey.answer.value?.dead.length ?? 0 })
          : t('crossword-empty-cells', { count: empty })
      }}
    </p>

    <template v-if="!running && !failure">
      <p v-for="({ message }, index) in related" :key="index" class="reason">{{ t(message) }}</p>
      <button
        v-for="[reason, entry] in dead"
        :key="reason"
        type="button"
        class="reason"
        @click="selectEntry(entry)"
      >
        {{ reason }}
      </button>
      <template v-if="dead.length === 0 && tightest.length > 0">
        <div class="chips">
          <span class="muted">{{ t('crossword-tightest') }}</span>
          <button
            v-for="({ entry, words }, index) in tightest"
            :key="index"
            type="button"
            @click="selectEntry(entry)"
          >
            {{ t(nameOf(entry)) }} <strong>{{ t('number', { value: words }) }}</strong>
          </button>
        </div>
        <p class="chips muted" aria-hidden="true">
          {{ t('crossword-heat-legend') }}
          <span
            v-for="most in HEAT_STEPS"
            :key="most"
            class="shade system-colors"
            :style="{ '--heat': `${100 * heatOf(most)}%` }"
          >
            {{ most === 1 ? most : `≤${most}` }}
          </span>
        </p>
      </template>
    </template>
  </div>
</template>

<style scoped>
.scroll {
  gap: 6px;
  padding-block: var(--space-2);
}
.headline {
  display: flex;
  gap: 6px;
  font-weight: 500;
}
.headline svg {
  margin-top: 2px;
}
.headline .muted {
  font-weight: 400;
}
.reason {
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}
button:hover {
  color: var(--accent);
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  align-items: center;
}
.chips button,
.shade {
  padding: 1px 6px;
  border-radius: var(--space-1);
  background: var(--sunken);
  font-size: var(--text-tiny);
}
.shade {
  background: color-mix(in srgb, var(--word-heat) var(--heat), var(--word-cell));
  color: var(--text);
}
code {
  font-family: var(--font-code);
}
.spinner {
  color: var(--accent);
  animation: spin 1s linear infinite;
}
@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>

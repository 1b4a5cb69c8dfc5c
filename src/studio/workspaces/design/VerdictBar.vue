<script setup lang="ts">
import { computed } from 'vue'
import type { VerdictPart } from '@/core/gates/verdict'
import { kindNamed } from '@/documents/kind-lookup'
import { kinds } from '@/kinds'
import { editorOf } from '../../kind-editors'
import { useTimedFading } from '../../widgets/fading'
import { t } from '../../widgets/i18n'
import ToneIcon from '../../widgets/ToneIcon.vue'
import { useAnyWorkbench } from './provide-workbench'
import { verdictOf, type ShownPart } from './verdict'

const EVIDENCE: Record<VerdictPart['about'], string> = {
  problems: 'tab-problems',
  gates: 'tab-problems',
  count: 'tab-solutions',
  deduction: 'tab-grade',
  grade: 'tab-grade',
}
const SEPARATOR = ' · '

const workbench = useAnyWorkbench()
const caution = computed(() => {
  const { candidate } = workbench.compiled.value
  return candidate && editorOf(kindNamed(kinds, workbench.kind)).cautionOf?.(candidate.puzzle)
})
const parts = computed((): ShownPart[] => [
  ...(caution.value ? [{ ...caution.value, stale: false }] : []),
  ...verdictOf(workbench),
])
const busy = computed(() =>
  [workbench.count, workbench.trace, workbench.gateRun].some(({ pending }) => pending.value),
)
const fading = useTimedFading(() => busy.value)

/** In a small window the inspector lies below the other panes. */
function showEvidence(about: VerdictPart['about']): void {
  workbench.showTab(EVIDENCE[about])
  document.querySelector('.inspector')?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <div class="verdict" role="status" :aria-label="t('verdict')" :aria-busy="busy">
    <span v-if="parts.length === 0" class="muted">{{ t('checking') }}</span>
    <template v-for="({ about, tone, text, stale, interim }, index) in parts" :key="index">
      <span v-if="index > 0" class="separator" aria-hidden="true">{{ SEPARATOR }}</span>
      <button
        type="button"
        :class="[`tone-${tone}`, { stale, interim }]"
        :style="fading"
        @click="showEvidence(about)"
      >
        <ToneIcon :tone="tone" /><span>{{ t(text) }}</span>
      </button>
    </template>
  </div>
</template>

<style scoped>
.verdict {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 5px;
  align-items: center;
}
button {
  display: flex;
  gap: 5px;
  align-items: center;
  height: 26px;
  padding: 0 9px 0 7px;
  border: 1px solid transparent;
  border-radius: 13px;
  background: var(--tone-soft);
  color: var(--tone);
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  white-space: nowrap;
}
button:hover {
  box-shadow: inset 0 0 0 1px var(--tone);
}
.interim span::after {
  content: '…';
}
.separator {
  color: var(--text-faint);
}
</style>

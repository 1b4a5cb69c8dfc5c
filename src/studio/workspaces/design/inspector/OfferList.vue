<script setup lang="ts">
import type { Offer } from '@/core/kind/advisor'
import { countVerdict } from '@/core/gates/verdict'
import { t } from '@/studio/widgets/i18n'
import type { Latest } from '@/studio/workbench/latest'
import { useAnyWorkbench } from '../provide-workbench'

defineProps<{ label: string; offers: Latest<readonly Offer[]>; empty: string }>()
const workbench = useAnyWorkbench()
const verdictOf = (offer: Offer): ReturnType<typeof countVerdict> => countVerdict({ ...offer, solutions: [] })
</script>

<template>
  <p v-if="offers.failure.value" class="callout tone-bad" role="alert">{{ t(offers.failure.value) }}</p>
  <!-- An offer holds a whole draft, so one for an earlier draft must never be on show. -->
  <p v-else-if="offers.pending.value || !offers.answer.value" class="muted">{{ t('offers-searching') }}</p>
  <p v-else-if="offers.answer.value.length === 0" class="muted">{{ empty }}</p>
  <ol v-else :aria-label="label">
    <li v-for="(offer, index) in offers.answer.value" :key="index">
      <button type="button" class="offer" :title="t('offer-apply')" @click="workbench.edit(offer.draft)">
        <span v-for="(change, at) in offer.changes" :key="at">{{ t(change) }}</span>
        <span class="outcome">
          <span class="badge" :class="`tone-${verdictOf(offer).tone}`">{{ t(verdictOf(offer).text) }}</span>
          <template v-if="offer.grade">
            <span class="badge tone-plain">{{ t(`difficulty-${offer.grade}`) }}</span>
            <span v-if="offer.guessing" class="badge tone-warn">{{ t('verdict-guessing') }}</span>
            <span v-else class="muted">{{ t('grade-score', { score: offer.score }) }}</span>
          </template>
        </span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
li + li {
  margin-top: 6px;
}
.offer {
  display: grid;
  gap: var(--space-1);
  width: 100%;
  padding: 6px var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}
.offer:hover {
  border-color: var(--accent);
  background: var(--hover);
}
.outcome {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  align-items: center;
}
.outcome .muted {
  margin-left: auto;
  font-size: var(--text-tiny);
}
</style>

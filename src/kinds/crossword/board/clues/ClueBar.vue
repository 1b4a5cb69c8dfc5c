<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Translate } from '@/core/messages/translator'
import ClueText from './ClueText.vue'
import type { Solver } from '../solver'

const { solver } = defineProps<{ solver: Solver; t: Translate }>()
const entry = computed(() => solver.spot.value.entry)
const crossing = computed(() => solver.entryIndex.value.crossing(entry.value, solver.spot.value.cell))
</script>

<template>
  <!-- The grid's keys do all that these buttons do, so Tab passes them by. -->
  <div class="clue-bar" @mousedown.prevent>
    <button
      type="button"
      class="play-button quiet"
      tabindex="-1"
      :aria-label="t('crossword-play-previous')"
      @click="solver.step(-1)"
    >
      <ChevronLeft :size="22" aria-hidden="true" />
    </button>
    <button type="button" class="clues" tabindex="-1" @click="solver.turn">
      <span class="current" :class="{ long: entry.clue.length > 64 }">
        <b>{{ t(entry.name) }}</b> <ClueText :entry="entry" :t="t" />
      </span>
      <span v-if="solver.finding.value" class="finding">{{ t(solver.finding.value) }}</span>
      <span v-else-if="crossing" class="crossing truncate">
        <b>{{ t(crossing.name) }}</b> <ClueText :entry="crossing" :t="t" />
      </span>
    </button>
    <button
      type="button"
      class="play-button quiet"
      tabindex="-1"
      :aria-label="t('crossword-play-next')"
      @click="solver.step(1)"
    >
      <ChevronRight :size="22" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.clue-bar {
  display: flex;
  flex: none;
  min-height: 66px;
  border: 1px solid transparent;
  border-radius: 10px;
  background: var(--accent-soft);
}
.clues {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
  justify-content: center;
  min-width: 0;
  padding: 2px 0;
  line-height: 1.25;
}
.current {
  font-size: 16px;
}
.long {
  font-size: 14px;
}
b {
  margin-right: 2px;
  font-weight: 650;
  white-space: nowrap;
}
.current b {
  color: var(--accent);
}
.crossing {
  max-width: 100%;
  color: var(--text-muted);
  font-size: 13px;
}
.finding {
  font-size: 13px;
  font-weight: 650;
}
</style>

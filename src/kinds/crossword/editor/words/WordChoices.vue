<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { onUnmounted, watch } from 'vue'
import { useTimedFading } from '@/studio/widgets/fading'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import type { Suggestion } from '../../engine/fill/advice'
import { writeAnswer } from '../../rules/edits'
import { answerOf } from '../../rules/entries/numbering'
import { useCrosswordBench } from '../crossword-bench'
import ScoreBar from './ScoreBar.vue'

// Words for the selected entry. Pointing at one shows it in the grid, and choosing it writes it.
const props = defineProps<{
  label: string
  words: readonly Suggestion[]
  stale: boolean
  withRoom?: boolean
}>()
const bench = useCrosswordBench()
const { draft, entry, trial } = bench

function fits(answer: string): boolean {
  const slot = entry.value
  return slot !== undefined && answerOf(writeAnswer(draft.value, slot, answer).grid, slot) === answer
}

function place(answer: string): void {
  if (!entry.value || !fits(answer)) return
  bench.edit(writeAnswer(draft.value, entry.value, answer))
  bench.focus.value = { on: 'grid' }
}

function ban(answer: string): void {
  bench.edit({ ...draft.value, banned: [...new Set([...draft.value.banned, answer])] })
}

/** The list is one stop for Tab, and the arrows move within it. */
function step({ target }: KeyboardEvent, towards: 'previousElementSibling' | 'nextElementSibling'): void {
  if (target instanceof HTMLElement) target.closest('li')?.[towards]?.querySelector('button')?.focus()
}

const forget = (): void => void (trial.value = undefined)
watch([() => props.words, entry], forget)
onUnmounted(forget)

const fading = useTimedFading(() => props.stale)
</script>

<template>
  <div :class="{ stale }" :style="fading">
    <div class="heads muted" aria-hidden="true">
      <span class="grow">{{ t('crossword-column-word') }}</span>
      <span v-if="withRoom" class="room" :title="t('crossword-column-room-help')">{{
        t('crossword-column-room')
      }}</span>
      <span class="score-head">{{ t('crossword-column-score') }}</span>
    </div>
    <ul
      :aria-label="label"
      :aria-busy="stale"
      @pointerleave="forget"
      @focusout="forget"
      @keydown.up.prevent="step($event, 'previousElementSibling')"
      @keydown.down.prevent="step($event, 'nextElementSibling')"
    >
      <li v-for="({ answer, score, room }, index) in words" :key="index" @pointerenter="trial = answer">
        <button
          type="button"
          class="word"
          :tabindex="index === 0 ? 0 : -1"
          :aria-disabled="!fits(answer)"
          @focus="trial = answer"
          @click="place(answer)"
          @keydown.delete="ban(answer)"
        >
          <span class="answer grow truncate">{{ answer }}</span>
          <span v-if="room !== undefined" class="room muted">{{ t('number', { value: room }) }}</span>
          <ScoreBar :score="score" />
        </button>
        <IconButton
          tabindex="-1"
          :icon="Ban"
          :label="t('crossword-ban-word', { answer })"
          @click="ban(answer)"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.heads,
.word,
li {
  display: flex;
  align-items: center;
}
.heads {
  position: sticky;
  top: 0;
  z-index: 1;
  gap: var(--space-2);
  padding: var(--space-1) 26px var(--space-1) var(--space-3);
  background: var(--surface);
  font-size: var(--text-tiny);
}
/* Most rows are out of view. */
li {
  contain-intrinsic-block-size: 24px;
  content-visibility: auto;
}
li:is(:hover, :focus-within) {
  background: var(--hover);
}
.word {
  flex: 1;
  gap: var(--space-2);
  min-width: 0;
  height: 24px;
  padding-left: var(--space-3);
}
.word[aria-disabled='true'] {
  color: var(--text-muted);
  cursor: default;
}
.answer {
  font-family: var(--font-code);
  font-weight: 500;
}
.score-head {
  flex: none;
  width: 46px;
}
.room {
  font-variant-numeric: tabular-nums;
}
li .icon-button {
  width: 26px;
  height: 24px;
}
li:not(:hover, :focus-within) .icon-button :deep(svg) {
  display: none;
}
</style>

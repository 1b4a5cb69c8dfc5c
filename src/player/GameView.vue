<script setup lang="ts">
import './kit/controls.css'
import { Lightbulb, List, LoaderCircle, Redo2, TriangleAlert, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Difficulty } from '@/core/kind/difficulty'
import type { Game, ShownHint } from '@/core/play/game'
import type { Place } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import { clockText } from '@/core/play/clock-text'
import DraftMark from './game/DraftMark.vue'
import HintNote from './game/HintNote.vue'
import NoteCard from './game/NoteCard.vue'
import { resultFacts } from './game/results'
import ResultsNote from './game/ResultsNote.vue'
import ToolButton from './game/ToolButton.vue'
import type { Playable } from './kit/playable'

// Draws a game from its props alone, so a report that holds them shows what the player saw. It fills its box.
const {
  game,
  title,
  level,
  elapsed = 0,
  hint,
  highlight = [],
  heading = 'h3',
  t,
} = defineProps<{
  playable: Playable
  game: Game
  title?: string
  level?: Difficulty
  draft?: boolean
  /** The playing time, in milliseconds. */
  elapsed?: number
  cursor?: Place
  linear?: boolean
  hint?: ShownHint
  /** How many tiers the hint has, if that is known. */
  hintTiers?: number
  /** A hint is being worked out. */
  thinking?: boolean
  /** Shown together with the hint's places. */
  highlight?: readonly Place[]
  readonly?: boolean
  heading?: 'h1' | 'h3'
  t: Translate
}>()
const emit = defineEmits<{
  move: [move: unknown]
  'update:cursor': [place: Place]
  'update:linear': [linear: boolean]
  undo: []
  redo: []
  hint: []
  applyHint: []
  closeHint: []
}>()

const solved = computed(() => game.status === 'solved')
const places = computed(() => [...(hint?.places ?? []), ...highlight])
const name = computed(() => (title?.trim() ? title : t(`${game.play.kind}-name`)))
const about = computed(() =>
  [game.play.sizeOf(game.candidate.puzzle), level && t(`difficulty-${level}`)].filter(Boolean).join(' · '),
)
</script>

<template>
  <div class="play-game" :data-status="game.status">
    <div class="play-bar">
      <slot name="start" />
      <div class="play-name grow">
        <component :is="heading" class="truncate" :title="name">{{ name }}</component>
        <p class="truncate">
          <DraftMark v-if="draft" :t="t" />
          {{ about }} · <span role="timer" :aria-label="t('play-result-time')">{{ clockText(elapsed) }}</span>
        </p>
      </div>
      <ToolButton :icon="Undo2" :label="t('play-undo')" :off="readonly || !game.past" @press="emit('undo')" />
      <ToolButton
        :icon="Redo2"
        :label="t('play-redo')"
        :off="readonly || !game.future"
        @press="emit('redo')"
      />
      <ToolButton
        class="play-roomy"
        :icon="List"
        :label="t('play-linear')"
        :aria-pressed="linear"
        worded
        @press="emit('update:linear', !linear)"
      />
      <ToolButton
        class="play-hint"
        :class="{ thinking }"
        :icon="thinking ? LoaderCircle : Lightbulb"
        :label="t('play-hint')"
        :off="readonly || solved"
        :aria-busy="thinking"
        worded
        @press="emit('hint')"
      />
      <slot name="end" />
    </div>

    <div class="play-notes">
      <slot name="notes" />
      <HintNote
        v-if="hint"
        :hint="hint"
        :tiers="hintTiers"
        :readonly="readonly"
        :t="t"
        @more="emit('hint')"
        @apply="emit('applyHint')"
        @close="emit('closeHint')"
      />
      <NoteCard
        v-else-if="game.status === 'full'"
        :icon="TriangleAlert"
        :title="t('play-full')"
        tone="warn"
        :lines="[t('play-full-advice')]"
      />
      <slot v-else-if="solved" name="solved">
        <ResultsNote :facts="resultFacts(game, level, elapsed, t)" :revealed="game.results.revealed" :t="t"
          ><slot name="next"
        /></ResultsNote>
      </slot>
    </div>

    <div class="play-board">
      <component
        :is="playable.board"
        :candidate="game.candidate"
        :state="game.state"
        :settings="game.settings"
        :cursor="cursor"
        :highlight="places"
        :linear="linear"
        :readonly="readonly || solved"
        :t="t"
        @move="emit('move', $event)"
        @update:cursor="emit('update:cursor', $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.play-game {
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  overflow: hidden;
  background: var(--backdrop);
  color: var(--text);
  font-size: 15px;
  container: game / size;
}
.play-bar {
  display: flex;
  flex: none;
  align-items: center;
  height: 52px;
  padding: 0 var(--space-1);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.play-name {
  padding: 0 var(--space-2);
  line-height: 1.25;
}
.play-name > :first-child {
  font-size: 15px;
  font-weight: 650;
}
.play-name p {
  color: var(--text-muted);
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
}
.play-name .draft-mark {
  display: inline-block;
  margin-right: var(--space-1);
}
.play-bar .play-hint {
  color: var(--accent);
}
.thinking :deep(svg) {
  animation: spin 1s linear infinite;
}
@keyframes spin {
  to {
    rotate: 1turn;
  }
}
.play-notes {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: var(--space-1);
  width: min(100%, 860px);
  max-height: 36%;
  margin: 0 auto;
  padding: 0 var(--space-2);
}
.play-notes > :first-child {
  margin-top: var(--space-2);
}
.play-board {
  position: relative;
  flex: 1;
  min-height: 0;
  container-type: size;
}
@container game (width < 720px) {
  .play-bar .play-roomy {
    display: none;
  }
  .play-name {
    padding-right: 0;
    padding-left: var(--space-1);
  }
  .play-name:first-child {
    padding-left: var(--space-2);
  }
  .play-name > :first-child {
    font-size: 14px;
  }
}
@container game (height < 500px) {
  .play-bar {
    height: 45px;
  }
  .play-notes > :first-child {
    margin-top: var(--space-1);
  }
}
@container game (width >= 720px) {
  .play-bar {
    gap: var(--space-1);
    padding: 0 var(--space-2);
  }
}
</style>

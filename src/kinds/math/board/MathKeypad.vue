<script setup lang="ts">
import { CornerDownLeft, Delete, Pencil } from '@lucide/vue'
import type { Translate } from '@/core/messages/translator'
import type { MathPuzzle } from '../rules/model'
import TileBank from './TileBank.vue'

// Each key has its twin on the keyboard, so none is a tab stop, and a press leaves the focus on the board.
defineProps<{
  puzzle: MathPuzzle
  left?: readonly number[]
  pencil: boolean
  disabled: boolean
  t: Translate
}>()
const emit = defineEmits<{ press: [key: string]; tile: [value: number] }>()

/** A larger bank may scroll, which the keyboard must be able to do. */
const TILES_IN_VIEW = 28
const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0']
const TOOLS = [
  { key: 'p', icon: Pencil, label: 'math-play-pencil' },
  { key: 'Backspace', icon: Delete, label: 'math-play-erase' },
  { key: 'Next', icon: CornerDownLeft, label: 'math-play-next' },
]
</script>

<template>
  <fieldset :class="{ pencil }" :disabled="disabled" :aria-label="t('math-play-keypad')" @mousedown.prevent>
    <TileBank
      v-if="puzzle.bank"
      class="tiles"
      :tiles="puzzle.bank"
      :left="left"
      :label="t('math-term-bank')"
      :tabindex="puzzle.bank.length > TILES_IN_VIEW ? 0 : undefined"
      pickable
      @pick="emit('tile', $event)"
    />
    <div v-else class="digits">
      <button v-for="digit in DIGITS" :key="digit" type="button" tabindex="-1" @click="emit('press', digit)">
        {{ digit }}
      </button>
    </div>
    <div class="tools">
      <button
        v-if="!puzzle.bank && puzzle.range.min < 0"
        type="button"
        tabindex="-1"
        :aria-label="t('math-play-minus')"
        @click="emit('press', '-')"
      >
        −
      </button>
      <button
        v-for="{ key, icon, label } in TOOLS"
        :key="key"
        type="button"
        tabindex="-1"
        :aria-label="t(label)"
        :title="t(label)"
        :aria-pressed="key === 'p' ? pencil : undefined"
        @click="emit('press', key)"
      >
        <component :is="icon" :size="20" />
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: 6px;
  min-width: 0;
  border: 0;
  user-select: none;
  touch-action: manipulation;
}
fieldset:disabled {
  opacity: 0.5;
}
.digits,
.tools {
  display: grid;
  gap: 6px;
}
.digits {
  grid-template-columns: repeat(5, 1fr);
}
.tools {
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
}
.tiles {
  max-height: var(--bank-height);
  overflow-y: auto;
}
button {
  display: grid;
  place-items: center;
  height: 44px;
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--raised);
  font-size: 20px;
  font-weight: 600;
}
.tools button {
  border-color: transparent;
  background: color-mix(in oklab, var(--text) 9%, var(--surface));
}
button:enabled:active {
  background: var(--selection);
}
.pencil .digits button {
  color: var(--accent);
  font-size: 15px;
  font-style: italic;
}
.tools button[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}
@media (forced-colors: active) {
  .tools button[aria-pressed='true'] {
    border: 4px double Highlight;
  }
}
</style>

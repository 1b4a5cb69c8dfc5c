<script setup lang="ts">
import { Keyboard, Pencil, ZoomIn } from '@lucide/vue'
import { computed } from 'vue'
import { SWEEPS, type Sweep } from '../play/moves'
import { answersKnown } from '../play/state'
import { SCOPES, SWITCHES, type Scope, type Solver, type Switch, type WordBoardProps } from './solver'
import ToolMenu from './ToolMenu.vue'

/** A switch that `switches` leaves out is not offered. */
const { board, solver } = defineProps<{
  board: WordBoardProps
  solver: Solver
  switches: Partial<Record<Switch, boolean>>
}>()
const emit = defineEmits<{ flip: [name: Switch]; done: [] }>()

const ICONS = { pencil: Pencil, zoom: ZoomIn, keypad: Keyboard, rebus: undefined }
const unanswered = computed(() => answersKnown(board.candidate) === 'none')

function sweep(type: Sweep, scope: Scope, close: () => void): void {
  close()
  solver.sweep(type, scope)
  emit('done')
}
</script>

<template>
  <div class="tools" role="group" :aria-label="board.t('crossword-play-tools')">
    <ToolMenu
      v-for="type in SWEEPS"
      :key="type"
      v-slot="{ close }"
      :label="board.t(`crossword-play-${type}`)"
      :disabled="board.readonly || (unanswered && type !== 'clear')"
    >
      <button
        v-for="scope in board.linear ? SCOPES.slice(1) : SCOPES"
        :key="scope"
        type="button"
        class="play-button quiet choice"
        @click="sweep(type, scope, close)"
      >
        {{ board.t(`crossword-scope-${scope}`) }}
      </button>
    </ToolMenu>
    <span class="grow" />
    <button
      v-for="name in SWITCHES.filter((each) => switches[each] !== undefined)"
      :key="name"
      type="button"
      class="play-button quiet"
      :aria-label="board.t(`crossword-play-${name}`)"
      :title="board.t(`crossword-play-${name}`)"
      :aria-pressed="switches[name]"
      :disabled="board.readonly && (name === 'rebus' || name === 'pencil')"
      @mousedown.prevent
      @click="emit('flip', name)"
    >
      <component :is="ICONS[name]" v-if="ICONS[name]" :size="18" aria-hidden="true" />
      <template v-else>{{ board.t(`crossword-play-${name}`) }}</template>
    </button>
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  font-size: 14px;
}
.choice {
  justify-content: start;
}
.tools :deep(.play-button) {
  outline-offset: -2px;
}
@container (width < 420px) {
  .tools {
    font-size: 13px;
  }
  .tools :deep(.play-button:not(.choice)) {
    padding: 0 5px;
  }
}
</style>

<script setup lang="ts">
import { useElementSize, useMediaQuery } from '@vueuse/core'
import { computed, reactive, ref, useTemplateRef } from 'vue'
import type { Place } from '@/core/play'
import type { Move } from '../play/moves'
import { entryIndexOf, type Spot } from '../play/entry-index'
import { answersKnown, status } from '../play/state'
import ClueBar from './clues/ClueBar.vue'
import ClueColumn from './clues/ClueColumn.vue'
import EntryList from './clues/EntryList.vue'
import type { Focusable, GridHandle } from './handles'
import LetterKeys from './LetterKeys.vue'
import { useSolver, type Switch, type WordBoardProps } from './solver'
import SolvingGrid from './SolvingGrid.vue'
import SolvingTools from './SolvingTools.vue'
import { TOUCHABLE } from './viewport'

const props = defineProps<{ board: WordBoardProps; spot: Spot }>()
const emit = defineEmits<{ move: [move: Move]; cursor: [place: Place] }>()

const [PHONE, ROOMY] = [520, 700]
const touch = useMediaQuery('(pointer: coarse)')

const solver = useSolver(
  props.board,
  computed(() => props.spot),
  {
    move: (move) => emit('move', move),
    cursor: (place) => emit('cursor', place),
  },
)
const { pencil, finding, alphabet } = solver
const box = reactive(useElementSize(useTemplateRef<HTMLElement>('root')))
const grid = useTemplateRef<GridHandle>('grid')
const list = useTemplateRef<Focusable>('list')
const rebus = ref(false)
const chosen = ref<{ keypad?: boolean; zoom?: boolean }>({})

const puzzle = computed(() => props.board.candidate.puzzle)
const phone = computed(() => box.width < PHONE)
const roomy = computed(() => box.width >= ROOMY && !props.board.linear)
const keypad = computed(() => !props.board.linear && (phone.value || (chosen.value.keypad ?? touch.value)))
const zoom = computed(
  () => chosen.value.zoom ?? (keypad.value && box.width < TOUCHABLE * puzzle.value.grid[0].length),
)
const switches = computed(() => ({
  pencil: pencil.value,
  ...(!props.board.linear && {
    rebus: rebus.value,
    zoom: zoom.value,
    keypad: phone.value ? undefined : keypad.value,
  }),
}))
const known = computed(() => answersKnown(props.board.candidate))
const solved = computed(() => status(props.board.candidate, props.board.state) === 'solved')
const credits = computed(() => [puzzle.value.author, puzzle.value.copyright].filter(Boolean).join(' · '))

function focus(): void {
  ;(grid.value ?? list.value)?.focus()
}

function flip(name: Switch): void {
  focus()
  if (name === 'pencil') pencil.value = !pencil.value
  else if (name !== 'rebus') chosen.value[name] = !switches.value[name]
  else if (rebus.value) grid.value?.finishRebus()
  else rebus.value = true
}
</script>

<template>
  <div
    ref="root"
    class="desk"
    :class="{ phone, roomy }"
    :style="{ '--shape': puzzle.grid[0].length / puzzle.grid.length }"
  >
    <div class="main">
      <SolvingTools :board="board" :solver="solver" :switches="switches" @flip="flip" @done="focus" />
      <p v-if="known !== 'all'" class="aside">
        {{ board.t(known === 'none' ? 'crossword-no-answers' : 'crossword-some-answers') }}
      </p>
      <details v-if="puzzle.notes?.trim() && !roomy" class="aside">
        <summary>{{ board.t('crossword-play-notes') }}</summary>
        <p class="notes" tabindex="0">{{ puzzle.notes }}</p>
      </details>
      <EntryList v-if="board.linear" ref="list" :board="board" :solver="solver" />
      <template v-else>
        <SolvingGrid
          ref="grid"
          v-model:rebus="rebus"
          :board="board"
          :solver="solver"
          :keypad="keypad"
          :zoomed="zoom"
        />
        <ClueBar :solver="solver" :t="board.t" @click.capture="grid?.finishRebus()" @click="focus" />
        <LetterKeys
          v-if="keypad && !solved"
          :alphabet="alphabet"
          :disabled="board.readonly"
          :t="board.t"
          @tap="grid?.tap($event)"
        />
        <p v-else-if="!keypad" class="keys muted">{{ board.t('crossword-play-keys') }}</p>
      </template>
      <p class="visually-hidden" role="status">{{ finding && board.t(finding) }}</p>
    </div>
    <div v-if="roomy" class="side">
      <p v-if="puzzle.notes?.trim()" class="aside notes" tabindex="0">
        <b>{{ board.t('crossword-play-notes') }}</b> {{ puzzle.notes }}
      </p>
      <div class="columns">
        <ClueColumn
          v-for="(each, index) in entryIndexOf(puzzle).lists"
          :key="index"
          :list="each"
          :board="board"
          :solver="solver"
          @chosen="focus"
        />
      </div>
      <p v-if="credits" class="muted">{{ credits }}</p>
    </div>
  </div>
</template>

<style scoped>
.desk {
  display: flex;
  gap: var(--space-4);
  justify-content: center;
  width: 100%;
  height: 100%;
  padding: var(--space-1) var(--space-4) var(--space-2);
  overflow: auto;
}
.phone {
  padding: 0 var(--space-1) var(--space-1);
}
.main,
.side,
.columns {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
}
.main {
  position: relative;
  flex: 0 1 860px;
  min-height: 260px;
}
.roomy .main {
  flex: 0 0 clamp(420px, (100cqh - 160px) * var(--shape), 64%);
}
.side {
  flex: 0 1 640px;
  gap: var(--space-2);
  padding-top: var(--space-2);
  container-type: inline-size;
}
.columns {
  flex: 1;
  gap: var(--space-2);
  min-height: 0;
}
@container (width >= 440px) {
  .columns {
    flex-direction: row;
  }
}
.aside {
  flex: none;
  padding: var(--space-1) var(--space-3);
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: var(--warn-soft);
  font-size: 13px;
}
summary {
  padding: 3px 0;
  font-weight: 600;
  cursor: pointer;
}
.notes {
  max-height: 7.5em;
  overflow: auto;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.keys {
  text-align: center;
}
</style>

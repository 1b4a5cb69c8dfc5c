<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { cellKey } from '@/core/grid/cells'
import type { CluedEntry } from '../../play/entry-index'
import { isEmpty, squareAt } from '../../play/state'
import { cellsIn } from '../alphabet'
import ClueText from './ClueText.vue'
import { contentOf, standingAt } from '../faces'
import GridCell from '../grid/GridCell.vue'
import type { Solver, WordBoardProps } from '../solver'

const { entry, board, solver } = defineProps<{
  entry: CluedEntry
  board: WordBoardProps
  solver: Solver
  current: boolean
  pointed: ReadonlySet<number>
}>()
const emit = defineEmits<{ done: [] }>()

const SIDE = 26
const id = useId()
const typed = ref('')
const fault = ref('')
const circled = computed(() => new Set(board.candidate.puzzle.circles?.map(cellKey)))
const spelt = computed(() =>
  board.t('crossword-play-letters', {
    count: entry.cells.length,
    letters: entry.cells.map((cell) => contentOf(board, cell, board.t)).join('; '),
  }),
)

/** Answers whether the field is now empty. Text that does not fit stays, to be put right. */
function submit(): boolean {
  const letters = cellsIn(typed.value, solver.alphabet.value)
  const { length } = entry.cells
  const missing = entry.cells.filter((cell) => isEmpty(board.state, cell)).length
  const fits = [0, length, missing].includes(letters.length)
  fault.value = fits ? '' : board.t('crossword-play-misfit', { typed: letters.length, length, missing })
  if (!fits) return false
  typed.value = ''
  if (letters.length === length) solver.answer(entry, letters)
  else if (letters.length > 0)
    solver.answer(
      entry,
      entry.cells.map((cell) => squareAt(board.state, cell).text || (letters.shift() ?? '')),
    )
  return true
}

function onEnter(event: KeyboardEvent): void {
  if (!event.isComposing && submit()) emit('done')
}
</script>

<template>
  <li :class="{ current }">
    <label :for="id"
      ><b>{{ board.t(entry.name) }}</b> <ClueText :entry="entry" :t="board.t"
    /></label>
    <template v-if="entry.cells.length > 0">
      <div class="cells" aria-hidden="true">
        <svg
          v-for="(cell, index) in entry.cells"
          :key="index"
          :class="{ pointed: pointed.has(cellKey(cell)) }"
          :width="SIDE"
          :height="SIDE"
          viewBox="0 0 100 100"
        >
          <GridCell
            :value="squareAt(board.state, cell).text"
            :size="SIDE"
            :standing="standingAt(board, cell)"
            :circled="circled.has(cellKey(cell))"
          />
        </svg>
      </div>
      <input
        :id="id"
        v-model="typed"
        type="text"
        :aria-describedby="`${id}-cells ${id}-fault`"
        :aria-invalid="fault !== ''"
        :readonly="board.readonly"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="next"
        @focus="current || solver.select(entry)"
        @blur="submit"
        @keydown.enter="onEnter"
      />
      <span :id="`${id}-cells`" hidden>{{ spelt }}</span>
      <p v-if="fault" :id="`${id}-fault`" role="alert">{{ fault }}</p>
    </template>
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  gap: 6px var(--space-3);
  align-items: center;
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
}
.current {
  padding-left: var(--space-2);
  border-left: 4px solid var(--accent);
  background: var(--accent-soft);
}
label,
p {
  flex: 0 0 100%;
}
b {
  margin-right: 2px;
  font-weight: 650;
}
p {
  color: var(--bad);
  font-size: 13px;
}
.cells {
  display: flex;
  flex: 1 1 auto;
  flex-wrap: wrap;
  gap: 2px;
}
svg {
  border: 1px solid var(--line-strong);
  border-radius: 3px;
}
.pointed {
  outline: 2px dashed var(--warn);
  outline-offset: -1px;
}
input {
  width: 180px;
  min-height: var(--play-target, 44px);
  padding: 0 var(--space-2);
  border: 1px solid var(--text-faint);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: 16px;
  text-transform: uppercase;
  scroll-margin: 64px 0 16px;
}
</style>

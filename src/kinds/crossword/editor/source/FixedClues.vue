<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import type { Cell } from '@/core/grid/cells'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { cursorAt } from '../../board/grid/cursor'
import { removeFixedClue, setFixedClue } from '../../rules/edits'
import { nameOf } from '../../rules/entries/entry-name'
import type { ListedClue } from '../../rules/clues/listed-clues'
import { isWhite } from '../../rules/model'
import { spelling } from './clue-rows'
import { useCrosswordBench } from '../crossword-bench'
import { textOf } from '../options'

defineProps<{ clues: readonly ListedClue[] }>()
const bench = useCrosswordBench()
const { draft, entries } = bench

const cellsOf = ({ cells }: ListedClue): Cell[] => cells.filter((cell) => isWhite(draft.value.grid, cell))
const titleOf = (clue: ListedClue): string =>
  clue.heading === undefined ? t(nameOf({ ...clue, number: 0 })) : `${clue.label} ${clue.heading}`.trim()

function show(clue: ListedClue): void {
  const start = cellsOf(clue).at(0)
  if (start) bench.moveTo(cursorAt(entries.value, start, clue.direction))
}
</script>

<template>
  <section>
    <h3 class="section-title">{{ t('crossword-fixed-clues') }}</h3>
    <ul>
      <li v-for="(clue, index) in clues" :key="index">
        <p class="row">
          <strong>{{ titleOf(clue) }}</strong>
          <code v-if="cellsOf(clue).length > 0" class="grow truncate muted">
            {{ spelling(draft.grid, { cells: cellsOf(clue) }) }}
          </code>
          <span v-else class="grow truncate muted">{{ t('crossword-fixed-unplaced') }}</span>
          <IconButton
            :icon="Trash2"
            :label="t('crossword-fixed-remove', { entry: titleOf(clue) })"
            @click="bench.edit(removeFixedClue(draft, index))"
          />
        </p>
        <textarea
          data-in-history
          rows="1"
          :value="clue.text"
          :aria-label="t('crossword-clue-for', { entry: titleOf(clue) })"
          @click="show(clue)"
          @input="bench.edit(setFixedClue(draft, index, textOf($event)), `fixed clue ${index}`)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
h3 {
  padding: 6px var(--space-3);
}
li {
  padding: 0 var(--space-2) var(--space-2) var(--space-3);
}
p {
  font-size: var(--text-small);
}
code {
  font: 600 var(--text-small) var(--font-code);
  letter-spacing: 0.06em;
}
textarea {
  width: 100%;
  min-height: 0;
  padding: 2px var(--space-1);
  resize: none;
  field-sizing: content;
}
</style>

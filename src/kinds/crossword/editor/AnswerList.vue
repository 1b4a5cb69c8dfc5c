<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import { t } from '@/studio/kit/i18n'
import TextField from '@/studio/kit/TextField.vue'
import { cellsIn, textOfCells } from '../board/alphabet'
import { cluesOf } from '../rules/draft'
import { clearCells, typeInCell } from '../rules/edits'
import { nameOf } from '../rules/entry-name'
import { directionFault } from '../rules/letters'
import { cellKey, isLetter } from '../rules/model'
import type { Entry } from '../rules/numbering'
import { useCrosswordBench } from './crossword-bench'
import { CELL_STATES, marksOf } from './grid-marks'

// The grid as a list: each entry's letters in a field, with its clue and what the grid would mark.
const bench = useCrosswordBench()
const { draft, entries, entry: selected } = bench
const id = useId()
const list = useTemplateRef<HTMLElement>('list')
const refused = ref<{ name: string; reason: string }>()

const rows = computed(() => {
  const { grid } = draft.value
  const marks = marksOf(bench, true)
  const clues = cluesOf(draft.value, entries.value)
  return entries.value.map((entry, index) => {
    const states = CELL_STATES.filter((state) =>
      entry.cells[state === 'dead' ? 'every' : 'some']((cell) => marks.get(cellKey(cell))?.[state]),
    )
    const about = [
      t('crossword-list-cells', { count: entry.cells.length }),
      ...states.map((state) => t(`crossword-cell-${state}`)),
    ]
    return {
      entry,
      name: t(nameOf(entry)),
      text: textOfCells(
        entry.cells.map(([row, column]) => (isLetter(grid[row][column]) ? grid[row][column] : '')),
      ),
      about: [about.join(', '), clues[index]?.text].filter(Boolean).join(' · '),
    }
  })
})

function commit(entry: Entry, name: string, text: string): void {
  const { cells } = entry
  const letters = cellsIn(text, new Set(text.toUpperCase().match(/\p{L}/gu)))
  const fault = directionFault(text)
  refused.value = fault && { name, reason: t(fault) }
  if (fault) return
  if (letters.length > cells.length) {
    const reason = t('crossword-list-too-long', { text, typed: letters.length, length: cells.length })
    refused.value = { name, reason }
    return
  }
  bench.edit(
    cells.reduce(
      (next, cell, at) => (letters[at] ? typeInCell(next, cell, letters[at]) : clearCells(next, [cell])),
      draft.value,
    ),
  )
}

watch(
  bench.focus,
  (request) =>
    request?.on === 'grid' && list.value?.querySelector<HTMLElement>('[aria-current] input')?.focus(),
)
</script>

<template>
  <div ref="list" class="answers">
    <p class="muted">{{ t('crossword-list-help') }}</p>
    <ul :aria-label="t('crossword-list-entries')">
      <li
        v-for="({ entry, name, text, about }, index) in rows"
        :key="index"
        :aria-current="entry === selected || undefined"
      >
        <label :for="`${id}-${index}`">{{ name }}</label>
        <TextField
          :id="`${id}-${index}`"
          spellcheck="false"
          :kept-as="`crossword-answer-${index}`"
          :value="text"
          :aria-describedby="`${id}-${index}-about`"
          @focus="entry === selected || bench.selectEntry(entry)"
          @commit="commit(entry, name, $event)"
        />
        <p :id="`${id}-${index}-about`" class="muted">{{ about }}</p>
        <p v-if="refused?.name === name" class="callout tone-bad" role="alert">{{ refused.reason }}</p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.answers {
  flex: 1;
  min-height: 0;
  overflow: auto;
}
.answers > p,
li {
  padding: 6px var(--space-3);
}
li {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr);
  gap: 2px var(--space-2);
  align-items: center;
  border-top: 1px solid var(--line);
}
li[aria-current] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
label {
  font-size: var(--text-small);
  font-weight: 600;
}
input {
  font-family: var(--font-code);
  letter-spacing: 0.15em;
  text-transform: uppercase;
}
li p {
  grid-column: 2;
  overflow-wrap: anywhere;
}
</style>

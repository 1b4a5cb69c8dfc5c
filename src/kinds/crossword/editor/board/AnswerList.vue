<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import LongList from '@/player/kit/LongList.vue'
import { t } from '@/studio/widgets/i18n'
import TextField from '@/studio/widgets/TextField.vue'
import { cellsIn, textOfCells } from '../../board/alphabet'
import { clearCells, typeInCell } from '../../rules/edits'
import { nameOf } from '../../rules/entries/entry-name'
import { directionFault } from '../../rules/letters'
import { isLetter } from '../../rules/model'
import type { Entry } from '../../rules/entries/numbering'
import { useCrosswordBench } from '../crossword-bench'
import { CELL_STATES, useMarks } from './grid-marks'

// The grid as a list: each entry's letters in a field, with its clue and what the grid would mark.
const bench = useCrosswordBench()
const { draft, entries, clues, entry: selected } = bench
const id = useId()
const list = useTemplateRef<HTMLElement>('list')
const refused = ref<{ name: string; reason: string }>()

const marks = useMarks(bench, () => true)
const current = computed(() => entries.value.findIndex((entry) => entry === selected.value))

function textOf({ cells }: Entry): string {
  const { grid } = draft.value
  return textOfCells(cells.map(([row, column]) => (isLetter(grid[row][column]) ? grid[row][column] : '')))
}

function about({ cells }: Entry, index: number): string {
  const marked = cells.map(marks.value)
  const states = CELL_STATES.filter((state) =>
    marked[state === 'dead' ? 'every' : 'some']((each) => each[state]),
  )
  const told = [
    t('crossword-list-cells', { count: cells.length }),
    ...states.map((state) => t(`crossword-cell-${state}`)),
  ]
  return [told.join(', '), clues.value[index]?.text].filter(Boolean).join(' · ')
}

function commit(entry: Entry, text: string): void {
  const { cells } = entry
  const name = t(nameOf(entry))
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
      <LongList
        v-slot="{ item: entry, index, rank }"
        :items="entries"
        :wanted="[current]"
        :row-height="60"
        gap-tag="li"
      >
        <li v-bind="rank" :aria-current="entry === selected || undefined">
          <label :for="`${id}-${index}`">{{ t(nameOf(entry)) }}</label>
          <TextField
            :id="`${id}-${index}`"
            spellcheck="false"
            :kept-as="`crossword-answer-${index}`"
            :value="textOf(entry)"
            :aria-describedby="`${id}-${index}-about`"
            @focus="entry === selected || bench.selectEntry(entry)"
            @commit="commit(entry, $event)"
          />
          <p :id="`${id}-${index}-about`" class="muted">{{ about(entry, index) }}</p>
          <p v-if="refused?.name === t(nameOf(entry))" class="callout tone-bad" role="alert">
            {{ refused.reason }}
          </p>
        </li>
      </LongList>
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

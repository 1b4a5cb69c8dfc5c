<script setup lang="ts">
import { PenLine, Sparkles } from '@lucide/vue'
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { DIRECTIONS } from '@/core/grid/cells'
import LongList from '@/player/kit/LongList.vue'
import { afterPaint } from '@/studio/widgets/after-paint'
import { t } from '@/studio/widgets/i18n'
import { placeKey } from '../../rules/draft'
import { setClue } from '../../rules/edits'
import type { Entry } from '../../rules/entries/numbering'
import { clueRows, lacksClue, sameRow, withMissingClues, type ClueRow } from './clue-rows'
import ClueItem from './ClueItem.vue'
import { useCrosswordBench } from '../crossword-bench'
import FixedClues from './FixedClues.vue'

const SUGGESTIONS_SHOWN = 5

const bench = useCrosswordBench()
const { draft, entries, entry: selected, facts, focus } = bench
const list = useTemplateRef<HTMLElement>('list')
/** A row that an edit leaves alone stays the same object, and is not drawn again. */
const rows = computed((before: readonly ClueRow[] = []) =>
  clueRows(draft.value, entries.value, bench.clues.value).map((row, index) => {
    const old = before.at(index)
    return old && sameRow(old, row) ? old : row
  }),
)
const sections = computed(() =>
  DIRECTIONS.map((direction) => ({
    direction,
    items: rows.value.filter(({ entry }) => entry.direction === direction),
  })),
)
const missing = computed(() => rows.value.filter(lacksClue))
const fillable = computed(() => missing.value.filter(({ answer }) => cluesFor(answer).length > 0).length)

const keyOf = ({ direction, cells }: Entry): string => placeKey(direction, cells[0])
const cluesFor = (answer = ''): readonly string[] => facts.answer.value?.get(answer)?.clues ?? []

function suggestionsFor({ answer, text }: ClueRow): string[] {
  return cluesFor(answer)
    .filter((clue) => clue !== text)
    .slice(0, SUGGESTIONS_SHOWN)
}

function write(entry: Entry, text: string, gesture?: string): void {
  bench.edit(setClue(draft.value, entry, text.replace(/[\r\n]+/g, ' ')), gesture)
}

function type({ entry }: ClueRow, text: string): void {
  write(entry, text, `clue ${keyOf(entry)}`)
}

function leave(): void {
  focus.value = { on: 'grid' }
}

function take({ entry }: ClueRow, clue: string): void {
  write(entry, clue)
  focus.value = { on: 'clue' }
}

function visitMissing(): void {
  select(missing.value[0])
  focus.value = { on: 'clue' }
}

function select({ entry }: ClueRow): void {
  if (entry !== selected.value) bench.selectEntry(entry)
}

function next({ entry }: ClueRow, event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  const { length } = rows.value
  const at = rows.value.findIndex((row) => row.entry === entry)
  select(rows.value[(at + (event.shiftKey ? length - 1 : 1)) % length])
  focus.value = { on: 'clue' }
}

async function show(withFocus: boolean): Promise<void> {
  await nextTick()
  const row = list.value?.querySelector('.selected')
  row?.scrollIntoView({ block: 'nearest' })
  if (withFocus) row?.querySelector('textarea')?.focus()
  // The rows that have come into view may be taller than was guessed.
  await afterPaint()
  if (row?.matches('.selected')) row.scrollIntoView({ block: 'nearest' })
}

watch(
  () => selected.value && keyOf(selected.value),
  () => show(false),
)
watch(focus, (request) => request?.on === 'clue' && show(true))
onMounted(() => show(false))
</script>

<template>
  <div class="clues">
    <div ref="list" class="list">
      <section v-for="{ direction, items } in sections" :key="direction">
        <h3 class="section-title">{{ t(`crossword-${direction}`) }}</h3>
        <ul>
          <LongList
            v-slot="{ item: row, rank }"
            :items="items"
            :wanted="[items.findIndex(({ entry }) => entry === selected)]"
            :key-of="({ entry }) => keyOf(entry)"
            :row-height="45"
            gap-tag="li"
          >
            <ClueItem
              v-bind="rank"
              :row="row"
              :suggestions="row.entry === selected ? suggestionsFor(row) : undefined"
              @select="select"
              @type="type"
              @take="take"
              @next="next"
              @leave="leave"
            />
          </LongList>
        </ul>
      </section>
      <FixedClues v-if="draft.fixedClues?.length" :clues="draft.fixedClues" />
    </div>
    <footer v-if="missing.length > 0" class="row">
      <button
        v-if="fillable > 0 || facts.pending.value"
        type="button"
        class="button grow"
        :disabled="facts.pending.value"
        @click="bench.edit(withMissingClues(draft, rows, cluesFor))"
      >
        <Sparkles :size="14" aria-hidden="true" />{{
          t('crossword-clues-fill', { count: facts.pending.value ? missing.length : fillable })
        }}
      </button>
      <button
        v-else
        type="button"
        class="button grow"
        :title="t('crossword-clues-unknown')"
        @click="visitMissing"
      >
        <PenLine :size="14" aria-hidden="true" />{{ t('crossword-clues-write', { count: missing.length }) }}
      </button>
    </footer>
  </div>
</template>

<style scoped>
.clues {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.list {
  flex: 1;
  overflow: auto;
  scroll-padding-top: 30px;
}
h3 {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 6px var(--space-3);
  background: var(--surface);
}
footer {
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
}
</style>

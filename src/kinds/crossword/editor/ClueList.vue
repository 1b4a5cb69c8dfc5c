<script setup lang="ts">
import { PenLine, Sparkles } from '@lucide/vue'
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { t } from '@/studio/kit/i18n'
import ToneIcon from '@/studio/kit/ToneIcon.vue'
import { placeKey } from '../rules/draft'
import { setClue } from '../rules/edits'
import { nameOf } from '../rules/entry-name'
import { DIRECTIONS } from '../rules/model'
import type { Entry } from '../rules/numbering'
import { labelOf } from '../rules/puzzle-numbering'
import { clueRows, lacksClue, spelling, withMissingClues, type ClueRow } from './clue-rows'
import { useCrosswordBench } from './crossword-bench'
import FixedClues from './FixedClues.vue'
import { textOf } from './options'

const SUGGESTIONS_SHOWN = 5

const bench = useCrosswordBench()
const { draft, entries, entry: selected, facts, focus } = bench
const list = useTemplateRef<HTMLElement>('list')
const rows = computed(() => clueRows(draft.value, entries.value))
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

function take(entry: Entry, clue: string): void {
  write(entry, clue)
  focus.value = { on: 'clue' }
}

function visitMissing(): void {
  select(missing.value[0].entry)
  focus.value = { on: 'clue' }
}

function select(entry: Entry): void {
  if (entry !== selected.value) bench.selectEntry(entry)
}

function next(entry: Entry, event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  const { length } = rows.value
  const at = rows.value.findIndex((row) => row.entry === entry)
  select(rows.value[(at + (event.shiftKey ? length - 1 : 1)) % length].entry)
  focus.value = { on: 'clue' }
}

async function show(withFocus: boolean): Promise<void> {
  await nextTick()
  const row = list.value?.querySelector('.selected')
  row?.scrollIntoView({ block: 'nearest' })
  if (withFocus) row?.querySelector('textarea')?.focus()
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
      <section v-for="direction in DIRECTIONS" :key="direction">
        <h3 class="section-title">{{ t(`crossword-${direction}`) }}</h3>
        <ul>
          <li
            v-for="row in rows.filter(({ entry }) => entry.direction === direction)"
            :key="keyOf(row.entry)"
            :class="{ selected: row.entry === selected }"
            @click="select(row.entry)"
          >
            <span class="number">{{ labelOf(row.entry) }}</span>
            <div class="grow">
              <p class="answer">
                {{ spelling(draft.grid, row.entry) }}
                <template v-if="row.enumeration">({{ row.enumeration }})</template>
              </p>
              <textarea
                rows="1"
                :class="{ unneeded: !row.answer && !row.text }"
                :value="row.text"
                :tabindex="row.entry === selected ? 0 : -1"
                :aria-label="t('crossword-clue-for', { entry: nameOf(row.entry) })"
                :placeholder="t('crossword-clue-missing')"
                @focus="select(row.entry)"
                @input="write(row.entry, textOf($event), `clue ${keyOf(row.entry)}`)"
                @keydown.enter="next(row.entry, $event)"
                @keydown.esc="focus = { on: 'grid' }"
              />
              <p v-for="(fault, index) in row.faults" :key="index" class="fault">
                <ToneIcon tone="warn" :size="13" />{{ t(fault) }}
              </p>
              <div
                v-if="row.entry === selected && suggestionsFor(row).length > 0"
                class="suggestions"
                role="group"
                :aria-label="t('crossword-clue-suggestions')"
              >
                <button
                  v-for="clue in suggestionsFor(row)"
                  :key="clue"
                  type="button"
                  @click="take(row.entry, clue)"
                >
                  <Sparkles :size="12" aria-hidden="true" />{{ clue }}
                </button>
              </div>
            </div>
          </li>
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
li {
  display: flex;
  gap: var(--space-1);
  padding: 3px var(--space-2) 3px var(--space-1);
}
li:hover {
  background: var(--hover);
}
li.selected {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
.number {
  flex: none;
  width: 26px;
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  line-height: 18px;
  text-align: right;
}
.answer {
  padding-left: 5px;
  color: var(--text-muted);
  font: 600 var(--text-small) / 18px var(--font-code);
  letter-spacing: 0.06em;
  overflow-wrap: anywhere;
}
textarea {
  display: block;
  width: 100%;
  min-height: 0;
  padding: 0 var(--space-1);
  border-color: transparent;
  border-radius: var(--space-1);
  background: none;
  resize: none;
  field-sizing: content;
}
textarea::placeholder {
  font-style: italic;
}
.selected textarea {
  border-color: var(--line-strong);
  background: var(--surface);
}
li:not(.selected) .unneeded {
  display: none;
}
.fault,
.suggestions button {
  display: flex;
  gap: var(--space-1);
  padding: 2px var(--space-1);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}
.fault {
  color: var(--warn);
}
.suggestions button {
  color: var(--accent);
}
.suggestions button:hover {
  text-decoration: underline;
}
li svg {
  margin-top: 2px;
}
footer {
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
}
</style>

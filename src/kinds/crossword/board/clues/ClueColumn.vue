<script setup lang="ts">
import { computed, useId, useTemplateRef, watch } from 'vue'
import LongList from '@/player/kit/LongList.vue'
import { readPlace, type CluedEntry, type ClueList } from '../../play/entry-index'
import { isEmpty } from '../../play/state'
import ClueText from './ClueText.vue'
import type { Solver, WordBoardProps } from '../solver'

const { list, board, solver } = defineProps<{ list: ClueList; board: WordBoardProps; solver: Solver }>()
const emit = defineEmits<{ chosen: [] }>()

const id = useId()
const box = useTemplateRef<HTMLElement>('box')
const current = computed(() => solver.spot.value.entry)
const crossing = computed(() => solver.entryIndex.value.crossing(current.value, solver.spot.value.cell))
const pointed = computed(() =>
  board.highlight.flatMap((place) => {
    const spot = readPlace(board.candidate.puzzle, place)
    return spot?.whole ? [spot.entry] : []
  }),
)
/** The row that is kept in view. */
const followed = computed(() =>
  list.entries.findIndex((entry) => [current.value, crossing.value].includes(entry)),
)
/** The row that a hint points at. */
const sought = computed(() => list.entries.indexOf(pointed.value[0]))

function isFilled({ cells }: CluedEntry): boolean {
  return cells.length > 0 && !cells.some((cell) => isEmpty(board.state, cell))
}

function choose(entry: CluedEntry): void {
  if (entry.cells.length > 0) solver.select(entry)
  emit('chosen')
}

function onKey(event: KeyboardEvent): void {
  const placed = list.entries.filter(({ cells }) => cells.length > 0)
  const at = placed.indexOf(list.entries[followed.value])
  const targets: Partial<Record<string, number>> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    Home: 0,
    End: Infinity,
    Enter: at,
  }
  const target = targets[event.key]
  if (target === undefined || placed.length === 0) return
  event.preventDefault()
  solver.select(placed[Math.max(0, Math.min(target, placed.length - 1))])
  if (event.key === 'Enter') emit('chosen')
}

function show(index: number): void {
  const row = box.value?.querySelector(`[aria-posinset="${index + 1}"]`)
  if (index < 0 || !box.value || !(row instanceof HTMLElement)) return
  const { scrollTop, clientHeight } = box.value
  const hidden = row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight
  if (hidden) box.value.scrollTop = row.offsetTop - clientHeight / 4
}

watch([followed, box], ([index]) => show(index), { flush: 'post' })
watch(sought, show, { flush: 'post' })
</script>

<template>
  <div class="clue-column">
    <p :id="id" class="heading">{{ list.heading ?? board.t(`crossword-${list.direction}`) }}</p>
    <div
      ref="box"
      role="listbox"
      tabindex="0"
      :aria-labelledby="id"
      :aria-activedescendant="followed < 0 ? undefined : `${id}-${followed}`"
      @keydown="onKey"
    >
      <LongList
        v-slot="{ item: entry, index, rank }"
        :items="list.entries"
        :wanted="[followed, sought]"
        :row-height="29"
        gap-tag="div"
      >
        <div
          :id="`${id}-${index}`"
          v-bind="rank"
          role="option"
          :class="{ crossing: entry === crossing, pointed: pointed.includes(entry), filled: isFilled(entry) }"
          :aria-selected="entry === current"
          @click="choose(entry)"
        >
          <b>{{ entry.label }}</b>
          <ClueText class="grow" :entry="entry" :t="board.t" />
          <span v-if="isFilled(entry)" class="visually-hidden">{{ board.t('crossword-play-filled') }}</span>
        </div>
      </LongList>
    </div>
  </div>
</template>

<style scoped>
.clue-column {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--surface);
  font-size: 14px;
}
.heading {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
  font-weight: 650;
}
[role='listbox'] {
  position: relative;
  flex: 1;
  overflow: auto;
  border-radius: 0 0 9px 9px;
  outline-offset: -2px;
}
[role='option'] {
  position: relative;
  display: flex;
  gap: var(--space-2);
  padding: 5px var(--space-3) 5px 0;
  line-height: 1.35;
  cursor: pointer;
}
[role='option']:hover {
  background: var(--hover);
}
b {
  flex: none;
  min-width: 32px;
  font-variant-numeric: tabular-nums;
  font-weight: 650;
  text-align: right;
}
.filled {
  color: var(--text-muted);
}
.filled b {
  font-weight: 400;
  text-decoration: line-through;
}
:is(.crossing, [aria-selected='true'])::before {
  position: absolute;
  inset: 0 auto 0 0;
  border-left: 4px dotted var(--accent);
  content: '';
}
[role='option'][aria-selected='true'] {
  background: var(--accent-soft);
  color: var(--text);
}
[aria-selected='true']::before {
  border-left-style: solid;
}
.pointed {
  outline: 2px dashed var(--warn);
  outline-offset: -2px;
}
</style>

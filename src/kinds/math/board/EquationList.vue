<script setup lang="ts">
import { computed, useId, type Directive } from 'vue'
import { placeOfRun } from '../play/places'
import { numberText } from '../play/rules'
import { MAX_NOTES, type MathMove } from '../play/state'
import { readNumber } from '../play/typing'
import type { Survey } from '../play/visible'
import { cellName, runName } from '../rules/equations'
import { cellAt, HOLE, type Cell } from '../rules/model'
import { faceAt, type MathBoardProps } from './play-view'

// The linear view: each equation is a row, and each of its holes a text field.
const props = defineProps<{ board: MathBoardProps; seen: Survey; selected: Cell }>()
const emit = defineEmits<{ move: [move: MathMove]; select: [cell: Cell] }>()

const id = useId()
const rows = computed(() =>
  props.seen.equations.map((equation) => ({
    place: placeOfRun(equation),
    title: props.board.t(runName(equation)),
    isFalse: equation.truth === 'false',
    cells: equation.cells.map((cell) => ({
      cell,
      name: cellName(cell),
      face: faceAt(props.board, props.seen, cell),
    })),
  })),
)
const current = computed(() => cellName(props.selected))
const notes = computed(() => props.board.state.notes[current.value]?.map(numberText).join(' ') ?? '')
// A phone's number pad has no minus sign.
const inputmode = computed(() => (props.board.candidate.puzzle.range.min < 0 ? 'text' : 'numeric'))

/** Unlike a bound value, it leaves half-typed text alone when something else is redrawn. */
const vTextOf: Directive<HTMLInputElement, string> = (field, { value, oldValue }) => {
  if (value !== oldValue) field.value = value
}

/** The numbers in a field. If it holds anything else, the browser says so and there are none. */
function numbersIn({ target }: Event, most: number): number[] | undefined {
  if (!(target instanceof HTMLInputElement)) return undefined
  const words = target.value.split(/[\s,;]+/).filter(Boolean)
  const values = words.flatMap((word) => readNumber(word) ?? [])
  const isRead = values.length === words.length && values.length <= most
  target.setCustomValidity(isRead ? '' : props.board.t('math-play-not-a-number'))
  return target.reportValidity() ? values : undefined
}

function enter(cell: string, event: Event): void {
  const values = numbersIn(event, 1)
  if (values)
    emit('move', values.length > 0 ? { type: 'enter', cell, value: values[0] } : { type: 'erase', cell })
}

function note(event: Event): void {
  const values = numbersIn(event, MAX_NOTES)
  if (values) emit('move', { type: 'notes', cell: current.value, values })
}
</script>

<template>
  <div class="list">
    <ol :aria-label="board.t('math-play-equations')">
      <li
        v-for="{ place, title, isFalse, cells } in rows"
        :key="place"
        :class="{ pointed: board.highlight.includes(place), false: isFalse }"
      >
        <span :id="`${id}${place}`" class="title">{{ title }}</span>
        <span class="sum" role="group" :aria-labelledby="`${id}${place}`">
          <template v-for="{ cell, name, face } in cells" :key="name">
            <span v-if="face.type === 'hole'" class="hole" :class="face.tone && `tone-${face.tone}`">
              <input
                v-text-of="face.text"
                :placeholder="name"
                :inputmode="inputmode"
                :readonly="board.readonly"
                :aria-label="face.label"
                :aria-description="face.note"
                :aria-invalid="face.tone === 'bad'"
                autocomplete="off"
                @focus="emit('select', cell)"
                @change="enter(name, $event)"
              />
              <component :is="face.icon" v-if="face.icon" :size="14" :stroke-width="3" />
              <small v-if="face.candidates">{{ face.candidates.join(' ') }}</small>
            </span>
            <span v-else>{{ face.text }}</span>
          </template>
        </span>
        <strong v-if="isFalse">{{ board.t('math-play-false') }}</strong>
      </li>
    </ol>
    <label v-if="!board.readonly && cellAt(board.candidate.puzzle.grid, selected) === HOLE">
      {{ board.t('math-play-notes-of', { cell: current }) }}
      <input :key="current" v-text-of="notes" autocomplete="off" @change="note" />
    </label>
  </div>
</template>

<style scoped>
.list {
  display: flex;
  flex-direction: column;
}
ol {
  position: relative;
  flex: 1;
  padding: var(--space-2);
  overflow-y: auto;
}
li {
  display: flex;
  flex-wrap: wrap;
  gap: 2px var(--space-3);
  align-items: center;
  padding: 6px var(--space-2);
  border-bottom: 1px solid var(--line);
}
li.pointed {
  border-radius: var(--radius);
  outline: 2px solid var(--warn);
  outline-offset: -2px;
  background: var(--warn-soft);
}
.title {
  width: 6.5em;
  color: var(--text-muted);
}
.sum {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: center;
  min-height: 44px;
  font-size: 18px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.hole {
  display: flex;
  gap: 3px;
  align-items: center;
  color: var(--tone, var(--accent));
}
input {
  height: 44px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: 16px;
}
.hole input {
  width: 3.4em;
  border: 1.5px dashed;
  background: var(--tone-soft, var(--surface));
  font-size: inherit;
  text-align: center;
}
input::placeholder {
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 400;
}
small {
  font-size: var(--text-small);
}
strong {
  color: var(--bad);
}
label {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-2) var(--space-4);
  color: var(--text-muted);
}
label input {
  flex: 1;
  min-width: 0;
  padding-inline: var(--space-2);
  color: var(--text);
}
</style>

<script setup lang="ts">
import { computed, useId, type Directive } from 'vue'
import type { Cell } from '@/core/grid/cells'
import { placeOfRun } from '../play/places'
import { numberText } from '../play/rules'
import type { MathMove } from '../play/state'
import { movesForText } from '../play/typing'
import type { Survey } from '../play/visible'
import { cellName, runName } from '../rules/equations'
import { faceAt, type MathBoardProps } from './play-view'

// The linear view: each equation is a row, and each of its holes a text field.
const props = defineProps<{ board: MathBoardProps; seen: Survey }>()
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
// A phone's number pad has no minus sign.
const inputmode = computed(() => (props.board.candidate.puzzle.range.min < 0 ? 'text' : 'numeric'))

/** Unlike a bound value, it leaves half-typed text alone when something else is redrawn. */
const vTextOf: Directive<HTMLInputElement, string> = (field, { value, oldValue }) => {
  if (value !== oldValue) field.value = value
}

function textOf(cell: string): string {
  const { values, notes } = props.board.state
  const value = values[cell]
  return value === undefined
    ? (notes[cell] ?? []).map((note) => `${numberText(note)},`).join(' ')
    : numberText(value)
}

function write(cell: string, { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  const moves = movesForText(props.board.state, cell, target.value)
  target.setCustomValidity(moves ? '' : props.board.t('math-play-not-a-number'))
  target.reportValidity()
  for (const move of moves ?? []) emit('move', move)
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
                v-text-of="textOf(name)"
                :placeholder="name"
                :inputmode="inputmode"
                :readonly="board.readonly"
                :aria-label="face.label"
                :aria-description="face.note"
                :aria-invalid="face.tone === 'bad'"
                autocomplete="off"
                @focus="emit('select', cell)"
                @change="write(name, $event)"
              />
              <component :is="face.icon" v-if="face.icon" :size="14" :stroke-width="3" />
            </span>
            <span v-else>{{ face.text }}</span>
          </template>
        </span>
        <strong v-if="isFalse">{{ board.t('math-play-false') }}</strong>
      </li>
    </ol>
    <p v-if="!board.readonly" class="muted">{{ board.t('math-play-list-help') }}</p>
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
  min-width: 7em;
  color: var(--text-muted);
}
.sum {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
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
  min-width: 46px;
  max-width: 9em;
  height: 44px;
  padding-inline: var(--space-1);
  border: 1.5px dashed;
  border-radius: var(--radius);
  background: var(--tone-soft, var(--surface));
  text-align: center;
  field-sizing: content;
}
@supports not (field-sizing: content) {
  input {
    width: 3.4em;
  }
}
input::placeholder {
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 400;
}
strong {
  color: var(--bad);
}
p {
  padding: var(--space-2) var(--space-4);
}
</style>

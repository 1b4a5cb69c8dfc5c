<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { cellAt, cellsOf, sameCell, type Cell } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import type { Place } from '@/core/play'
import { placeOfCursor } from '../play/cursor'
import { placeOfRun } from '../play/places'
import { houseRules } from '../play/rules'
import type { MathMove } from '../play/state'
import { survey } from '../play/visible'
import { cellName, runName, symbolOf } from '../rules/equations'
import { isNumberCell, withValues } from '../rules/model'
import EquationList from './EquationList.vue'
import type { Face } from './face'
import MathGrid from './MathGrid.vue'
import MathKeypad from './MathKeypad.vue'
import { faceAt, ribbonsOf, type MathBoardProps } from './play-view'
import TileBank from './TileBank.vue'
import { useNumberInput } from './use-number-input'

const props = defineProps<MathBoardProps>()
const emit = defineEmits<{ move: [move: MathMove]; 'update:cursor': [place: Place] }>()

const grid = useTemplateRef<{ focus: () => void; reveal: (cells: readonly Cell[]) => void }>('grid')
const {
  cursor: at,
  buffer,
  commit,
  select,
  put,
  press,
} = useNumberInput(props, useTemplateRef('root'), {
  move: (move) => emit('move', move),
  cursor: (cursor) => emit('update:cursor', placeOfCursor(cursor)),
})

const puzzle = computed(() => props.candidate.puzzle)
const seen = computed(() => survey(puzzle.value, props.state))
const tilesLeft = computed(() => withValues(puzzle.value, seen.value.cellValues).bank)
const restingFaces = computed(() =>
  puzzle.value.grid.map((line, row) => line.map((_, column) => faceAt(props, seen.value, [row, column]))),
)
const faces = computed(() => {
  if (!buffer.value) return restingFaces.value
  const [row, column] = at.value.cell
  const { label, note, candidates = [] } = restingFaces.value[row][column]
  const text = symbolOf(buffer.value)
  const shown = at.value.pencil ? { candidates: [...candidates, `${text}_`] } : { typing: true }
  const face: Face = { type: 'hole', text, label, note, ...shown }
  return restingFaces.value.with(row, restingFaces.value[row].with(column, face))
})
const crossing = computed(() => seen.value.equations.filter((equation) => crosses(equation, at.value.cell)))
const announcement = computed(() => {
  const { label, note } = cellAt(restingFaces.value, at.value.cell)
  return `${label}. ${note}`
})

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) commit()
  else if (press(event.key, event.shiftKey)) {
    event.preventDefault()
    event.stopPropagation()
  }
}

function onCell(cell: Cell): void {
  if (isNumberCell(cellAt(puzzle.value.grid, cell))) select(cell)
  grid.value?.focus()
}

function onKeypad(key: string): void {
  press(key)
  grid.value?.focus()
}

function onTile(value: number): void {
  if (at.value.pencil || tilesLeft.value?.includes(value)) put(value)
  grid.value?.focus()
}

// On a board too large for its box, the equations come into view, and the cell itself last of all.
watch(
  () => cellName(at.value.cell),
  () => grid.value?.reveal([...crossing.value.flatMap(({ cells }) => cells), at.value.cell]),
  { flush: 'post' },
)
watch(
  () => props.highlight.join(),
  () => {
    const runs = seen.value.equations.filter((equation) => props.highlight.includes(placeOfRun(equation)))
    const named = cellsOf(puzzle.value.grid, isNumberCell).filter((cell) =>
      props.highlight.includes(cellName(cell)),
    )
    grid.value?.reveal([...runs.flatMap(({ cells }) => cells), ...named])
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="root" class="math-play">
    <div class="layout">
      <p class="rules">
        <span v-for="rule in houseRules(puzzle)" :key="rule.key">{{ t(rule) }}</span>
      </p>
      <template v-if="linear">
        <EquationList
          class="board"
          :board="props"
          :seen="seen"
          @move="emit('move', $event)"
          @select="select"
        />
        <div v-if="puzzle.bank" class="side">
          <TileBank :tiles="puzzle.bank" :left="tilesLeft" :label="t('math-term-bank')" />
        </div>
      </template>
      <template v-else>
        <MathGrid
          ref="grid"
          class="board playing"
          :faces="faces"
          :ribbons="ribbonsOf(props, seen, at.cell)"
          :cursor="at.cell"
          :label="t('math-play-board')"
          @press="onCell"
          @keydown="onKey"
          @focusout="commit"
        />
        <div class="side">
          <ul class="crossing" :aria-label="t('math-play-selected')">
            <li v-for="equation in crossing" :key="equation.direction" :class="equation.truth">
              <span class="name">{{ t(runName(equation)) }}</span>
              <span class="sum">
                <span
                  v-for="(cell, index) in equation.cells"
                  :key="index"
                  :class="[cellAt(faces, cell).type, { here: sameCell(cell, at.cell) }]"
                >
                  {{ cellAt(faces, cell).text || '?' }}
                </span>
              </span>
            </li>
          </ul>
          <MathKeypad
            :puzzle="puzzle"
            :left="tilesLeft"
            :pencil="at.pencil"
            :disabled="readonly"
            :t="t"
            @press="onKeypad"
            @tile="onTile"
          />
          <p v-if="!readonly" class="keys muted">{{ t('math-play-keys') }}</p>
        </div>
      </template>
    </div>
    <p class="visually-hidden" aria-live="polite">
      {{ t('math-play-pencil-state', { on: Number(at.pencil) }) }}
    </p>
    <p :key="cellName(at.cell)" class="visually-hidden" aria-live="polite">{{ announcement }}</p>
  </div>
</template>

<style scoped>
.math-play {
  position: relative;
  width: 100%;
  height: 100%;
  container: math-play / size;
}
.layout {
  --smallest-tile: 36px;
  --largest-tile: 92px;
  --bank-height: 194px;
  display: grid;
  grid-template: auto minmax(150px, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  overflow-y: auto;
}
.rules {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.4em;
  justify-content: center;
  padding: 6px var(--space-3) 0;
  color: var(--text-muted);
  font-size: var(--text-small);
  text-align: center;
}
.board {
  min-height: 0;
}
.side {
  display: flex;
  flex-direction: column;
  gap: 6px;
  width: 100%;
  max-width: 520px;
  margin-inline: auto;
  padding: 0 var(--space-2) var(--space-2);
}
.crossing {
  display: grid;
  align-content: center;
  min-height: 52px;
  padding-inline: var(--space-1);
}
.crossing li {
  display: flex;
  gap: 0 var(--space-3);
  align-items: baseline;
  justify-content: space-between;
}
.name {
  color: var(--text-muted);
  font-size: var(--text-small);
  white-space: nowrap;
}
.sum {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.3em;
  font-size: 17px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.hole {
  color: var(--accent);
}
.here {
  text-decoration: underline 2px;
  text-underline-offset: 3px;
}
.false .equals {
  color: var(--bad);
}
.keys {
  display: none;
}

@container math-play (width >= 560px) and (aspect-ratio > 1.1) {
  .layout {
    --bank-height: none;
    grid-template: auto minmax(0, 1fr) / minmax(0, max(105cqh, 400px)) auto;
    gap: min(var(--space-3), 1.5cqh) 1cqw;
    justify-content: center;
    padding-bottom: min(var(--space-5), 3cqh);
  }
  .rules {
    grid-column: 1 / -1;
    padding-top: min(var(--space-4), 2cqh);
    font-size: var(--text-normal);
  }
  .side {
    gap: min(var(--space-4), 2cqh);
    justify-content: safe center;
    width: clamp(250px, 30cqw, 320px);
    padding: 0 min(var(--space-5), 2cqw) 0 var(--space-2);
  }
  .crossing {
    gap: 1cqh;
    align-content: end;
    min-height: 17cqh;
  }
  .crossing li {
    flex-direction: column;
  }
  .sum {
    font-size: clamp(14px, 3cqh, 19px);
  }
  @media (hover: hover) {
    @container math-play (height >= 440px) {
      .keys {
        display: block;
      }
    }
  }
}
</style>

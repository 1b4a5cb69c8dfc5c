<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { BLOCK, cellKey, cellsOf, isWhite, type Bar, type Cell, type Grid } from '../rules/model'
import { entriesOf } from '../rules/numbering'
import { clampedTo } from './cursor'
import GridCell from './GridCell.vue'
import type { CellMarks, Frame } from './marks'

const props = defineProps<{
  grid: Grid
  /** A cell's side in pixels. */
  size: number
  bars?: readonly Bar[]
  circles?: readonly Cell[]
  /** Blocks are left out, as in a criss-cross. */
  loose?: boolean
  cursor?: Cell
  /** By `cellKey`. */
  marks?: ReadonlyMap<number, CellMarks>
  frames?: readonly Frame[]
  /** Names each cell for a screen reader. Without it the grid is a picture. */
  describe?: (cell: Cell) => string
}>()
const emit = defineEmits<{ press: [cell: Cell, event: PointerEvent]; sweep: [cell: Cell] }>()

const MARGIN = 2
const SMALLEST_NUMBERED = 16

const svg = useTemplateRef<SVGSVGElement>('svg')
const width = computed(() => props.grid[0].length * props.size)
const height = computed(() => props.grid.length * props.size)
const circled = computed(() => new Set(props.circles?.map(cellKey)))
const cursorKey = computed(() => props.cursor && cellKey(props.cursor))
const numbers = computed(() => {
  const entries = props.size < SMALLEST_NUMBERED ? [] : entriesOf(props.grid, props.bars)
  return new Map(entries.map(({ cells, number }) => [cellKey(cells[0]), number]))
})

function outline(cells: readonly Cell[]): string {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, column]) => column)]
  const [top, left] = [Math.min(...rows), Math.min(...columns)].map((index) => index * props.size)
  const [bottom, right] = [Math.max(...rows), Math.max(...columns)].map((index) => (index + 1) * props.size)
  return `M${left} ${top}H${right}V${bottom}H${left}z`
}

const rules = computed(() =>
  cellsOf(props.grid)
    .filter((cell) => isWhite(props.grid, cell))
    .map((cell) => outline([cell]))
    .join(''),
)
const barLines = computed(() => {
  const { size, bars = [] } = props
  return bars
    .map(
      ({ row, column, side }) =>
        `M${(column + 1) * size} ${(row + 1) * size}${side === 'right' ? 'v' : 'h'}${-size}`,
    )
    .join('')
})

function cellUnder({ clientX, clientY }: PointerEvent): Cell {
  const { top = 0, left = 0 } = svg.value?.getBoundingClientRect() ?? {}
  const indexAt = (offset: number): number => Math.floor((offset - MARGIN) / props.size)
  return clampedTo(props.grid, [indexAt(clientY - top), indexAt(clientX - left)])
}

function press(event: PointerEvent): void {
  if (event.button === 0) svg.value?.setPointerCapture(event.pointerId)
  emit('press', cellUnder(event), event)
}

function sweep(event: PointerEvent): void {
  if (svg.value?.hasPointerCapture(event.pointerId)) emit('sweep', cellUnder(event))
}
</script>

<template>
  <svg
    ref="svg"
    :class="{ loose }"
    :width="width + 2 * MARGIN"
    :height="height + 2 * MARGIN"
    :viewBox="`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`"
    :role="describe ? 'grid' : 'img'"
    @pointerdown="press"
    @pointermove="sweep"
  >
    <g v-for="(values, row) in grid" :key="row" :role="describe && 'row'">
      <GridCell
        v-for="(value, column) in values"
        :key="column"
        v-bind="marks?.get(cellKey([row, column]))"
        :role="describe && 'gridcell'"
        :aria-label="describe?.([row, column])"
        :transform="`translate(${column * size} ${row * size}) scale(${size / 100})`"
        :value="value"
        :size="size"
        :number="numbers.get(cellKey([row, column]))"
        :circled="circled.has(cellKey([row, column]))"
        :current="cursorKey === cellKey([row, column])"
      />
    </g>
    <g class="lines" aria-hidden="true">
      <path class="rules" :d="rules" />
      <rect v-if="!loose" class="edge" :width="width" :height="height" />
      <path class="bars" :d="barLines" />
      <path v-for="({ type, cells }, index) in frames" :key="index" :class="type" :d="outline(cells)" />
      <path
        v-if="cursor"
        class="cursor"
        :class="{ 'on-block': grid[cursor[0]][cursor[1]] === BLOCK }"
        :d="outline([cursor])"
      />
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  user-select: none;
}
.loose {
  --block: transparent;
}
.lines {
  fill: none;
  stroke-linejoin: round;
  stroke-width: 2;
  pointer-events: none;
}
.rules {
  stroke: var(--word-rule);
  stroke-width: 1;
  shape-rendering: crispEdges;
}
.edge {
  stroke: var(--word-edge);
}
.bars {
  stroke: var(--text);
  stroke-linecap: round;
  stroke-width: 4;
}
.cursor,
.region,
.partner {
  stroke: var(--accent);
}
.on-block {
  fill: var(--accent);
  fill-opacity: 0.45;
}
.region {
  fill: var(--accent);
  fill-opacity: 0.14;
  stroke-dasharray: 6 3;
}
.partner {
  stroke-dasharray: 2 3;
}
.trouble,
.crossing {
  stroke: var(--bad);
  stroke-width: 3;
}
.crossing {
  fill: var(--bad);
  fill-opacity: 0.3;
}
</style>

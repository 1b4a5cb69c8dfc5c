<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { cellKey, isInside, type Cell } from '@/core/grid/cells'
import { BLOCK, isWhite, type Crossword, type Grid } from '../../rules/model'
import { labelsOf } from '../../rules/entries/puzzle-numbering'
import { cellsBetween, clampedTo } from './cursor'
import { useDrawnPart } from './drawn-part'
import GridRow from './GridRow.vue'
import { GRID_MARGIN as MARGIN, sameFace, type CellFace, type CellMarks, type Frame } from './marks'
import { areaOf, outlineOf } from './outline'
import { usePattern } from './pattern'

const props = defineProps<{
  grid: Grid
  /** A cell's side in pixels. */
  size: number
  features?: Pick<Crossword, 'bars' | 'circles' | 'omitted' | 'shades' | 'labels'>
  /** Blocks are left out, as in a criss-cross. */
  loose?: boolean
  cursor?: Cell
  /** The keys go elsewhere, so the cursor is drawn faintly. */
  resting?: boolean
  /** The box that it scrolls in. Of a large grid, only what shows there is drawn. */
  scroller?: HTMLElement | null
  marks?: (cell: Cell) => CellMarks
  frames?: readonly Frame[]
  /** Names each cell for a screen reader. Without it the grid is a picture. */
  describe?: (cell: Cell) => string
}>()
const emit = defineEmits<{
  press: [cell: Cell, event: PointerEvent]
  sweep: [cell: Cell]
  pick: [cell: Cell]
}>()

const SMALLEST_NUMBERED = 16

const svg = useTemplateRef<SVGSVGElement>('svg')
const width = computed(() => props.grid[0].length * props.size)
const height = computed(() => props.grid.length * props.size)
const cursorKey = computed(() => props.cursor && cellKey(props.cursor))

const part = useDrawnPart(svg, () => props)
const pattern = usePattern(() => props.grid)
/** One cell further all round than is drawn, so that no outline shows where the drawing ends. */
const nearCells = computed(() => {
  const { top, left, bottom, right } = part.value
  return cellsBetween([top - 1, left - 1], [bottom, right]).filter((cell) => isInside(pattern.value, cell))
})
const isNear = ([row, column]: Cell): boolean =>
  row >= part.value.top - 1 &&
  row <= part.value.bottom &&
  column >= part.value.left - 1 &&
  column <= part.value.right
const bars = computed(() => props.features?.bars)
const ownLabels = computed(() => props.features?.labels)
const omittedCells = computed(() => props.features?.omitted)

const circled = computed(() => new Set(props.features?.circles?.map(cellKey)))
const omitted = computed(() => new Set(omittedCells.value?.map(cellKey)))
const shades = computed(
  () => new Map(props.features?.shades?.map(({ row, column, color }) => [cellKey([row, column]), color])),
)
const labels = computed(() =>
  props.size < SMALLEST_NUMBERED
    ? undefined
    : labelsOf({ grid: pattern.value, bars: bars.value, labels: ownLabels.value }),
)
const rules = computed(() =>
  areaOf(
    nearCells.value.filter((cell) => isWhite(pattern.value, cell)),
    props.size,
  ),
)
const edge = computed(() =>
  outlineOf(
    nearCells.value.filter((cell) => !omitted.value.has(cellKey(cell))),
    props.size,
  ),
)
const barLines = computed(() => {
  const { size } = props
  return bars.value
    ?.filter(({ row, column }) => isNear([row, column]))
    .map(
      ({ row, column, side }) =>
        `M${(column + 1) * size} ${(row + 1) * size}${side === 'right' ? 'v' : 'h'}${-size}`,
    )
    .join('')
})

function faceOf(cell: Cell, value: string): CellFace {
  const key = cellKey(cell)
  return {
    value,
    description: props.describe?.(cell),
    label: labels.value?.get(key),
    shade: shades.value.get(key),
    circled: circled.value.has(key),
    omitted: omitted.value.has(key),
    current: cursorKey.value === key,
    ...props.marks?.(cell),
  }
}

/** By row. One whose faces stay the same stays the same object. */
const rows = computed((before?: ReadonlyMap<number, readonly CellFace[]>) => {
  const { top, left, bottom, right } = part.value
  return new Map(
    props.grid.slice(top, bottom).map((values, down) => {
      const row = top + down
      const faces = values.slice(left, right).map((value, across) => faceOf([row, left + across], value))
      const old = before?.get(row)
      const stays = old?.length === faces.length && faces.every((face, at) => sameFace(face, old[at]))
      return [row, stays ? old : faces]
    }),
  )
})

function cellUnder({ clientX, clientY }: MouseEvent): Cell {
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
    :class="{ loose, resting }"
    :width="width + 2 * MARGIN"
    :height="height + 2 * MARGIN"
    :viewBox="`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`"
    :role="describe ? 'grid' : 'img'"
    :aria-rowcount="describe && grid.length"
    :aria-colcount="describe && grid[0].length"
    @pointerdown="press"
    @pointermove="sweep"
    @click="emit('pick', cellUnder($event))"
  >
    <GridRow
      v-for="[row, faces] in rows"
      :key="row"
      :role="describe && 'row'"
      :aria-rowindex="describe && row + 1"
      :faces="faces"
      :first-column="part.left"
      :row="row"
      :size="size"
    />
    <g class="lines" aria-hidden="true">
      <path class="rules" :d="rules" />
      <path v-if="!loose" class="edge" :d="edge" />
      <path class="bars" :d="barLines" />
      <g v-for="({ type, cells }, index) in frames" :key="index" :class="type">
        <path stroke="none" :d="areaOf(cells.filter(isNear), size)" />
        <path fill="none" :d="outlineOf(cells.filter(isNear), size)" />
      </g>
      <path
        v-if="cursor"
        class="cursor"
        :class="{ 'on-block': grid[cursor[0]][cursor[1]] === BLOCK }"
        :d="areaOf([cursor], size)"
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
.resting {
  --word-cursor: var(--word-entry);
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
  stroke-linecap: square;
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
.cursor {
  stroke-width: 3;
}
.resting .cursor {
  stroke-width: 1.5;
}
.active {
  stroke: var(--accent);
  stroke-width: 1;
}
.pointed {
  fill: var(--chart-stall);
  fill-opacity: 0.2;
  stroke: var(--warn);
  stroke-dasharray: 6 4;
  stroke-width: 3;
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

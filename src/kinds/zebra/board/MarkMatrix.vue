<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Cell, Mark, Marks } from '../rules/marks'
import { LABEL_HEIGHT, LABEL_WIDTH, MatrixLayout } from './matrix-layout'

// A 10×10 riddle has 5,500 cells, so each sort of mark is one path and not an element per cell.
const props = defineProps<{
  marks: Marks
  taken: number
  label: string
  /** By heading. */
  names: readonly string[]
  room: { width: number; height: number }
  selected: readonly number[]
  /** The cells that the selected step marks, and those that it reads. */
  effects: readonly Cell[]
  premises: readonly Cell[]
}>()
const emit = defineEmits<{ cell: [cell: Cell]; heading: [heading: number] }>()

const LONGEST_NAME = 12
const layout = computed(() => new MatrixLayout(props.marks.size, props.marks.groups, props.room))
const hovered = shallowRef<Cell>()

function pathOf(cells: readonly Cell[], shape: (x: number, y: number, side: number) => string): string {
  const place = layout.value
  return cells.map(([row, column]) => shape(place.x(column), place.y(row), place.cell)).join('')
}
const square = (x: number, y: number, side: number): string => `M${x} ${y}h${side}v${side}h${-side}z`

function cross(x: number, y: number, side: number): string {
  const arm = side * 0.36
  return `M${x + (side - arm) / 2} ${y + (side - arm) / 2}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`
}

function dot(x: number, y: number, side: number): string {
  const radius = side * 0.3
  return `M${x + side / 2 - radius} ${y + side / 2}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`
}

const allCells = computed(() =>
  layout.value.rows.flatMap((row) => layout.value.columnsOf(row).map((column): Cell => [row, column])),
)
const marked = (cells: readonly Cell[], mark: Mark): Cell[] =>
  cells.filter((cell) => props.marks.markAt(cell, props.taken) === mark)

const grid = computed(() => pathOf(allCells.value, square))
const frames = computed(() =>
  pathOf(layout.value.blocks, (x, y, side) => square(x, y, side * props.marks.size)),
)
const crosses = computed(() => pathOf(marked(allCells.value, 'no'), cross))
const dots = computed(() => pathOf(marked(allCells.value, 'yes'), dot))
const lit = computed(() => [...props.selected, ...(hovered.value ?? [])])
const bands = computed(() =>
  pathOf(
    lit.value.flatMap((heading) => layout.value.cellsOf(heading)),
    square,
  ),
)

const labels = computed(() => {
  const place = layout.value
  const middle = place.cell / 2
  return [
    ...place.rows.map((heading) => ({
      heading,
      anchor: 'end',
      transform: `translate(${LABEL_WIDTH - 5} ${place.y(heading) + middle})`,
    })),
    ...place.columns.map((heading) => {
      const upright = props.names[heading].length <= 2 && place.groupOf(heading) === 0
      const transform = `translate(${place.x(heading) + middle} ${LABEL_HEIGHT - (upright ? 8 : 4)})`
      return {
        heading,
        anchor: upright ? 'middle' : 'start',
        transform: upright ? transform : `${transform} rotate(-90)`,
      }
    }),
  ]
})

function shortened(name: string): string {
  const letters = Array.from(name)
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name
}

function hover({ offsetX, offsetY }: MouseEvent): void {
  const cell = layout.value.cellAt(offsetX, offsetY)
  if (String(cell) !== String(hovered.value)) hovered.value = cell
}
</script>

<template>
  <svg
    role="img"
    :aria-label="label"
    :width="layout.width"
    :height="layout.height"
    :class="{ pointing: hovered && marks.stepOf(hovered) }"
    :font-size="Math.min(12, layout.cell - 1.5)"
    @mousemove="hover"
    @mouseleave="hovered = undefined"
    @click="hovered && emit('cell', hovered)"
  >
    <g class="cells" transform="translate(0.5 0.5)">
      <path class="bands" :d="bands" />
      <path class="grid" :d="grid" />
      <path class="frames" :d="frames" />
      <path class="premises" :d="pathOf(premises, square)" />
      <path class="no" :d="crosses" />
      <path class="yes" :d="dots" />
      <path class="effects" :d="pathOf(effects, square)" />
      <path class="no new" :d="pathOf(marked(effects, 'no'), cross)" />
      <path class="yes new" :d="pathOf(marked(effects, 'yes'), dot)" />
    </g>
    <text
      v-for="({ heading, anchor, transform }, index) in labels"
      :key="index"
      :class="[heading >= marks.size && `hue-${layout.groupOf(heading) - 1}`, { lit: lit.includes(heading) }]"
      :text-anchor="anchor"
      :transform="transform"
      @click="emit('heading', heading)"
    >
      <title>{{ names[heading] }}</title>
      {{ shortened(names[heading]) }}
    </text>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  margin-inline: auto;
  overflow: visible;
  user-select: none;
}
.pointing,
text {
  cursor: pointer;
}
.cells {
  fill: none;
  pointer-events: none;
}
.bands {
  fill: var(--accent-soft);
}
.grid {
  stroke: var(--line);
}
.frames {
  stroke: var(--line-strong);
}
.no {
  stroke: var(--text-faint);
  stroke-linecap: round;
}
.yes {
  fill: var(--text);
}
.premises {
  fill: var(--warn-soft);
  stroke: var(--chart-stall);
}
.effects {
  fill: var(--accent);
}
.no.new {
  stroke: var(--on-accent);
  stroke-width: 1.5;
}
.yes.new {
  fill: var(--on-accent);
}
text {
  dominant-baseline: central;
  fill: var(--hue, var(--text-muted));
}
text.lit {
  font-weight: 700;
}
</style>

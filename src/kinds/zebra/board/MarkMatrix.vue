<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { steady } from '@/player/kit/steady'
import type { Cell, Mark, MarkGrid } from '../rules/marks'
import { MatrixLayout, type Look } from './matrix-layout'
import MatrixLabels from './MatrixLabels.vue'

// A 10×10 riddle has 5,500 cells, so each sort of mark is one path per block and not an element per cell.
// The browser then paints only the blocks that change.
const props = defineProps<{
  marks: MarkGrid
  taken: number
  label: string
  /** By heading. */
  names: readonly string[]
  room: { width: number; height: number }
  selected: readonly number[]
  /** The cells that the selected step marks, and those that it reads. */
  effects: readonly Cell[]
  premises: readonly Cell[]
  look?: Look
  /** In play: the marks that only follow from others, those at fault, and the headings that a hint points at. */
  isDerived?: (cell: Cell) => boolean
  faults?: readonly Cell[]
  pointed?: readonly number[]
  cursor?: Cell
}>()
const emit = defineEmits<{ cell: [cell: Cell, event: MouseEvent]; heading: [heading: number] }>()

const shape = steady(
  () =>
    [
      props.marks.size,
      props.marks.groups,
      { width: props.room.width, height: props.room.height },
      props.look,
    ] as const,
)
const layout = computed(() => new MatrixLayout(...shape.value))
const steadyNames = steady(() => props.names)
const hovered = shallowRef<Cell>()

function pathOf(cells: readonly Cell[], shape: (x: number, y: number, side: number) => string): string {
  const place = layout.value
  return cells
    .filter((cell) => place.shows(cell))
    .map(([row, column]) => shape(place.x(column), place.y(row), place.cell))
    .join('')
}
const square = (x: number, y: number, side: number): string => `M${x} ${y}h${side}v${side}h${-side}z`

function cross(x: number, y: number, side: number): string {
  const arm = side * 0.36
  return `M${x + (side - arm) / 2} ${y + (side - arm) / 2}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`
}

function dash(x: number, y: number, side: number): string {
  return `M${x + side * 0.39} ${y + side / 2}h${side * 0.22}`
}

/** A folded corner. */
function flag(x: number, y: number, side: number): string {
  return `M${x + side} ${y}v${side * 0.42}l${-side * 0.42} ${-side * 0.42}z`
}

function dot(x: number, y: number, side: number): string {
  const radius = side * 0.3
  return `M${x + side / 2 - radius} ${y + side / 2}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`
}

const blocks = computed(() => layout.value.blocks.map((corner) => layout.value.cellsIn(corner)))
const marked = (cells: readonly Cell[], mark: Mark): Cell[] =>
  cells.filter((cell) => props.marks.markAt(cell, props.taken) === mark)

/** The lines between a block's cells. */
function rules(x: number, y: number, side: number): string {
  const { size } = layout.value
  const offsets = Array.from({ length: size - 1 }, (_, index) => (index + 1) * side)
  return offsets
    .map((offset) => `M${x} ${y + offset}h${size * side}M${x + offset} ${y}v${size * side}`)
    .join('')
}

const grids = computed(() => layout.value.blocks.map((corner) => pathOf([corner], rules)))
const frames = computed(() =>
  pathOf(layout.value.blocks, (x, y, side) => square(x, y, side * layout.value.size)),
)
const markings = computed(() =>
  blocks.value.map((cells) => {
    const own = cells.filter((cell) => !props.isDerived?.(cell))
    const derived = cells.filter((cell) => props.isDerived?.(cell))
    return {
      dashes: pathOf(marked(derived, 'no'), dash),
      rings: pathOf(marked(derived, 'yes'), dot),
      crosses: pathOf(marked(own, 'no'), cross),
      dots: pathOf(marked(own, 'yes'), dot),
    }
  }),
)
const guides = computed(() => hovered.value ?? props.cursor ?? [])
const lit = steady(() => [...props.selected, ...guides.value, ...(props.pointed ?? [])])
const underlined = steady(() => (props.cursor ? [...props.selected, ...(props.pointed ?? [])] : []))
const bandsOf = (headings: readonly number[]): string =>
  pathOf(
    headings.flatMap((heading) => layout.value.cellsOf(heading)),
    square,
  )

function cellUnder({ currentTarget, clientX, clientY }: MouseEvent): Cell | undefined {
  const box = currentTarget instanceof Element ? currentTarget.getBoundingClientRect() : undefined
  return box && layout.value.cellAt(clientX - box.left, clientY - box.top)
}

function hover(event: PointerEvent): void {
  const cell = event.pointerType === 'touch' ? undefined : cellUnder(event)
  if (String(cell) !== String(hovered.value)) hovered.value = cell
}

function press(event: MouseEvent): void {
  const cell = cellUnder(event)
  if (cell) emit('cell', cell, event)
}
</script>

<template>
  <svg
    role="img"
    :aria-label="label"
    :width="layout.width"
    :height="layout.height"
    :class="{ pointing: hovered && (cursor ?? marks.stepOf?.(hovered)), playing: cursor }"
    :style="{ '--cell': `${layout.cell}px` }"
    @pointermove="hover"
    @pointerleave="hovered = undefined"
    @click="press"
    @contextmenu.prevent="press"
  >
    <g class="cells" transform="translate(0.5 0.5)">
      <path v-if="cursor" class="paper" :d="frames" />
      <path class="guides" :d="bandsOf(guides)" />
      <path class="bands" :d="bandsOf(selected)" />
      <path class="pointed" :d="bandsOf(pointed ?? [])" />
      <path v-for="(d, block) in grids" :key="block" class="grid" :d="d" />
      <path class="frames" :d="frames" />
      <path class="faults" :d="pathOf(faults ?? [], square)" />
      <path class="premises" :d="pathOf(premises, square)" />
      <path class="flags" :d="pathOf(faults ?? [], flag)" />
      <template v-for="({ dashes, rings, crosses, dots }, block) in markings" :key="block">
        <path v-if="dashes" class="no derived" :d="dashes" />
        <path v-if="rings" class="yes derived" :d="rings" />
        <path v-if="crosses" class="no" :d="crosses" />
        <path v-if="dots" class="yes" :d="dots" />
      </template>
      <path class="effects" :d="pathOf(effects, square)" />
      <path class="no new" :d="pathOf(marked(effects, 'no'), cross)" />
      <path class="yes new" :d="pathOf(marked(effects, 'yes'), dot)" />
    </g>
    <MatrixLabels
      :layout="layout"
      :names="steadyNames"
      :lit="lit"
      :underlined="underlined"
      :playing="cursor !== undefined"
      @heading="emit('heading', $event)"
    />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  margin-inline: auto;
  overflow: visible;
  user-select: none;
}
.pointing {
  cursor: pointer;
}
.cells {
  fill: none;
  pointer-events: none;
}
.guides,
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

.playing {
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.paper {
  fill: var(--surface);
}
.playing .guides {
  fill: color-mix(in oklab, var(--text) 5%, transparent);
}
.playing .bands {
  fill: color-mix(in oklab, var(--accent) 17%, transparent);
}
.pointed {
  fill: color-mix(in oklab, var(--chart-stall) 22%, transparent);
}
.playing .grid {
  stroke: color-mix(in oklab, var(--line-strong) 70%, var(--surface));
}
.playing .frames {
  stroke: var(--text-muted);
}
.playing .premises {
  fill: color-mix(in oklab, var(--chart-stall) 22%, transparent);
  stroke: var(--warn);
  stroke-width: 2.5;
}
.playing .no {
  stroke: var(--text);
  stroke-width: max(1.5px, var(--cell) / 18);
}
.playing .yes {
  fill: var(--accent);
}
.playing .derived {
  fill: none;
  stroke: var(--text-muted);
  stroke-width: max(1px, var(--cell) / 28);
}
.playing .yes.derived {
  stroke: var(--accent);
  stroke-width: max(1.5px, var(--cell) / 20);
}
.faults {
  fill: var(--bad-soft);
  stroke: var(--bad);
}
.flags {
  fill: var(--bad);
}
@media (forced-colors: active) {
  .playing :is(.paper, .guides, .bands, .pointed, .premises, .faults) {
    fill: none;
  }
  .playing :is(.grid, .frames, .no, .yes.derived, .faults) {
    stroke: CanvasText;
  }
  .playing :is(.bands, .pointed, .premises) {
    stroke: Highlight;
    stroke-width: 3;
  }
  .playing :is(.yes:not(.derived), .flags) {
    fill: CanvasText;
  }
}
</style>

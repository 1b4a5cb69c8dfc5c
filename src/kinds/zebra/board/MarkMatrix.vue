<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Cell, Mark, MarkSheet } from '../rules/marks'
import { MatrixLayout, type Look } from './matrix-layout'

// A 10×10 riddle has 5,500 cells, so each sort of mark is one path and not an element per cell.
const props = defineProps<{
  marks: MarkSheet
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

interface Label {
  readonly heading: number
  readonly at: readonly [x: number, y: number]
  readonly fontSize: number
}

const LONGEST_NAME = 12
const layout = computed(() => new MatrixLayout(props.marks.size, props.marks.groups, props.room, props.look))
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

const allCells = computed(() =>
  layout.value.rows.flatMap((row) => layout.value.columnsOf(row).map((column): Cell => [row, column])),
)
const marked = (cells: readonly Cell[], mark: Mark): Cell[] =>
  cells.filter((cell) => props.marks.markAt(cell, props.taken) === mark)

const grid = computed(() => pathOf(allCells.value, square))
const frames = computed(() =>
  pathOf(layout.value.blocks, (x, y, side) => square(x, y, side * props.marks.size)),
)
const own = computed(() => allCells.value.filter((cell) => !props.isDerived?.(cell)))
const derived = computed(() => allCells.value.filter((cell) => props.isDerived?.(cell)))
const crosses = computed(() => pathOf(marked(own.value, 'no'), cross))
const dots = computed(() => pathOf(marked(own.value, 'yes'), dot))
const dashes = computed(() => pathOf(marked(derived.value, 'no'), dash))
const rings = computed(() => pathOf(marked(derived.value, 'yes'), dot))
const guides = computed(() => hovered.value ?? props.cursor ?? [])
const lit = computed(() => [...props.selected, ...guides.value, ...(props.pointed ?? [])])
const bandsOf = (headings: readonly number[]): string =>
  pathOf(
    headings.flatMap((heading) => layout.value.cellsOf(heading)),
    square,
  )

/** The turned labels share one transform: with one each, every frame of the whole window takes longer to compose. */
const labelGroups = computed(() => {
  const place = layout.value
  const { labelWidth, labelHeight } = place.look
  const middle = place.cell / 2
  const areShort = props.names
    .slice(0, props.marks.size)
    .every(({ length }) => length <= Math.max(2, place.cell / 10))
  const isUpright = (heading: number): boolean => areShort && place.groupOf(heading) === 0
  const group = (
    headings: readonly number[],
    side: 'row' | 'column',
    at: (heading: number) => [x: number, y: number],
  ): Label[] =>
    headings.map((heading) => ({
      heading,
      at: at(heading),
      fontSize: place.fontFor(shortened(props.names[heading]), side),
    }))
  const [upright, turned] = [
    place.columns.filter(isUpright),
    place.columns.filter((each) => !isUpright(each)),
  ]
  return [
    { anchor: 'end', labels: group(place.rows, 'row', (each) => [labelWidth - 5, place.y(each) + middle]) },
    {
      anchor: 'middle',
      labels: group(upright, 'column', (each) => [place.x(each) + middle, labelHeight - 8]),
    },
    {
      anchor: 'start',
      transform: 'rotate(-90)',
      labels: group(turned, 'column', (each) => [4 - labelHeight, place.x(each) + middle]),
    },
  ]
})

function shortened(name: string): string {
  const letters = Array.from(name)
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name
}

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
      <path class="grid" :d="grid" />
      <path class="frames" :d="frames" />
      <path class="faults" :d="pathOf(faults ?? [], square)" />
      <path class="premises" :d="pathOf(premises, square)" />
      <path class="flags" :d="pathOf(faults ?? [], flag)" />
      <path class="no derived" :d="dashes" />
      <path class="yes derived" :d="rings" />
      <path class="no" :d="crosses" />
      <path class="yes" :d="dots" />
      <path class="effects" :d="pathOf(effects, square)" />
      <path class="no new" :d="pathOf(marked(effects, 'no'), cross)" />
      <path class="yes new" :d="pathOf(marked(effects, 'yes'), dot)" />
    </g>
    <g
      v-for="{ anchor, transform, labels } in labelGroups"
      :key="anchor"
      :text-anchor="anchor"
      :transform="transform"
    >
      <text
        v-for="{ heading, at, fontSize } in labels"
        :key="heading"
        :class="[
          heading >= marks.size && `hue-${layout.groupOf(heading) - 1}`,
          {
            lit: lit.includes(heading),
            chosen: cursor && (selected.includes(heading) || pointed?.includes(heading)),
          },
        ]"
        :x="at[0]"
        :y="at[1]"
        :font-size="fontSize"
        @click="emit('heading', heading)"
      >
        <title>{{ names[heading] }}</title>
        {{ shortened(names[heading]) }}
      </text>
    </g>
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
text {
  dominant-baseline: central;
  fill: var(--hue, var(--text-muted));
}
text.lit {
  font-weight: 700;
}
text.chosen {
  text-decoration: underline;
}

.playing {
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.playing text {
  cursor: default;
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
  .playing :is(text, .yes:not(.derived), .flags) {
    fill: CanvasText;
  }
}
</style>

<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { sameCell, type Cell } from '@/core/grid/cells'
import { steady } from '@/player/kit/steady'
import { columnName } from '../rules/equations'
import CellFace from './CellFace.vue'
import type { Arrow, Face, Ribbon } from './face'
import { arrowPaths, geometryOf, ribbonBox, type Axis } from './geometry'

// Fills its box, with tiles between `--smallest-tile` and `--largest-tile`. With a cursor it can be worked on.
const props = defineProps<{
  faces: readonly (readonly Face[])[]
  ribbons: readonly Ribbon[]
  arrows?: readonly Arrow[]
  label?: string
  cursor?: Cell
}>()
const emit = defineEmits<{ press: [cell: Cell, event: MouseEvent]; hover: [cell: Cell | undefined] }>()

const grid = useTemplateRef<HTMLElement>('grid')
const geometry = steady(() => geometryOf(props.faces))
const viewBox = computed(() => `0 0 ${geometry.value.columns.length} ${geometry.value.rows.length}`)
const drawnArrows = computed(() =>
  (props.arrows ?? []).map(({ from, to, strong }) => ({ ...arrowPaths(geometry.value, from, to), strong })),
)

const tracks = ({ sizes }: Axis): string => sizes.map((size) => `minmax(0, ${100 * size}fr)`).join(' ')
const isCursor = (cell: Cell): boolean => props.cursor !== undefined && sameCell(props.cursor, cell)

function focus(): void {
  grid.value?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus()
}

/** Scrolls as little as it can to show these cells. The later ones win. */
function reveal(cells: readonly Cell[]): void {
  for (const [row, column] of cells) {
    const element = grid.value?.children.item(row)?.children.item(column)
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }
}

// Read before the redraw, which may remove the cell that has the focus.
let hadFocus = false
const place = (): string | undefined => props.cursor?.join()
watch(place, () => (hadFocus = grid.value?.contains(document.activeElement) ?? false))
watch(place, () => hadFocus && focus(), { flush: 'post' })
defineExpose({ focus, reveal })
</script>

<template>
  <div
    class="frame"
    :class="{ editable: cursor }"
    :style="{
      '--width': geometry.columns.length,
      '--height': geometry.rows.length,
      '--columns': tracks(geometry.columns),
      '--rows': tracks(geometry.rows),
    }"
  >
    <div class="sheet">
      <svg v-memo="[geometry, ribbons, drawnArrows]" :viewBox="viewBox" aria-hidden="true">
        <rect
          v-for="({ from, to, tone }, index) in ribbons"
          :key="index"
          v-bind="ribbonBox(geometry, from, to)"
          :class="tone && `toned tone-${tone}`"
        />
        <g
          v-for="({ line, head, strong }, index) in drawnArrows"
          :key="index"
          class="arrow"
          :class="{ strong }"
        >
          <path class="line" :d="line" />
          <path :d="head" />
        </g>
      </svg>
      <template v-if="cursor">
        <div v-memo="[geometry, cursor[1]]" class="ruler across" aria-hidden="true">
          <span v-for="(_, column) in faces[0]" :key="column" :class="{ here: column === cursor[1] }">
            {{ columnName(column) }}
          </span>
        </div>
        <div v-memo="[geometry, cursor[0]]" class="ruler down" aria-hidden="true">
          <span v-for="(_, row) in faces" :key="row" :class="{ here: row === cursor[0] }">{{ row + 1 }}</span>
        </div>
      </template>
      <div
        ref="grid"
        class="cells"
        :role="cursor ? 'grid' : 'table'"
        :aria-label="label"
        @mouseleave="emit('hover', undefined)"
      >
        <div
          v-for="(line, row) in faces"
          :key="row"
          v-memo="[line, cursor && (cursor[0] === row ? cursor[1] : -1)]"
          role="row"
        >
          <div
            v-for="(face, column) in line"
            :key="column"
            class="cell"
            :role="cursor ? 'gridcell' : 'cell'"
            :aria-label="face.label"
            :aria-description="face.note"
            :aria-selected="cursor && isCursor([row, column])"
            :tabindex="cursor && (isCursor([row, column]) ? 0 : -1)"
            @click="emit('press', [row, column], $event)"
            @contextmenu.prevent="emit('press', [row, column], $event)"
            @mouseenter="emit('hover', [row, column])"
          >
            <span v-if="face.type === 'block'" class="gap" />
            <CellFace v-else :face="face" aria-hidden="true" />
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  aspect-ratio: var(--width) / var(--height);
  container-type: size;
  user-select: none;
}
.frame.editable {
  padding: 26px 16px 12px 28px;
  overflow: auto;
  aspect-ratio: auto;
}
.sheet {
  --unit: clamp(
    var(--smallest-tile, 1px),
    min(100cqw / var(--width), 100cqh / var(--height)),
    var(--largest-tile, 84px)
  );
  position: relative;
  flex: none;
  width: calc(var(--unit) * var(--width));
  height: calc(var(--unit) * var(--height));
  margin: auto;
}
svg,
.cells {
  position: absolute;
  inset: 0;
  overflow: visible;
}
rect {
  fill: var(--ribbon, color-mix(in oklab, var(--text) 9%, var(--surface)));
}
rect.toned {
  fill: color-mix(in oklab, var(--tone) 22%, var(--surface));
  stroke: var(--tone);
  stroke-width: 0.025;
}
rect.tone-bad {
  stroke-dasharray: 0.07 0.05;
}
.arrow {
  color: color-mix(in oklab, var(--accent) 65%, var(--surface));
  fill: currentcolor;
  stroke-width: 0.03;
}
.arrow.strong {
  color: var(--accent);
  stroke-width: 0.055;
}
.line {
  fill: none;
  stroke: currentcolor;
}

.cells {
  display: grid;
  grid-template: var(--rows) / var(--columns);
}
[role='row'] {
  display: grid;
  grid-template-columns: subgrid;
  grid-column: 1 / -1;
}
.cell {
  display: grid;
  place-content: center;
  border-radius: calc(0.18 * var(--unit));
  outline: none;
}
.editable .cell {
  cursor: pointer;
}
.gap {
  width: calc(0.48 * var(--unit));
  aspect-ratio: 1;
  border-radius: 50%;
}
.editable .gap {
  background: radial-gradient(circle, var(--line-strong) 1px, transparent 1.6px);
}
.editable .cell:hover > * {
  outline: 2px solid var(--line-strong);
  outline-offset: 2px;
}
.editable .cell[aria-selected='true'] > * {
  outline: 2px dotted var(--text-faint);
  outline-offset: 2px;
}
.editable .cell:focus > * {
  outline: 2px solid var(--text);
}

.frame.playing {
  padding: 22px 6px 8px 20px;
  touch-action: manipulation;
}
.playing rect.tone-warn {
  fill: color-mix(in oklab, var(--chart-stall) 38%, var(--surface));
  stroke-width: 0.06;
}
.playing .cell {
  scroll-margin: 24px;
  -webkit-tap-highlight-color: transparent;
}
.playing .gap {
  visibility: hidden;
}
.playing .cell:hover > :is(.operator, .equals) {
  outline: none;
}
.playing .cell[aria-selected='true'] > * {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
.playing .cell[aria-selected='true'] > .hole:not(.toned) {
  background: var(--selection);
}
.playing .cell:focus > * {
  outline: 3px solid var(--text);
}
.playing .across {
  top: -19px;
}
.playing .down {
  left: -19px;
}
@media (forced-colors: active) {
  rect {
    fill: Canvas;
    stroke: GrayText;
    stroke-width: 0.02;
  }
  rect.toned {
    fill: Canvas;
    stroke: Highlight;
  }
  rect:is(.tone-warn, .tone-bad) {
    stroke-width: 0.07;
  }
  .cell > .ringed {
    border: 4px double Highlight;
  }
}

.ruler {
  position: absolute;
  display: grid;
  place-items: center;
  color: var(--text-muted);
  font-size: 10px;
}
.across {
  inset: -23px 0 auto;
  grid-template-columns: var(--columns);
}
.down {
  inset: 0 auto 0 -24px;
  grid-template-rows: var(--rows);
  width: 16px;
}
.here {
  color: var(--text);
  font-weight: 800;
}
</style>

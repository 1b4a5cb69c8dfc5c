<script setup lang="ts">
import { computed } from 'vue'
import { BLOCK, isLetter } from '../../rules/model'
import { HEAT_STEPS, heatOf, type CellLook } from './marks'

// One cell, drawn in a square of 100 units. `size` is its side in pixels, which keeps small print legible.
// The marks are props of their own, so that a cell whose marks stay the same is not drawn again.
// It is placed by coordinates, and faded by its fill: a transform or an opacity for each cell slows every frame.
const props = defineProps<CellLook & { size: number; column?: number }>()

/** The palest shade covers much of a grid, where a figure in each cell would be noise. */
const FAINTEST = 1 / HEAT_STEPS.length

const left = computed(() => 100 * (props.column ?? 0))
const from = (x: number, y: number, moves: string): string => `M${left.value + x} ${y}${moves}`
const letters = computed(() => props.ghost ?? (isLetter(props.value) ? props.value : ''))
const letterSize = computed(() => Math.min(56, 125 / Array.from(letters.value).length))
const smallSize = computed(() => Math.max(20, Math.min(34, 850 / props.size)))
const heat = computed(() => (props.choices === undefined ? 0 : heatOf(props.choices)))
</script>

<template>
  <g :class="[{ block: value === BLOCK, lit, locked, current, omitted }, standing]">
    <rect class="paper" :x="left" width="100" height="100" />
    <rect v-if="shade" class="shade" :x="left" width="100" height="100" :fill="shade" />
    <rect v-if="heat > 0 && !lit" class="heat" :x="left" width="100" height="100" :fill-opacity="heat" />
    <template v-if="dead">
      <rect v-if="!lit" class="dead" :x="left" width="100" height="100" />
      <path v-if="!letters" class="cross" :d="from(40, 46, 'l20 20m0-20-20 20')" />
    </template>
    <circle v-if="circled" class="ring" :cx="left + 50" cy="50" r="47" />
    <text v-if="label" class="number" :x="left + 7" :y="smallSize * 0.8 + 6" :font-size="smallSize">
      {{ label }}
    </text>
    <text
      v-if="letters"
      class="letter"
      :class="{ ghost: ghost && ghost !== value }"
      :x="left + 51"
      :y="60 + letterSize * 0.36"
      :font-size="letterSize"
    >
      {{ letters }}
    </text>
    <text v-else-if="heat > FAINTEST && !dead" class="choices" :x="left + 92" y="91" :font-size="smallSize">
      {{ choices }}
    </text>
    <path
      v-if="locked"
      class="padlock"
      :d="from(79, 81, 'h16v13h-16zm3 0v-4a5 5 0 0 1 10 0v4h-2v-4a3 3 0 0 0-6 0v4z')"
    />
    <path v-if="standing === 'wrong'" class="slash" :d="from(92, 8, 'l-84 84')" />
    <path v-else-if="standing === 'right'" class="tick" :d="from(70, 18, 'l8 8 14-16')" />
    <path v-else-if="standing === 'revealed'" class="corner" :d="from(68, 0, 'h32v32z')" />
    <path v-if="fault === 'error'" class="error" :d="from(66, 0, 'h34v34z')" />
    <circle v-else-if="fault" class="warning" :cx="left + 83" cy="17" r="10" />
  </g>
</template>

<style scoped>
.paper {
  fill: var(--word-cell);
}
.locked > .paper {
  fill: var(--word-locked);
}
.lit > .paper {
  fill: var(--word-entry);
}
.current > .paper {
  fill: var(--word-cursor);
}
.block > .paper {
  fill: var(--block, var(--word-block));
}
.omitted > .paper {
  fill: none;
}
.heat {
  fill: var(--word-heat);
}
.dead {
  fill: var(--bad-soft);
}
.cross {
  stroke: var(--bad);
  stroke-linecap: round;
  stroke-width: 5;
}
.ring {
  fill: none;
  stroke: var(--text-muted);
  vector-effect: non-scaling-stroke;
}
text {
  fill: var(--text);
  text-rendering: geometricPrecision;
}
.number {
  font-weight: 500;
  letter-spacing: -0.04em;
  fill-opacity: 0.8;
}
.letter {
  font-weight: 500;
  text-anchor: middle;
}
.locked > .letter {
  font-weight: 700;
}
.ghost {
  fill: var(--accent);
}
.choices {
  font-style: italic;
  text-anchor: end;
  fill-opacity: 0.7;
}
.padlock {
  fill: var(--text-muted);
}
.error {
  fill: var(--bad);
}
.warning {
  fill: var(--chart-stall);
}
.shade {
  fill-opacity: 0.45;
}
.block > .shade {
  fill-opacity: 1;
}
.given > .letter {
  font-weight: 800;
}
.pencil > .letter {
  font-style: italic;
  font-weight: 300;
  fill-opacity: 0.8;
}
.slash,
.tick {
  fill: none;
  stroke: var(--bad);
  stroke-linecap: round;
  stroke-width: 6;
}
.tick {
  stroke: var(--good);
}
.corner {
  fill: var(--warn);
}
</style>

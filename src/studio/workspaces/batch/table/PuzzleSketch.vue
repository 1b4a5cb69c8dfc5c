<script setup lang="ts">
import { computed } from 'vue'
import { SKETCH } from '@/core/kind/quota'

const props = defineProps<{ sketch: string }>()
const SHADES = ['light', 'medium', 'dark', 'roof'] as const
/** Gaps between more cells than this would only blur. */
const MOST_SPACED = 11

const rows = computed(() => props.sketch.split('\n'))
const paths = computed(() => {
  const side = rows.value.length > MOST_SPACED ? 1 : 0.86
  const shape = (cell: string, x: number, y: number): string =>
    cell === SKETCH.roof
      ? `M${x} ${y + side}h${side}l-${side / 2} -0.6z`
      : `M${x} ${y}h${side}v${side}h-${side}z`
  const squares = (shade: string): string[] =>
    rows.value.flatMap((row, y) => Array.from(row, (cell, x) => (cell === shade ? shape(cell, x, y) : '')))
  return SHADES.map((shade) => ({ shade, outline: squares(SKETCH[shade]).join('') }))
})
</script>

<template>
  <svg :viewBox="`0 0 ${rows[0].length} ${rows.length}`" aria-hidden="true">
    <path v-for="{ shade, outline } in paths" :key="shade" :class="shade" :d="outline" />
  </svg>
</template>

<style scoped>
.light {
  fill: var(--accent-soft);
}
.medium {
  fill: var(--chart-plain);
}
.roof {
  fill: var(--chart-stall);
}
.dark {
  fill: var(--accent);
}
</style>

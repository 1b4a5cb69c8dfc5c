<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Cell } from '../rules/marks'
import type { MatrixLayout } from './matrix-layout'

// The matrix is a drawing. This one real cell lies over it at the cursor, for the focus and the screen reader.
const { cell, headings } = defineProps<{
  cell: Cell
  layout: MatrixLayout
  headings: { readonly size: number; readonly groups: number }
  /** The matrix's name. */
  name: string
  label: string
  description: string
}>()

const spot = useTemplateRef<HTMLElement>('spot')
const side = computed(() => headings.size * (headings.groups - 1))
const place = computed(() => cell.join())
const pixels = (length: number): string => `${length}px`
const focus = (): void => spot.value?.focus({ preventScroll: true })

// Each cell is a new element, so that a screen reader hears the focus move.
let hadFocus = false
watch(place, () => (hadFocus = document.activeElement === spot.value))
watch(
  place,
  () => {
    if (hadFocus) focus()
    spot.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  },
  { flush: 'post' },
)
defineExpose({ focus })
</script>

<template>
  <div role="grid" :aria-label="name" :aria-rowcount="side" :aria-colcount="side">
    <div role="row" :aria-rowindex="cell[0] - headings.size + 1">
      <div
        :key="place"
        ref="spot"
        class="spot"
        role="gridcell"
        tabindex="0"
        data-cursor
        :aria-colindex="cell[1] + 1"
        :aria-label="label"
        :aria-description="description"
        :style="{
          left: pixels(layout.x(cell[1])),
          top: pixels(layout.y(cell[0])),
          width: pixels(layout.cell + 1),
        }"
      />
    </div>
  </div>
</template>

<style scoped>
.spot {
  position: absolute;
  aspect-ratio: 1;
  outline: 2px var(--resting-spot, dotted) var(--text-muted);
  outline-offset: -1px;
  pointer-events: none;
  scroll-margin: 40px;
}
.spot:focus {
  outline: 3px solid var(--text);
}
</style>

<script setup lang="ts">
import GridCell from './GridCell.vue'
import type { CellFace } from './marks'

// A row of its own, so that one whose faces stay the same is not drawn again.
defineProps<{ faces: readonly CellFace[]; row: number; firstColumn: number; size: number }>()
</script>

<template>
  <g :transform="`translate(0 ${row * size}) scale(${size / 100})`">
    <GridCell
      v-for="({ description, ...face }, at) in faces"
      :key="firstColumn + at"
      v-bind="face"
      :role="description && 'gridcell'"
      :aria-label="description"
      :aria-colindex="description && firstColumn + at + 1"
      :column="firstColumn + at"
      :size="size"
    />
  </g>
</template>

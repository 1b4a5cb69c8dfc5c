<script setup lang="ts">
import { computed } from 'vue'
import type { Candidate } from '@/core/gates'
import { Random } from '@/core/generation/random'
import type { Riddle } from '../rules/model'

// A row of houses, or of columns along an axis: one for each position, with a window for each category.
const props = defineProps<{ candidate: Candidate<Riddle> }>()
const PITCH = 34

const houses = computed(() => {
  const { positions, categories, clues } = props.candidate.puzzle
  const random = new Random(positions, clues.length)
  const hues = random.shuffled([0, 1, 2, 3, 4, 5, 6])
  return Array.from({ length: positions }, (_, index) => ({
    hue: hues[index % hues.length],
    lit: categories.slice(0, 4).map(() => random.chance(0.6)),
  }))
})
</script>

<template>
  <svg :viewBox="`0 0 ${houses.length * PITCH} 62`">
    <g
      v-for="({ hue, lit }, index) in houses"
      :key="index"
      :class="`hue-${hue}`"
      :transform="`translate(${index * PITCH + 3} 0)`"
    >
      <path
        v-if="candidate.puzzle.axis"
        class="body"
        :d="`M14 ${14 - 4 * index}q14 10 12 ${34 + 4 * index}l2 10H0l2-10q-2-${24 + 4 * index} 12-${34 + 4 * index}z`"
      />
      <path v-else class="body" d="M0 22 14 7l14 15v36H0z" />
      <rect
        v-for="(isLit, window) in lit"
        :key="window"
        :opacity="isLit ? 1 : 0.35"
        :x="6 + (window % 2) * 10"
        :y="28 + Math.floor(window / 2) * 12"
        width="6"
        height="8"
        rx="1.5"
      />
    </g>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
}
.body {
  fill: var(--hue);
  stroke: var(--hue);
  stroke-linejoin: round;
  stroke-width: 2;
}
rect {
  fill: var(--surface);
}
</style>

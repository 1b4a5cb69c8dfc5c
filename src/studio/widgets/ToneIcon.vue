<script setup lang="ts">
import { CircleCheck, CircleX, Gauge, TriangleAlert } from '@lucide/vue'

// A shape for each tone, so that state never rests on colour alone.
const { size = 14 } = defineProps<{ tone: 'good' | 'warn' | 'bad' | 'plain'; size?: number }>()
const ICONS = { good: CircleCheck, warn: TriangleAlert, bad: CircleX, plain: Gauge }
</script>

<template>
  <component :is="ICONS[tone]" class="tone-icon" :class="`tone-${tone}`" :size="size" aria-hidden="true" />
</template>

<style scoped>
.tone-icon {
  color: var(--tone);
}
</style>

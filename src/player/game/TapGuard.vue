<script setup lang="ts">
import { useTimeout } from '@vueuse/core'

/** Longer than the gap in a double tap or a double click. */
const GUARD_MS = 600

// Its contents take no tap or click at first: the one that brought them up may be the first of two. Keys work at once.
const isReady = useTimeout(GUARD_MS)
</script>

<template>
  <div class="tap-guard" :class="{ waiting: !isReady }"><slot /></div>
</template>

<style scoped>
.waiting {
  pointer-events: none;
}
</style>

<script setup lang="ts">
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'

defineProps<{ level: Difficulty }>()
</script>

<template>
  <span class="pips" aria-hidden="true"><i v-for="pip in DIFFICULTIES.indexOf(level) + 1" :key="pip" /></span>
</template>

<style scoped>
.pips {
  display: inline-flex;
  gap: 1px;
}
i {
  border: 2px solid var(--hue);
  border-radius: 50%;
}
</style>

<script setup lang="ts">
defineProps<{ score: number }>()
</script>

<template>
  <span class="score" :style="{ '--score': `${score}%` }">{{ score }}</span>
</template>

<style scoped>
.score {
  flex: none;
  width: 46px;
  padding-left: var(--space-1);
  border-radius: 3px;
  background: linear-gradient(var(--selection) 0 0) 0 / var(--score) 100% no-repeat var(--sunken);
  font-size: var(--text-tiny);
  font-variant-numeric: tabular-nums;
}
</style>

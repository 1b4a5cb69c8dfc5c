<script setup lang="ts">
import type { Message } from '@/core/messages'
import { t } from '../../widgets/i18n'
import ToneIcon from '../../widgets/ToneIcon.vue'

defineProps<{ losses: readonly Message[]; label: string }>()
</script>

<template>
  <ul tabindex="0" :aria-label="label">
    <li v-for="(loss, index) in losses" :key="index">
      <ToneIcon tone="warn" :size="16" />
      <span>{{ t(loss) }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  min-height: 38px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
li {
  display: grid;
  grid-template-columns: 16px 1fr;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  overflow-wrap: anywhere;
}
li + li {
  border-top: 1px solid var(--line);
}
svg {
  margin-top: 2px;
}
</style>

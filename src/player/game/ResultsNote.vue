<script setup lang="ts">
import { CircleCheck, Eye } from '@lucide/vue'
import type { Translate } from '@/core/messages/translator'
import NoteCard from './NoteCard.vue'
import type { Fact } from './results'

defineProps<{ facts: readonly Fact[]; revealed?: boolean; t: Translate }>()
</script>

<template>
  <NoteCard
    :icon="revealed ? Eye : CircleCheck"
    :title="revealed ? t('play-revealed') : t('play-solved')"
    :tone="revealed ? 'plain' : 'good'"
  >
    <dl>
      <div v-for="{ name, value } in facts" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <template #actions><slot /></template>
  </NoteCard>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-5);
  padding-top: var(--space-1);
}
dt {
  color: var(--text-muted);
  font-size: var(--text-small);
}
dd {
  font-size: 17px;
  font-variant-numeric: tabular-nums;
  font-weight: 650;
}
</style>

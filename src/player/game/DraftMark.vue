<script setup lang="ts">
import type { Translate } from '@/core/messages/translator'

defineProps<{ t: Translate }>()
</script>

<template>
  <span class="draft-mark">{{ t('play-draft') }}</span>
</template>

<style scoped>
.draft-mark {
  flex: none;
  padding: 0 5px;
  border: 1px solid;
  border-radius: 5px;
  background: var(--warn-soft);
  color: var(--warn);
  font-size: var(--text-small);
  font-weight: 650;
}
</style>

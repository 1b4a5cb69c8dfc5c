<script setup lang="ts">
import { Lightbulb, TriangleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import type { ShownHint } from '@/core/play/game'
import type { Translate } from '@/core/messages/translator'
import NoteCard from './NoteCard.vue'
import ToolButton from './ToolButton.vue'

const { hint, tiers, t } = defineProps<{ hint: ShownHint; tiers?: number; readonly: boolean; t: Translate }>()
const emit = defineEmits<{ more: []; apply: []; close: [] }>()

const isLast = computed(() => hint.tier === tiers)
const title = computed(() => {
  const name = t(`play-hint-${hint.type}`)
  if (tiers === 1) return name
  return tiers
    ? t('play-hint-tier-of', { name, tier: hint.tier, tiers })
    : t('play-hint-tier', { name, tier: hint.tier })
})
</script>

<template>
  <NoteCard
    :icon="hint.type === 'step' ? Lightbulb : TriangleAlert"
    :title="title"
    :tone="hint.type === 'step' ? 'plain' : 'warn'"
    :lines="hint.lines"
  >
    <template #actions>
      <button
        v-if="!isLast || hint.type !== 'stuck'"
        type="button"
        class="play-button"
        :class="{ primary: isLast }"
        :disabled="readonly"
        @click="isLast ? emit('apply') : emit('more')"
      >
        {{ isLast ? t('play-hint-apply') : t('play-hint-more') }}
      </button>
      <ToolButton :icon="X" :label="t('play-hint-close')" :off="readonly" @press="emit('close')" />
    </template>
  </NoteCard>
</template>

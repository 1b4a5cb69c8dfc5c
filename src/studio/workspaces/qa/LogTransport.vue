<script setup lang="ts">
import { ChevronLeft, ChevronRight, CircleX, Lightbulb, SkipBack, SkipForward } from '@lucide/vue'
import { computed } from 'vue'
import type { GameAudit } from '@/core/play/audit'
import { t } from '../../widgets/i18n'
import IconButton from '../../widgets/IconButton.vue'
import RangeSlider from '../../widgets/RangeSlider.vue'

const props = defineProps<{ total: number; audit?: GameAudit }>()
const position = defineModel<number>({ required: true })
const where = computed(() => t('qa-position', { position: position.value, total: props.total }))
const firstWrong = computed(() => props.audit?.mistakes.at(0)?.number)
/** Hints that differ come before those that agree, and the last leads round to the first. */
const nextHint = computed(() => {
  const all = props.audit?.hints ?? []
  const different = all.filter(({ verdict }) => verdict === 'different')
  const hints = different.length > 0 ? different : all
  return (hints.find(({ number }) => number > position.value) ?? hints.at(0))?.number
})

function go(number: number | undefined): void {
  if (number !== undefined) position.value = Math.min(Math.max(number, 0), props.total)
}
</script>

<template>
  <div class="transport">
    <div class="row">
      <RangeSlider
        v-model="position"
        class="grow"
        :max="total"
        :label="t('qa-scrubber')"
        :aria-valuetext="where"
      />
      <span class="muted">{{ where }}</span>
    </div>
    <div class="buttons row">
      <IconButton :icon="SkipBack" :label="t('qa-first')" @click="go(0)" />
      <IconButton :icon="ChevronLeft" :label="t('qa-previous')" @click="go(position - 1)" />
      <IconButton :icon="ChevronRight" :label="t('qa-next')" @click="go(position + 1)" />
      <IconButton :icon="SkipForward" :label="t('qa-last')" @click="go(total)" />
      <slot />
      <span class="grow" />
      <button type="button" class="button" :disabled="firstWrong === undefined" @click="go(firstWrong)">
        <CircleX :size="15" aria-hidden="true" />{{ t('qa-first-wrong') }}
      </button>
      <button type="button" class="button" :disabled="nextHint === undefined" @click="go(nextHint)">
        <Lightbulb :size="15" aria-hidden="true" />{{ t('qa-next-hint') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.transport {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--surface);
  font-variant-numeric: tabular-nums;
}
.buttons {
  flex-wrap: wrap;
  gap: var(--space-1);
}
</style>

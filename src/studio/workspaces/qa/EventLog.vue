<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useId, useTemplateRef, watch } from 'vue'
import type { GameAudit } from '@/core/play/audit'
import { clockText } from '@/core/play/clock-text'
import { describeEvent } from '@/core/play/log-words'
import type { Played } from '@/documents/played/save'
import { t } from '../../widgets/i18n'
import ToneIcon from '../../widgets/ToneIcon.vue'

const ROW_HEIGHT = 28
const PAGE = 15

const props = defineProps<{ played: Played; audit?: GameAudit }>()
const position = defineModel<number>({ required: true })
const { play, puzzle, stored } = props.played
const id = useId()
const scroller = useTemplateRef<HTMLElement>('scroller')

/** What is wrong with an event, by its number. */
const faults = computed(() => {
  const { mistakes = [], hints = [] } = props.audit ?? {}
  return new Map<number, { tone: 'bad' | 'warn'; key: string }>([
    ...mistakes.map(({ number, type }) => [number, { tone: 'bad', key: `log-mistake-${type}` }] as const),
    ...hints
      .filter(({ verdict }) => verdict === 'different')
      .map(({ number }) => [number, { tone: 'warn', key: 'qa-hint-differs' }] as const),
  ])
})

const count = stored.events.length + 1
const list = useVirtualizer({
  count,
  getScrollElement: () => scroller.value,
  estimateSize: () => ROW_HEIGHT,
  initialOffset: () => Math.max(0, position.value - PAGE) * ROW_HEIGHT,
})
const rows = computed(() => {
  // The selected row is always drawn, so that it can be announced.
  const numbers = new Set([...list.value.getVirtualItems().map(({ index }) => index), position.value])
  return [...numbers]
    .sort((a, b) => a - b)
    .map((number) => {
      const event = number > 0 ? stored.events[number - 1] : undefined
      const text = event ? describeEvent(play, puzzle, event, t).text : t('qa-start')
      return { number, event, text, fault: faults.value.get(number) }
    })
})
watch(position, (number) => list.value.scrollToIndex(number), { flush: 'post' })

function step(event: KeyboardEvent): void {
  const by = new Map(
    Object.entries({ ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE, PageDown: PAGE, Home: -count, End: count }),
  ).get(event.key)
  if (by === undefined) return
  event.preventDefault()
  position.value = Math.min(Math.max(position.value + by, 0), count - 1)
}
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="listbox"
    tabindex="0"
    :aria-label="t('qa-log')"
    :aria-activedescendant="`${id}-${position}`"
    @keydown="step"
  >
    <div :style="{ height: `${count * ROW_HEIGHT}px` }">
      <div
        v-for="{ number, event, text, fault } in rows"
        :id="`${id}-${number}`"
        :key="number"
        class="event row"
        role="option"
        :aria-selected="number === position"
        :aria-posinset="number + 1"
        :aria-setsize="count"
        :title="text"
        :style="{ top: `${number * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }"
        @click="position = number"
      >
        <span class="number muted">{{ number || '' }}</span>
        <Lightbulb v-if="event?.type === 'hint'" :size="13" aria-hidden="true" />
        <span class="truncate grow">{{ text }}</span>
        <template v-if="fault">
          <ToneIcon :tone="fault.tone" /><span class="visually-hidden">{{ t(fault.key) }}</span>
        </template>
        <span class="muted">{{ clockText(event?.at ?? 0) }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  position: absolute;
  inset: 0;
  overflow-y: auto;
}
.event {
  position: absolute;
  inset-inline: 0;
  gap: 6px;
  padding-right: var(--space-2);
  border-left: 3px solid transparent;
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
  cursor: pointer;
}
.event:hover {
  background: var(--hover);
}
.event[aria-selected='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
  font-weight: 600;
}
.number {
  min-width: 3ch;
  text-align: right;
}
@media (forced-colors: active) {
  .event[aria-selected='false'] {
    border-color: Canvas;
  }
}
</style>

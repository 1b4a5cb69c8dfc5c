<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, reactive, useTemplateRef } from 'vue'
import type { Locale } from '@/core/messages/translator'

const MARGIN = 12
/** No screen is smaller or larger, whatever a report says. */
const [LEAST, MOST] = [240, 8000]

// Lays its contents out at the player's size, and shrinks the picture to fit. Without a size it fills its box.
const props = defineProps<{
  viewport?: { readonly width: number; readonly height: number }
  locale: Locale
}>()
const room = reactive(useElementSize(useTemplateRef<HTMLElement>('space')))

const frame = computed(() => {
  if (!props.viewport) return undefined
  const [width, height] = [props.viewport.width, props.viewport.height].map((side) =>
    Math.min(Math.max(side, LEAST), MOST),
  )
  const scale = Math.min(1, (room.width - 2 * MARGIN) / width, (room.height - 2 * MARGIN) / height)
  return { width: `${width}px`, height: `${height}px`, scale: Math.max(scale, 0.1) }
})
</script>

<template>
  <div ref="space" class="room">
    <div class="screen" :class="{ framed: frame }" :style="frame" :lang="locale"><slot /></div>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: clip;
  background: var(--sunken);
}
.screen {
  position: absolute;
  inset: 0;
}
.framed {
  inset: 50% auto auto 50%;
  overflow: hidden;
  border-radius: var(--radius-large);
  outline: 1px solid var(--line-strong);
  box-shadow: var(--shadow-large);
  translate: -50% -50%;
}
</style>

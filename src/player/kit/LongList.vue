<script setup lang="ts" generic="T">
import { useIntersectionObserver } from '@vueuse/core'
import { computed, onMounted, onUpdated, ref, shallowRef, useTemplateRef } from 'vue'
import { rowsToDraw } from './long-list'

// The rows of a list, to stand inside its element. Of a long one, only those near the view and near the wanted
// rows are drawn, and each other page of rows is one empty element.
const props = defineProps<{
  items: readonly T[]
  /** The rows that have the focus or are about to be shown. -1 is none. */
  wanted: readonly number[]
  /** A guess, in pixels. */
  rowHeight: number
  gapTag: 'li' | 'div'
  keyOf?: (item: T) => string
}>()
defineSlots<{
  default(row: { item: T; index: number; rank: { 'aria-posinset': number; 'aria-setsize': number } }): unknown
}>()

const inView = ref(0)
const rows = computed(() => rowsToDraw(props.items.length, [inView.value, ...props.wanted]))
const gaps = useTemplateRef<HTMLElement[]>('gaps')
const gapElements = shallowRef<HTMLElement[]>([])
onMounted(noteGaps)
onUpdated(noteGaps)

function noteGaps(): void {
  gapElements.value = [...(gaps.value ?? [])]
}

useIntersectionObserver(gapElements, (changes) => {
  const gap = changes.findLast(({ isIntersecting }) => isIntersecting)?.target
  if (gap instanceof HTMLElement) inView.value = Number(gap.dataset.index)
})
</script>

<template>
  <template
    v-for="{ index, skipped } in rows"
    :key="skipped ? `gap ${index}` : (keyOf?.(items[index]) ?? index)"
  >
    <component
      :is="gapTag"
      v-if="skipped"
      ref="gaps"
      aria-hidden="true"
      :data-index="index"
      :style="{ height: `${skipped * rowHeight}px` }"
    />
    <slot
      v-else
      :item="items[index]"
      :index="index"
      :rank="{ 'aria-posinset': index + 1, 'aria-setsize': items.length }"
    />
  </template>
</template>

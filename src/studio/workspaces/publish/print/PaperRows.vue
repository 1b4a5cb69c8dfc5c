<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, reactive, useTemplateRef, watch } from 'vue'

// Rows of equal height, of which only those in sight exist. The slot is given a row and the width that it may take.
const props = defineProps<{ label: string; count: number; rowHeight: (width: number) => number }>()
const emit = defineEmits<{ reached: [row: number] }>()
const PADDING = 16

const scroller = useTemplateRef<HTMLElement>('scroller')
const size = reactive(useElementSize(scroller))
const width = computed(() => Math.max(0, size.width - 2 * PADDING))
const pitch = computed(() => Math.round(props.rowHeight(width.value)) + PADDING)
const list = useVirtualizer(
  computed(() => ({
    count: width.value > 0 ? props.count : 0,
    getScrollElement: () => scroller.value,
    estimateSize: () => pitch.value,
    paddingStart: PADDING,
    overscan: 1,
  })),
)
watch(pitch, () => list.value.measure())

defineExpose({ show: (row: number): void => scroller.value?.scrollTo({ top: row * pitch.value }) })
</script>

<template>
  <div
    ref="scroller"
    class="rows"
    role="region"
    tabindex="0"
    :aria-label="label"
    @scroll="emit('reached', Math.round((scroller?.scrollTop ?? 0) / pitch))"
  >
    <div :style="{ height: `${list.getTotalSize()}px` }">
      <div
        v-for="{ index, start } in list.getVirtualItems()"
        :key="index"
        class="line"
        :style="{ translate: `0 ${start}px` }"
      >
        <slot :row="index" :width="width" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden scroll;
  background: var(--sunken);
}
.line {
  position: absolute;
  top: 0;
  display: flex;
  justify-content: center;
  width: 100%;
}
</style>

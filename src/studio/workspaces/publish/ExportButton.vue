<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed } from 'vue'
import type { Progress } from '@/core/work'
import { t } from '../../widgets/i18n'
import type { Export } from './exporting'

// One button starts and cancels, so that the focus stays where it is.
const { task, preparing } = defineProps<{
  label: string
  task: Export
  isBlocked?: boolean
  /** Of the preview, which comes before any export. */
  preparing?: Progress
}>()
const isRunning = computed(() => task.isRunning.value)
const progress = computed(() => task.progress.value ?? preparing)
</script>

<template>
  <progress v-if="progress" :aria-label="t('print-progress')" :value="progress.done" :max="progress.total" />
  <button
    type="button"
    class="button"
    :class="{ primary: !isRunning }"
    :disabled="!isRunning && isBlocked"
    @click="task.toggle"
  >
    <Download v-if="!isRunning" :size="15" aria-hidden="true" />{{ isRunning ? t('cancel') : label }}
  </button>
</template>

<style scoped>
progress {
  width: 100%;
}
</style>

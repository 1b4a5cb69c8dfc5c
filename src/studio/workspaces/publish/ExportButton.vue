<script setup lang="ts">
import { Download } from '@lucide/vue'
import type { Progress } from '@/core/work'
import { t } from '../../widgets/i18n'

// One button starts and cancels, so that the focus stays where it is.
defineProps<{ label: string; isRunning: boolean; isReady: boolean; progress?: Progress }>()
const emit = defineEmits<{ toggle: [] }>()
</script>

<template>
  <progress v-if="progress" :aria-label="t('print-progress')" :value="progress.done" :max="progress.total" />
  <button
    type="button"
    class="button"
    :class="{ primary: !isRunning }"
    :disabled="!isRunning && !isReady"
    @click="emit('toggle')"
  >
    <Download v-if="!isRunning" :size="15" aria-hidden="true" />{{ isRunning ? t('cancel') : label }}
  </button>
</template>

<style scoped>
progress {
  width: 100%;
}
</style>

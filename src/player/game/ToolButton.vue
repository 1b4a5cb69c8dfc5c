<script setup lang="ts">
import type { Component } from 'vue'

/** One that is `off` keeps the focus, which a disabled button would drop. A `worded` one shows its label if there is room. */
defineProps<{ icon: Component; label: string; off?: boolean; worded?: boolean }>()
const emit = defineEmits<{ press: [] }>()
</script>

<template>
  <button
    type="button"
    class="play-button quiet"
    :aria-label="label"
    :title="label"
    :aria-disabled="off || undefined"
    @click="off || emit('press')"
  >
    <component :is="icon" :size="20" aria-hidden="true" />
    <span v-if="worded" class="words">{{ label }}</span>
  </button>
</template>

<style scoped>
@container game (width < 720px) {
  .words {
    display: none;
  }
}
</style>

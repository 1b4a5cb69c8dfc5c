<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import type { Component } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'

// The first solution and, if there are more, the one that is compared with it.
defineProps<{ view: Component; puzzle: unknown; solutions: readonly unknown[] }>()
const compared = defineModel<number>({ required: true })
</script>

<template>
  <section :aria-label="t('solution-number', { number: 1 })">
    <h3 v-if="solutions.length > 1" class="section-title">{{ t('solution-number', { number: 1 }) }}</h3>
    <component :is="view" :puzzle="puzzle" :solution="solutions[0]" :other="solutions.at(compared)" />
  </section>
  <section v-if="compared < solutions.length" :aria-label="t('solution-number', { number: compared + 1 })">
    <div class="row">
      <h3 class="section-title grow">{{ t('solution-number', { number: compared + 1 }) }}</h3>
      <template v-if="solutions.length > 2">
        <IconButton
          :icon="ChevronLeft"
          :label="t('solution-previous')"
          :disabled="compared === 1"
          @click="compared--"
        />
        <IconButton
          :icon="ChevronRight"
          :label="t('solution-next')"
          :disabled="compared === solutions.length - 1"
          @click="compared++"
        />
      </template>
    </div>
    <component :is="view" :puzzle="puzzle" :solution="solutions[compared]" :other="solutions[0]" />
  </section>
</template>

<style scoped>
h3 {
  line-height: var(--control-height);
}
</style>

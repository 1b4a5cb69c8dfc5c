<script setup lang="ts">
import type { Component } from 'vue'
import { t } from '../../kit/i18n'
import type { Edition } from '../publishing'
import { useReview } from './proofs'

// Shows a target once every gate has been run again: a chosen bundle's stored evidence is not believed.
const props = defineProps<{ edition: Edition; target: Component }>()
const { review, done } = useReview(() => props.edition.entries)
</script>

<template>
  <component :is="target" v-if="review" :edition="edition" :review="review" />
  <label v-else class="field">
    <span>{{ t('export-checking') }}</span>
    <progress :value="done" :max="edition.entries.length" />
  </label>
</template>

<style scoped>
label {
  place-self: center;
  padding: var(--space-4);
}
progress {
  width: 240px;
}
</style>

<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; tone: 'good' | 'warn' | 'plain'; lines?: readonly string[] }>()
</script>

<template>
  <div class="note-card" :class="`tone-${tone}`" role="group" :aria-label="title">
    <p class="note-title row"><component :is="icon" :size="18" aria-hidden="true" />{{ title }}</p>
    <div v-if="lines || $slots.default" class="note-text" tabindex="0">
      <p v-for="(line, index) in lines" :key="index">{{ line }}</p>
      <slot />
    </div>
    <div class="note-actions row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.note-card {
  display: grid;
  grid-template: 'title actions' auto 'text text' minmax(0, 1fr) / minmax(0, 1fr) auto;
  gap: 0 var(--space-2);
  min-height: 0;
  padding: 6px 6px 6px var(--space-3);
  border: 1px solid color-mix(in srgb, var(--tone) 30%, transparent);
  border-radius: var(--radius-large);
  background: var(--tone-soft);
}
.note-title {
  grid-area: title;
  min-height: 28px;
  color: var(--tone);
  font-weight: 650;
  line-height: 1.2;
}
.note-text {
  grid-area: text;
  padding: 2px var(--space-2) 2px 0;
  overflow: auto;
  font-size: 14px;
  line-height: 1.4;
  overflow-wrap: anywhere;
}
.note-text > p + p {
  margin-top: var(--space-1);
}
.note-actions {
  grid-area: actions;
  gap: var(--space-1);
  font-size: 14px;
}
.note-actions > :slotted(.play-button:not(.quiet)) {
  padding: 0 var(--space-3);
}
@container game (width >= 560px) {
  .note-card {
    grid-template: 'title actions' auto 'text actions' minmax(0, 1fr) / minmax(0, 1fr) auto;
    padding-right: var(--space-2);
  }
  .note-title:nth-last-child(2) {
    grid-row: 1 / span 2;
  }
  .note-actions {
    gap: var(--space-2);
  }
}
</style>

<script setup lang="ts">
import PreferencesMenu from './PreferencesMenu.vue'

defineProps<{ title: string }>()
</script>

<template>
  <header class="row">
    <h2 class="truncate">{{ title }}</h2>
    <div class="row grow"><slot /></div>
    <PreferencesMenu />
    <slot name="actions" />
  </header>
</template>

<style scoped>
header {
  flex: none;
  flex-wrap: wrap;
  gap: 6px;
  min-height: var(--header-height);
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
}
h2 {
  max-width: 30%;
  margin-right: var(--space-2);
  font-size: var(--text-large);
}
</style>

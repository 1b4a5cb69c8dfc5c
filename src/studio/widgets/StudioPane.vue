<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="pane" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
      <slot name="actions" />
    </header>
    <div class="body"><slot /></div>
  </section>
</template>

<style scoped>
.pane {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--surface);
}
header {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  align-items: center;
  min-height: var(--bar-height);
  padding: 0 var(--space-2) 0 var(--space-3);
  border-bottom: 1px solid var(--line);
}
h2 {
  flex: 1 1 48px;
  overflow: hidden;
  font-size: var(--text-normal);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.body {
  position: relative;
  flex: 1;
  min-height: 0;
}
</style>

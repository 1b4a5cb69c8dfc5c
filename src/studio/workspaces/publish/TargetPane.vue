<script setup lang="ts">
import { t } from '../../widgets/i18n'

// The frame of a target: what it will make, with its options and its button beside that.
</script>

<template>
  <div class="target">
    <div class="stage"><slot /></div>
    <section class="side" :aria-label="t('publish-options')">
      <div class="options stack"><slot name="options" /></div>
      <div class="actions stack"><slot name="actions" /></div>
    </section>
  </div>
</template>

<style scoped>
.target {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 272px;
}
.stage {
  position: relative;
}
.side {
  display: flex;
  flex-direction: column;
  border-left: 1px solid var(--line);
  background: var(--surface);
}
.options {
  position: relative;
  flex: 1;
  padding: var(--space-3);
  overflow: auto;
}
.actions {
  gap: var(--space-2);
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}
@media (width < 900px) {
  .target {
    grid-template: 300px auto / minmax(0, 1fr);
  }
  .side {
    border-left: 0;
  }
}
</style>

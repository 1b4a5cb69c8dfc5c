<script setup lang="ts">
import { t } from '../../widgets/i18n'
</script>

<template>
  <div class="case">
    <div v-if="$slots.log" class="log"><slot name="log" /></div>
    <div class="stage"><slot /></div>
    <section class="evidence" :aria-label="t('qa-evidence')">
      <div class="facts stack" tabindex="0"><slot name="evidence" /></div>
      <div class="actions"><slot name="actions" /></div>
    </section>
  </div>
</template>

<style scoped>
.case {
  display: flex;
  flex: 1;
  min-height: 0;
  overflow: auto;
}
.log {
  flex: 0 0 clamp(190px, 20vw, 320px);
  min-width: 0;
  border-right: 1px solid var(--line);
}
.stage {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.evidence {
  display: flex;
  flex: 0 0 clamp(250px, 23vw, 360px);
  flex-direction: column;
  min-width: 0;
  border-left: 1px solid var(--line);
  background: var(--surface);
}
.facts {
  flex: 1;
  gap: var(--space-4);
  min-height: 0;
  padding: var(--space-3);
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.actions {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}
@media (width < 900px) {
  .case {
    display: block;
  }
  .log {
    height: 200px;
  }
  .stage {
    height: 90vh;
  }
}
</style>

<script setup lang="ts">
import { t } from '@/studio/widgets/i18n'
import { EXAMPLES } from './examples'
import { usePlanning } from './planning'

const planning = usePlanning()
</script>

<template>
  <div class="welcome">
    <div class="stack">
      <h2>{{ t('batch-welcome') }}</h2>
      <p class="intro">{{ t('batch-intro') }}</p>
      <div class="examples">
        <button
          v-for="example in EXAMPLES"
          :key="example.id"
          type="button"
          @click="planning.startFrom(example)"
        >
          <component :is="example.icon" :size="22" aria-hidden="true" />
          <strong>{{ t(`batch-example-${example.id}`) }}</strong>
          <span class="muted">{{ t(`batch-example-${example.id}-summary`) }}</span>
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.welcome {
  display: grid;
  padding: var(--space-5);
  overflow: auto;
}
.stack {
  max-width: 480px;
  margin: auto;
}
h2 {
  font-size: 20px;
}
.intro {
  color: var(--text-muted);
}
.examples {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
  margin-top: var(--space-2);
}
button {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
}
button:hover {
  border-color: var(--accent);
}
svg {
  margin-bottom: var(--space-1);
  color: var(--accent);
}
</style>

<script setup lang="ts">
import type { Problem } from '@/core/messages/problem'
import { locatedProblem } from '@/documents/parsing/shape'
import { t } from '../../widgets/i18n'
import ToneIcon from '../../widgets/ToneIcon.vue'
import { useView } from '../../shell/view'

const MOST_LISTED = 8

defineProps<{ errors: readonly Problem[] }>()
const view = useView()

function mend(): void {
  view.workspace = 'design'
  view.tab = 'tab-problems'
}
</script>

<template>
  <div class="broken stack">
    <h3>{{ t('playtest-broken') }}</h3>
    <ul v-if="errors.length > 0">
      <li v-for="(error, index) in errors.slice(0, MOST_LISTED)" :key="index" class="entry">
        <ToneIcon tone="bad" />{{ t(locatedProblem(error)) }}
      </li>
    </ul>
    <p v-else>{{ t('document-unfinished') }}</p>
    <p v-if="errors.length > MOST_LISTED" class="muted">
      {{ t('export-more', { count: errors.length - MOST_LISTED }) }}
    </p>
    <button type="button" class="button primary" @click="mend">{{ t('playtest-mend') }}</button>
  </div>
</template>

<style scoped>
.broken {
  align-items: flex-start;
  max-width: 60ch;
  margin: auto;
  padding: var(--space-5);
  overflow: auto;
}
h3 {
  font-size: var(--text-large);
}
</style>

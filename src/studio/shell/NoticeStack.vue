<script setup lang="ts">
import { X } from '@lucide/vue'
import { t } from '../widgets/i18n'
import IconButton from '../widgets/IconButton.vue'
import ToneIcon from '../widgets/ToneIcon.vue'
import { useNotices } from './notices'

const notices = useNotices()
</script>

<template>
  <div class="notices stack" aria-live="polite">
    <div
      v-for="{ id, text, tone, remedy } in notices.shown"
      :key="id"
      class="notice row"
      :role="tone === 'bad' ? 'alert' : undefined"
    >
      <ToneIcon :tone="tone" :size="16" />
      <p class="grow">{{ t(text) }}</p>
      <button
        v-if="remedy"
        type="button"
        class="button"
        @click="async () => (await remedy.run()) && notices.dismiss(id)"
      >
        {{ t(remedy.label) }}
      </button>
      <IconButton :icon="X" :label="t('dismiss')" @click="notices.dismiss(id)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  bottom: var(--space-5);
  left: 50%;
  z-index: 30;
  width: max-content;
  max-width: min(620px, 94vw);
  translate: -50%;
}
.notice {
  border: 1px solid transparent;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow-large);
  overflow-wrap: anywhere;
}
</style>

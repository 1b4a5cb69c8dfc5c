<script setup lang="ts">
import { shallowRef } from 'vue'
import { version } from '../../../package.json'
import { readLicenses, type License } from '@/bridge/licenses'
import { bridge } from '../bridge'
import { t } from '../widgets/i18n'
import ModalDialog from '../widgets/ModalDialog.vue'
import BrandMark from './BrandMark.vue'

const emit = defineEmits<{ close: [] }>()
const electron = /Electron\/(\S+)/.exec(navigator.userAgent)?.[1] ?? ''
const licenses = shallowRef<readonly License[]>([])
void bridge.licenses().then((text) => (licenses.value = readLicenses(text)))
</script>

<template>
  <ModalDialog :title="t('about-title')" @close="emit('close')">
    <div class="row brand">
      <BrandMark :size="48" />
      <div>
        <p>{{ t('start-tagline') }}</p>
        <p class="muted">{{ t('about-version', { version }) }}</p>
      </div>
    </div>
    <h3 class="section-title">{{ t('about-others') }}</h3>
    <div class="licenses">
      <details>
        <summary>{{ t('about-electron', { electron }) }}</summary>
        <p class="text">{{ t('about-electron-licenses') }}</p>
      </details>
      <details v-for="{ name, text } in licenses" :key="name" lang="en">
        <summary>{{ name }}</summary>
        <p class="text">{{ text }}</p>
      </details>
    </div>
    <template #actions>
      <button type="button" class="button primary" autofocus @click="emit('close')">
        {{ t('about-close') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.brand {
  gap: var(--space-3);
}
.licenses {
  min-height: 60px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  font-size: var(--text-small);
}
details + details {
  border-top: 1px solid var(--line);
}
summary {
  padding: 6px var(--space-3);
}
.text {
  padding: var(--space-2) var(--space-3);
  background: var(--sunken);
  font-size: var(--text-tiny);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import { t } from '@/studio/kit/i18n'
import ModalDialog from '@/studio/kit/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const KEYS = 'move turn next block erase select lock circle bar rebus clue fill another ban cancel'.split(' ')
const command = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'
</script>

<template>
  <ModalDialog :title="t('crossword-keys')" @close="emit('close')">
    <dl class="figures">
      <div v-for="key in KEYS" :key="key">
        <dt>{{ t(`crossword-key-${key}-does`) }}</dt>
        <dd>{{ t(`crossword-key-${key}`, { command }) }}</dd>
      </div>
    </dl>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('crossword-close') }}</button>
    </template>
  </ModalDialog>
</template>

<script setup lang="ts">
import { t } from '@/studio/widgets/i18n'
import KeyTable from '@/studio/widgets/KeyTable.vue'
import ModalDialog from '@/studio/widgets/ModalDialog.vue'
import { GRID_KEYS } from './keys'

const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <ModalDialog :title="t('crossword-keys')" @close="emit('close')">
    <KeyTable :keys="GRID_KEYS" />
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('crossword-close') }}</button>
    </template>
  </ModalDialog>
</template>

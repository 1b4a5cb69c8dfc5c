<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { reasonOf, type Message } from '@/core/messages'
import { kinds } from '@/kinds'
import { t } from '../../widgets/i18n'
import { keptText } from '../../widgets/kept'
import ModalDialog from '../../widgets/ModalDialog.vue'
import { useCase } from './case-store'

const emit = defineEmits<{ close: [] }>()
const cases = useCase()
const text = keptText('case-pasted')
const refusal = shallowRef<Message>()
watch(text, () => (refusal.value = undefined))

const [{ id, generator }] = kinds
const example = JSON.stringify({
  kind: id,
  settings: { difficulty: 'hard' },
  seed: 'monday',
  version: generator.version,
})

function open(): void {
  try {
    cases.open(text.value)
    emit('close')
  } catch (error) {
    refusal.value = reasonOf(error)
  }
}
</script>

<template>
  <ModalDialog :title="t('qa-paste-title')" @close="emit('close')">
    <label class="field">
      <span>{{ t('qa-paste-label') }}</span>
      <textarea v-model="text" rows="8" spellcheck="false" :aria-invalid="refusal !== undefined" />
    </label>
    <p class="muted">
      {{ t('qa-paste-example') }} <code>{{ example }}</code>
    </p>
    <p v-if="refusal" class="callout tone-bad" role="alert">{{ t(refusal) }}</p>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('cancel') }}</button>
      <button type="button" class="button primary" :disabled="text.trim() === ''" @click="open">
        {{ t('qa-paste-open') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
textarea,
code {
  font: var(--text-small) / 1.5 var(--font-code);
  word-break: break-all;
}
textarea {
  padding: var(--space-2);
  resize: vertical;
}
</style>

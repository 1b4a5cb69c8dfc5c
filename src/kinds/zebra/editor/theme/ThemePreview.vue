<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { Locale } from '@/core/messages/translator'
import { t } from '@/studio/widgets/i18n'
import type { Example } from '../../themes/own/preview'

const props = defineProps<{ examples: readonly Example[]; locale: Locale; topic?: string }>()
const list = useTemplateRef<HTMLElement>('list')
watch(
  () => props.topic,
  () => list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section ref="list" class="preview" tabindex="0" :aria-label="t('zebra-own-preview')">
    <h3 class="section-title">{{ t('zebra-own-preview') }}</h3>
    <dl>
      <div
        v-for="example in examples"
        :key="example.topic"
        :aria-current="example.topic === topic || undefined"
      >
        <dt class="muted">{{ t(example.label) }}</dt>
        <dd v-for="(sentence, index) in example.sentences" :key="index" :lang="locale">{{ sentence }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.preview {
  padding: var(--space-2);
  overflow: auto;
  border-radius: var(--radius);
  background: var(--sunken);
  overflow-wrap: anywhere;
}
h3,
dl > div {
  padding: var(--space-1) var(--space-2);
  border-left: 3px solid transparent;
}
dl > [aria-current] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>

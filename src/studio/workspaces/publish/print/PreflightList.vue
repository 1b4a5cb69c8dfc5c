<script setup lang="ts">
import { Info } from '@lucide/vue'
import { computed } from 'vue'
import type { Message } from '@/core/messages'
import { lacksGlyphs, type Finding } from '@/publish/findings'
import { t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import OptionBox from '../OptionBox.vue'

const props = defineProps<{ findings: readonly Finding[] | undefined; pending: boolean; failure?: Message }>()
const emit = defineEmits<{ show: [page: number] }>()
const substitute = defineModel<boolean>('substitute', { required: true })
const LISTED = 60

const errors = computed(() => props.findings?.filter(({ severity }) => severity === 'error').length ?? 0)
</script>

<template>
  <section class="preflight" :aria-label="t('print-preflight')" :aria-busy="pending">
    <h3 class="section-title">{{ t('print-preflight') }}</h3>
    <div role="status">
      <p v-if="failure" class="callout tone-bad">{{ t(failure) }}</p>
      <p v-else-if="pending || !findings" class="callout tone-plain">{{ t('print-typesetting') }}</p>
      <p v-else class="callout row" :class="errors > 0 ? 'tone-bad' : 'tone-good'">
        <ToneIcon :tone="errors > 0 ? 'bad' : 'good'" />{{ t('print-verdict', { errors }) }}
      </p>
    </div>
    <template v-if="findings">
      <OptionBox
        v-if="substitute || lacksGlyphs(findings)"
        v-model="substitute"
        :label="t('print-option-substitute')"
      />
      <ul v-if="findings.length > 0">
        <li v-for="({ severity, message, page }, index) in findings.slice(0, LISTED)" :key="index">
          <component
            :is="page ? 'button' : 'p'"
            class="entry"
            :type="page ? 'button' : undefined"
            @click="page && emit('show', page)"
          >
            <Info v-if="severity === 'note'" :size="14" aria-hidden="true" />
            <ToneIcon v-else :tone="severity === 'error' ? 'bad' : 'warn'" />
            {{ t(message) }}
          </component>
        </li>
      </ul>
      <p v-if="findings.length > LISTED" class="muted">
        {{ t('export-more', { count: findings.length - LISTED }) }}
      </p>
    </template>
  </section>
</template>

<style scoped>
.preflight {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>

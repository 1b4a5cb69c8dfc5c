<script setup lang="ts">
import { computed } from 'vue'
import { isShort, madeFor, type QuotaReport } from '@/documents/batch-report'
import { kindNamed } from '@/documents/kind-lookup'
import { describeQuota } from '@/batch/quotas'
import { kinds } from '@/kinds'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import { openAttempt } from '../table/opening'
import { stageName } from '../table/labels'

const props = defineProps<{ quota: QuotaReport }>()
const setting = computed(() => t(describeQuota(kindNamed(kinds, props.quota.kind), props.quota.params)))
</script>

<template>
  <div class="quota stack">
    <div class="row">
      <ToneIcon v-if="quota.reason && isShort(quota)" tone="warn" />
      <h3 class="section-title grow">{{ setting }}</h3>
      <span class="muted">{{ t('batch-shown', { count: madeFor(quota), total: quota.wanted }) }}</span>
    </div>
    <p v-if="quota.reason" class="callout tone-warn">
      {{ quota.reason[interfaceLocale()] }}
      {{ quota.fromFallback > 0 ? t('batch-from-fallback', { count: quota.fromFallback }) : '' }}
      {{
        quota.unverified.length > 0
          ? t('batch-unverified', { count: quota.unverified.length, id: quota.unverified[0] })
          : ''
      }}
    </p>
    <details v-for="({ count, examples }, stage) in quota.rejections" :key="stage">
      <summary>
        {{ stageName(stage) }} <span class="badge tone-plain">{{ t('batch-figure', { value: count }) }}</span>
      </summary>
      <div class="seeds">
        <button
          v-for="example in examples"
          :key="`${example.seed} ${example.attempt}`"
          type="button"
          class="link"
          @click="openAttempt(quota, stage, example)"
        >
          {{ t('batch-attempt', { seed: example.seed, attempt: example.attempt + 1 }) }}
        </button>
      </div>
    </details>
  </div>
</template>

<style scoped>
.quota {
  gap: 6px;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
summary {
  width: fit-content;
}
.seeds {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  padding-left: var(--space-4);
}
.link {
  min-height: 24px;
  overflow-wrap: anywhere;
}
</style>

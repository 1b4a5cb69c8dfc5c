<script setup lang="ts">
import { computed } from 'vue'
import type { HintCheck } from '@/core/play/audit'
import { t } from '../../widgets/i18n'

const { check } = defineProps<{ check: HintCheck }>()
const TONES = { same: 'good', different: 'warn', unchecked: 'plain' }
const onlyElsewhere = computed(
  () => check.verdict === 'different' && check.today?.lines.join('\n') === check.recorded.lines.join('\n'),
)
</script>

<template>
  <section :aria-label="t('qa-hint')">
    <div class="row">
      <h3 class="section-title grow">{{ t('log-hint', { tier: check.recorded.tier }) }}</h3>
      <span class="badge" :class="`tone-${TONES[check.verdict]}`">{{ t(`qa-hint-${check.verdict}`) }}</span>
    </div>
    <div class="pair">
      <div>
        <h4 class="muted">{{ t('qa-recorded') }}</h4>
        <p v-for="(line, index) in check.recorded.lines" :key="index" :lang="check.recorded.locale">
          {{ line }}
        </p>
      </div>
      <div>
        <h4 class="muted">{{ t('qa-today') }}</h4>
        <p v-for="(line, index) in check.today?.lines" :key="index" :lang="check.recorded.locale">
          {{ line }}
        </p>
        <p v-if="!check.today">
          {{ t(check.verdict === 'unchecked' ? 'log-hint-unchecked' : 'log-no-hint') }}
        </p>
      </div>
    </div>
    <p v-if="onlyElsewhere" class="muted">{{ t('log-hint-elsewhere') }}</p>
  </section>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-1);
  margin-top: var(--space-1);
  font-size: var(--text-small);
}
.pair > div {
  padding: 6px var(--space-2);
  border-radius: var(--radius);
  background: var(--backdrop);
}
h4 {
  margin: 0 0 2px;
  font-weight: 600;
}
p + p {
  margin-top: var(--space-1);
}
</style>

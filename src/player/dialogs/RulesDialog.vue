<script setup lang="ts">
import { BadgeCheck } from '@lucide/vue'
import type { Claims } from '@/core/gates/claims'
import type { Play } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import PlayDialog from './PlayDialog.vue'

defineProps<{ play: Play; puzzle: unknown; claims?: Claims; t: Translate }>()
const emit = defineEmits<{ close: [] }>()
const KEYS = ['undo', 'hint', 'apply'] as const
</script>

<template>
  <PlayDialog :title="t('play-rules')" :t="t" @close="emit('close')">
    <div class="rules stack" tabindex="0" role="group" :aria-label="t(`${play.kind}-name`)">
      <ul>
        <li v-for="(rule, index) in play.rules(puzzle)" :key="index">{{ t(rule) }}</li>
      </ul>
      <p v-if="claims?.oneSolution" class="promise row">
        <BadgeCheck :size="18" aria-hidden="true" />
        {{ claims.noGuessing ? t('play-claim-no-guessing') : t('play-claim-one-solution') }}
      </p>
      <h3>{{ t('play-glossary') }}</h3>
      <dl>
        <div v-for="term in play.glossary" :key="term">
          <dt>{{ t(`${play.kind}-term-${term}`) }}</dt>
          <dd>{{ t(`${play.kind}-term-${term}-meaning`) }}</dd>
        </div>
      </dl>
      <h3>{{ t('play-keys') }}</h3>
      <ul>
        <li v-for="key in KEYS" :key="key">{{ t(`play-keys-${key}`) }}</li>
      </ul>
    </div>
  </PlayDialog>
</template>

<style scoped>
.rules {
  outline-offset: 4px;
}
ul {
  padding-left: 20px;
  list-style: disc;
}
li + li,
dl > div + div {
  margin-top: 6px;
}
h3 {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
  font-size: 16px;
}
.promise {
  color: var(--good);
  font-weight: 550;
}
dt {
  font-weight: 600;
}
dt::first-letter {
  text-transform: uppercase;
}
dd {
  color: var(--text-muted);
  font-size: 14px;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { readAnswers } from '@/documents/answers'
import { withAnswers } from '@/documents/read-bundle'
import { kinds } from '@/kinds'
import { t } from '../../kit/i18n'
import ToneIcon from '../../kit/ToneIcon.vue'
import { usePublishing, type Edition } from '../publishing'
import { chooseAndRead } from './files'
import type { Review } from './proofs'

const LISTED = 20
const props = defineProps<{ edition: Edition; review: Review }>()
const publishing = usePublishing()

const lacksAnswers = computed(() => props.edition.entries.some(({ solution }) => solution === undefined))
const groups = computed(() =>
  [
    { tone: 'bad', key: 'data-withheld', puzzles: props.review.withheld } as const,
    { tone: 'warn', key: 'data-duplicates', puzzles: props.review.duplicates } as const,
  ].filter(({ puzzles }) => puzzles.length > 0),
)

async function addAnswers(): Promise<void> {
  const bundle = await chooseAndRead('json', (text) => withAnswers(kinds, props.edition, readAnswers(text)))
  if (bundle) publishing.showBundle(publishing.bundleName ?? props.edition.name, bundle)
}
</script>

<template>
  <section v-for="{ tone, key, puzzles } in groups" :key="key" class="callout" :class="`tone-${tone}`">
    <h3 class="section-title row"><ToneIcon :tone="tone" />{{ t(key, { count: puzzles.length }) }}</h3>
    <ul>
      <li v-for="({ id, title, failures }, index) in puzzles.slice(0, LISTED)" :key="index">
        {{ t('place', { place: title ?? id, detail: failures.map(({ reason }) => t(reason)).join(' ') }) }}
      </li>
      <li v-if="puzzles.length > LISTED">{{ t('export-more', { count: puzzles.length - LISTED }) }}</li>
    </ul>
  </section>
  <p v-if="lacksAnswers" class="callout tone-plain row">
    <span class="grow">{{ t('data-lacks-answers') }}</span>
    <button type="button" class="button" @click="addAnswers">{{ t('data-add-answers') }}</button>
  </p>
</template>

<style scoped>
li {
  margin-top: var(--space-1);
}
</style>

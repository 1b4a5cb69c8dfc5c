<script setup lang="ts">
import { computed, ref } from 'vue'
import { withoutAnswer, writeAnswers } from '@/documents/answers'
import { storedEntry, writeBundle } from '@/documents/bundle'
import { claimsOf } from '@/core/claims'
import { hashList } from '@/core/hash'
import { kinds } from '@/kinds'
import { t } from '../../kit/i18n'
import ToneIcon from '../../kit/ToneIcon.vue'
import type { Edition } from '../publishing'
import TargetPane from '../TargetPane.vue'
import BundleComparison from './BundleComparison.vue'
import { exportFile } from './files'
import type { Review } from './proofs'
import ReviewNotes from './ReviewNotes.vue'

const PLACES = ['inside', 'apart', 'nowhere'] as const
/** Above this, hashing for the preview would hold the window up. The file has its hash all the same. */
const HASHED_AT_ONCE = 1000

const props = defineProps<{ edition: Edition; review: Review }>()
const answers = ref<(typeof PLACES)[number]>('inside')
const count = computed(() => props.review.ready.length)
const entries = computed(() =>
  answers.value === 'inside' ? props.review.ready : props.review.ready.map(withoutAnswer),
)

const figures = computed(() => {
  if (count.value > HASHED_AT_ONCE) return undefined
  const claims = props.review.ready.map(({ puzzle, evidence }) => claimsOf(puzzle, evidence))
  return {
    oneSolution: claims.filter(({ oneSolution }) => oneSolution).length,
    noGuessing: claims.filter(({ noGuessing }) => noGuessing).length,
    contentHash: hashList(entries.value.map(storedEntry)),
  }
})

async function save(): Promise<void> {
  const { name, header } = props.edition
  const saved = await exportFile(count.value, () => ({
    type: 'bundle',
    text: writeBundle(kinds, entries.value, header),
    suggestedName: `${name}${answers.value === 'inside' ? '' : '.puzzles'}.bundle`,
  }))
  if (!saved || answers.value !== 'apart') return
  await exportFile(count.value, () => ({
    type: 'json',
    text: writeAnswers(props.review.ready, header),
    suggestedName: `${name}.answers`,
  }))
}
</script>

<template>
  <TargetPane>
    <div class="scroll" tabindex="0" role="region" :aria-label="t('publish-target-bundle')">
      <div class="sheet stack">
        <ReviewNotes :edition="edition" :review="review" />
        <section class="card stack">
          <div>
            <h2>{{ edition.header.title ?? edition.name }}</h2>
            <p class="muted">
              {{
                [
                  edition.header.authors?.join(', '),
                  edition.header.version && t('data-version', { version: edition.header.version }),
                ]
                  .filter(Boolean)
                  .join(' · ')
              }}
            </p>
          </div>
          <p class="row">
            <ToneIcon :tone="count > 0 ? 'good' : 'bad'" :size="16" />{{ t('data-verified', { count }) }}
          </p>
          <dl v-if="figures && count > 0" class="figures">
            <div>
              <dt>{{ t('data-one-solution') }}</dt>
              <dd>{{ figures.oneSolution }}</dd>
            </div>
            <div>
              <dt>{{ t('data-no-guessing') }}</dt>
              <dd>{{ figures.noGuessing }}</dd>
            </div>
            <div>
              <dt>{{ t('data-content-hash') }}</dt>
              <dd class="hash">{{ figures.contentHash }}</dd>
            </div>
          </dl>
        </section>
        <BundleComparison class="card" :entries="review.ready" :version="edition.header.version" />
      </div>
    </div>
    <template #options>
      <fieldset class="stack">
        <legend class="section-title">{{ t('data-answers') }}</legend>
        <label v-for="place in PLACES" :key="place" class="row">
          <input v-model="answers" type="radio" name="answers" :value="place" />
          {{ t(`data-answers-${place}`) }}
        </label>
      </fieldset>
      <p class="muted">{{ t(`data-answers-${answers}-note`) }}</p>
    </template>
    <template #actions>
      <button type="button" class="button primary" :disabled="count === 0" @click="save">
        {{ t('data-save-bundle') }}
      </button>
    </template>
  </TargetPane>
</template>

<style scoped>
.sheet {
  max-width: 720px;
  margin: var(--space-2) auto;
}
.card {
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
}
h2 {
  font-size: 20px;
  overflow-wrap: anywhere;
}
dt {
  flex: none;
}
.figures .hash {
  font: var(--text-tiny) / 1.6 var(--font-code);
  overflow-wrap: anywhere;
}
fieldset {
  gap: var(--space-1);
  border: 0;
}
legend {
  margin-bottom: var(--space-1);
  padding: 0;
}
label {
  min-height: 24px;
}
input {
  margin: 0;
}
</style>

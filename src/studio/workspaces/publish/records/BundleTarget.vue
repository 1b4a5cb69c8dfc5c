<script setup lang="ts">
import { computed, ref } from 'vue'
import { ANSWER_PLACES, type AnswerPlace } from '@/publish/targets/names'
import { t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import ExportButton from '../ExportButton.vue'
import { exportBundle, useExport } from '../exporting'
import { usePublisher } from '../proving'
import { publisher } from '../publisher'
import type { Publishable } from '../publishing'
import TargetPane from '../TargetPane.vue'
import BundleComparison from './BundleComparison.vue'

const { subject } = defineProps<{ subject: Publishable }>()
const answers = ref<AnswerPlace>('inside')
const header = computed(() => subject.request.header)

const { answer: figures } = usePublisher(
  () => ({ ...subject.request, options: { answers: answers.value } }),
  (request, signal) => publisher('bundleFacts', request, signal),
)
const exporting = useExport('bundle', (job) => exportBundle(subject.request, answers.value, subject, job))
</script>

<template>
  <TargetPane>
    <div class="scroll" tabindex="0" role="region" :aria-label="t('publish-target-bundle')">
      <div class="sheet stack">
        <section class="card stack">
          <div>
            <h2>{{ header.title ?? subject.name }}</h2>
            <p class="muted">
              {{
                [header.authors?.join(', '), header.version && t('data-version', { version: header.version })]
                  .filter(Boolean)
                  .join(' · ')
              }}
            </p>
          </div>
          <p class="row">
            <ToneIcon tone="good" :size="16" />{{ t('data-verified', { count: subject.count }) }}
          </p>
          <dl v-if="figures" class="figures">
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
        <BundleComparison class="card" :request="subject.request" />
      </div>
    </div>
    <template #options>
      <fieldset class="stack">
        <legend class="section-title">{{ t('data-answers') }}</legend>
        <label v-for="place in ANSWER_PLACES" :key="place" class="row">
          <input v-model="answers" type="radio" name="answers" :value="place" />
          {{ t(`data-answers-${place}`) }}
        </label>
      </fieldset>
      <p class="muted">{{ t(`data-answers-${answers}-note`) }}</p>
    </template>
    <template #actions>
      <ExportButton :label="t('data-save-bundle')" :task="exporting" />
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

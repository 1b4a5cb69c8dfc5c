<script setup lang="ts">
import { Grid3x3, X } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { crossword } from '../..'
import { MAX_SIZE, MIN_SIZE } from '../../engine/pattern'
import { lettersOf, toAnswer } from '../../rules/letters'
import { useCrosswordBench } from '../crossword-bench'
import { numberOptions, symmetryOptions } from '../options'

const [FEWEST_SHARED, MOST_SHARED] = [3, 8]

const { params, tune, filling, wordCount, sourceView, untouched } = useCrosswordBench()
const theme = computed(() => params.value.theme)
const objection = computed(() => crossword.generator.objection(params.value))
const sizes = numberOptions(MIN_SIZE, MAX_SIZE).map(({ value }) => ({ value, label: `${value}×${value}` }))
const sharing = computed(() => [
  { value: 0, label: t('crossword-shared-any') },
  ...numberOptions(FEWEST_SHARED, MOST_SHARED, params.value.maxShared),
])

function lengthOf(text: string): number | undefined {
  const reading = toAnswer(text)
  return reading.type === 'answer' ? lettersOf(reading.answer).length : undefined
}

/** Sets a theme entry's answer, adds one past the last, or with no text removes it. */
function setAnswer(index: number, text: string): void {
  const answer = text.trim()
  tune({ theme: theme.value.toSpliced(index, 1, ...(answer ? [{ ...theme.value.at(index), answer }] : [])) })
}

function setThemeClue(index: number, text: string): void {
  const { answer } = theme.value[index]
  const clue = text.trim()
  tune({ theme: theme.value.with(index, clue ? { answer, clue } : { answer }) })
}
</script>

<template>
  <div class="row">
    <SelectField
      class="size"
      :label="t('crossword-size')"
      :options="sizes"
      :model-value="params.size"
      @update:model-value="(size) => tune({ size })"
    />
    <SelectField
      :label="t('crossword-symmetry')"
      :options="symmetryOptions()"
      :model-value="params.symmetry"
      @update:model-value="(symmetry) => tune({ symmetry })"
    />
  </div>
  <section class="theme stack" :aria-label="t('crossword-theme')">
    <h3 class="section-title">{{ t('crossword-theme') }}</h3>
    <div v-for="({ answer, clue }, index) in theme" :key="index" class="theme-entry">
      <TextField
        class="answer"
        :kept-as="`crossword-theme-entry-${index}`"
        :value="answer"
        :aria-label="t('crossword-theme-entry', { number: index + 1 })"
        @commit="(text) => setAnswer(index, text)"
      />
      <span class="muted">{{ lengthOf(answer) }}</span>
      <IconButton
        :icon="X"
        :label="t('crossword-list-remove', { name: answer })"
        @click="setAnswer(index, '')"
      />
      <TextField
        class="clue"
        :kept-as="`crossword-theme-clue-${index}`"
        :value="clue ?? ''"
        :aria-label="t('crossword-clue-for', { entry: answer })"
        :placeholder="t('crossword-theme-clue')"
        @commit="(text) => setThemeClue(index, text)"
      />
    </div>
    <TextField
      kept-as="crossword-theme-add"
      value=""
      :aria-label="t('crossword-theme-add')"
      :placeholder="t('crossword-theme-add')"
      @commit="(text) => setAnswer(theme.length, text)"
    />
    <p v-if="objection" class="callout tone-warn">{{ t(objection) }}</p>
    <p v-else class="muted">{{ t('crossword-theme-help') }}</p>
    <button
      type="button"
      class="button"
      :title="untouched ? undefined : t('crossword-replaces-grid')"
      :disabled="objection !== undefined"
      @click="filling.newPattern"
    >
      <Grid3x3 :size="14" aria-hidden="true" />{{ t('crossword-new-pattern') }}
    </button>
  </section>
  <SelectField
    :label="t('crossword-shared')"
    :options="sharing"
    :model-value="params.maxShared ?? 0"
    @update:model-value="(most) => tune({ maxShared: most || undefined })"
  />
  <div class="row">
    <span class="muted grow">{{
      wordCount.answer.value && t('crossword-words-in-use', { count: wordCount.answer.value.total })
    }}</span>
    <button type="button" class="link" @click="sourceView = 'lists'">
      {{ t('crossword-manage-lists') }}
    </button>
  </div>
</template>

<style scoped>
.size {
  flex: 0 0 76px;
}
.theme {
  gap: var(--space-2);
}
.theme-entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
}
.theme-entry input {
  border: 0;
}
.answer {
  font-family: var(--font-code);
  font-weight: 500;
  text-transform: uppercase;
}
.clue {
  grid-column: 1 / -1;
  min-height: 24px;
  font-size: var(--text-small);
}
</style>

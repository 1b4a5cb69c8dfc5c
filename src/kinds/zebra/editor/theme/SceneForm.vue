<script setup lang="ts">
import { t } from '@/studio/widgets/i18n'
import TextField from '@/studio/widgets/TextField.vue'
import { commonWords } from '../../themes'
import { scenePhrases, withSetting } from '../../themes/phrases'
import { MAX_NAME_LENGTH } from '../../rules/validate'
import PhraseList from './PhraseList.vue'
import type { ThemeEditing } from './theme-editing'

const props = defineProps<{ editing: ThemeEditing }>()

function setPosition(index: number, label: string): void {
  props.editing.reword((words) =>
    withSetting(words, { positions: words.setting.positions.with(index, label) }),
  )
}
</script>

<template>
  <PhraseList :editing="editing" :phrases="scenePhrases(editing.words, commonWords(editing.locale))" />
  <div class="field" role="group" :aria-label="t('zebra-own-positions')" @focusin="editing.show('at')">
    <span>{{ t('zebra-own-positions') }}</span>
    <div class="positions">
      <TextField
        v-for="(label, index) in editing.words.setting.positions"
        :key="index"
        :kept-as="`theme-position-${index}`"
        :value="label"
        :maxlength="MAX_NAME_LENGTH"
        :aria-label="t('zebra-own-position-name', { number: index + 1 })"
        @commit="(next) => setPosition(index, next.trim())"
      />
    </div>
  </div>
  <label class="field">
    <span>{{ t('zebra-own-axis') }}</span>
    <TextField
      kept-as="theme-axis"
      :value="editing.words.setting.axis ?? ''"
      :maxlength="MAX_NAME_LENGTH"
      :placeholder="t('zebra-own-optional')"
      @commit="(axis) => editing.reword((words) => withSetting(words, { axis: axis.trim() || undefined }))"
    />
  </label>
  <p class="muted">{{ t('zebra-own-axis-help') }}</p>
</template>

<style scoped>
.positions {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: var(--space-1);
}
</style>

<script setup lang="ts">
import { LOCALES, type Translate } from '@/core/messages/translator'
import { THEMES, type Look } from '../game/preferences'

defineProps<{ t: Translate }>()
const look = defineModel<Look>({ required: true })
</script>

<template>
  <div class="choices" role="group" :aria-label="t('play-language')">
    <button
      v-for="locale in LOCALES"
      :key="locale"
      type="button"
      class="play-button"
      :lang="locale"
      :aria-pressed="locale === look.locale"
      @click="look = { ...look, locale }"
    >
      {{ t(`play-language-${locale}`) }}
    </button>
  </div>
  <div class="choices" role="group" :aria-label="t('play-theme')">
    <button
      v-for="theme in THEMES"
      :key="theme"
      type="button"
      class="play-button"
      :aria-pressed="theme === look.theme"
      @click="look = { ...look, theme }"
    >
      {{ t(`play-theme-${theme}`) }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-2);
}
[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1px;
  font-weight: 700;
}
</style>

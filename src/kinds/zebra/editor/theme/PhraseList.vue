<script setup lang="ts">
import type { Phrase } from '../../themes/phrases'
import PhraseField from './PhraseField.vue'
import type { ThemeEditing } from './theme-editing'

defineProps<{ editing: ThemeEditing; phrases: readonly Phrase[] }>()
</script>

<template>
  <PhraseField
    v-for="(phrase, index) in phrases"
    :key="index"
    :phrase="phrase"
    @focusin="editing.show(phrase.topic)"
    @edit="(text) => editing.reword((words) => phrase.write(words, text), 'phrase')"
  />
</template>

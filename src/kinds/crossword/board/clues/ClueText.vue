<script setup lang="ts">
import type { Translate } from '@/core/messages/translator'
import type { CluedEntry } from '../../play/entry-index'

defineProps<{ entry: CluedEntry; t: Translate }>()
</script>

<template>
  <span v-if="entry.clue" class="clue-text">
    <span v-for="({ text, styles }, index) in entry.spans" :key="index" :class="styles">{{ text }}</span>
  </span>
  <span v-else class="italic">{{ t('crossword-play-unclued') }}</span>
</template>

<style scoped>
.clue-text {
  min-width: 0;
  overflow-wrap: anywhere;
}
.bold {
  font-weight: 700;
}
.italic {
  font-style: italic;
}
.underline {
  text-decoration: underline;
}
.strike {
  text-decoration: line-through;
}
.subscript,
.superscript {
  font-size: 0.75em;
  line-height: 0;
  vertical-align: sub;
}
.superscript {
  vertical-align: super;
}
</style>

<script lang="ts">
const cache = new AnswerCache<string>(48)
</script>

<script setup lang="ts">
import type { Image } from '@/publish/tasks'
import { t } from '@/studio/widgets/i18n'
import { AnswerCache, useLatest } from '@/studio/workbench/latest'
import { addressOf } from './images'

// A page or a picture, which is asked for only while it is on show.
const props = defineProps<{
  /** Equal for equal pictures. */
  identity: string
  label: string
  ask: (signal: AbortSignal) => Promise<Image>
}>()
/** A page that scrolls by in less time than this is never drawn. */
const PASSING_MS = 60
const { answer, pending, failure } = useLatest(
  () => ({
    key: props.identity,
    async ask(signal) {
      await new Promise((resolve) => setTimeout(resolve, PASSING_MS))
      return addressOf((await props.ask(signal)).svg)
    },
  }),
  cache,
)
</script>

<template>
  <div class="paper" :aria-busy="pending">
    <img v-if="answer" :src="answer" :alt="label" draggable="false" />
    <p v-else-if="failure" class="callout tone-bad">{{ t(failure) }}</p>
  </div>
</template>

<style scoped>
/* Paper is white in every theme. */
.paper {
  background: white;
  box-shadow: var(--shadow-small);
}
img {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { startGame } from '@/core/play/game'
import { LOCALES } from '@/core/messages/translator'
import GameView from '@/player/GameView.vue'
import { playables, playTranslator } from '@/player/playables'
import { contentsOf } from '@/player/web/contents'
import IndexPage from '@/player/web/IndexPage.vue'
import { interfaceLocale, t } from '../../widgets/i18n'
import SelectField from '../../widgets/SelectField.vue'
import ExportButton from './ExportButton.vue'
import { exportFiles, useExport } from './exporting'
import { usePublisher } from './proving'
import { publisher } from './publisher'
import { usePublishing, type Publishable } from './publishing'
import TargetPane from './TargetPane.vue'

const { subject } = defineProps<{ subject: Publishable }>()
const publishing = usePublishing()

const locale = computed(() => LOCALES.find((known) => known === publishing.imprint.targets?.html))
const languages = computed(() => [
  { value: 'browser', label: t('page-language-browser') },
  ...LOCALES.map((value) => ({ value, label: t(`language-${value}`) })),
])
const shownLocale = computed(() => locale.value ?? interfaceLocale())

const { answer } = usePublisher(
  () => subject.request,
  (request, signal) => publisher('webPage', request, signal),
)
const exporting = useExport('html', (job) => {
  const request = { ...subject.request, options: { locale: locale.value } }
  return exportFiles('html', request, [{ type: 'html', suggestedName: subject.name }], 'page-saved', job)
})
const collection = computed(() => answer.value?.collection)
const contents = computed(() => contentsOf(collection.value?.puzzles ?? [], playables))
const only = computed(() => {
  if (collection.value?.puzzles.length !== 1) return undefined
  const [listed] = collection.value.puzzles
  const [{ playable }] = contents.value
  const title = listed.title ?? collection.value.title
  return { playable, game: startGame(playable.play, listed), title, level: listed.level, draft: listed.draft }
})
</script>

<template>
  <TargetPane>
    <div v-if="collection" class="preview" role="img" tabindex="0" :aria-label="t('page-preview')">
      <GameView v-if="only" inert aria-hidden="true" v-bind="only" :t="playTranslator(shownLocale)" />
      <IndexPage
        v-else
        inert
        aria-hidden="true"
        :look="{ locale: shownLocale, theme: 'system' }"
        :collection="collection"
        :contents="contents"
        :t="playTranslator(shownLocale)"
      />
    </div>
    <template #options>
      <p class="muted">{{ t('page-about') }}</p>
      <SelectField
        :label="t('page-language')"
        :options="languages"
        :model-value="locale ?? 'browser'"
        @update:model-value="publishing.remember('html', $event)"
      />
      <p v-if="subject.count === 1" class="callout tone-plain">{{ t('page-single') }}</p>
      <p v-for="({ message }, index) in answer?.findings" :key="index" class="callout tone-warn">
        {{ t(message) }}
      </p>
    </template>
    <template #actions>
      <ExportButton :label="t('page-export')" :task="exporting" />
    </template>
  </TargetPane>
</template>

<style scoped>
.preview {
  position: absolute;
  inset: 0;
  overflow: auto;
}
.preview .index {
  height: auto;
  min-height: 100%;
}
</style>

<script setup lang="ts">
import { Globe } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { startGame } from '@/core/game'
import { LOCALES } from '@/core/translator'
import { kinds } from '@/kinds'
import GameView from '@/player/GameView.vue'
import { playables, playTranslator } from '@/player/playables'
import type { Collection } from '@/player/web/collection'
import { contentsOf } from '@/player/web/contents'
import IndexPage from '@/player/web/IndexPage.vue'
import { countUnanswered } from '@/player/web/write-page'
import { interfaceLocale, t } from '../kit/i18n'
import SelectField from '../kit/SelectField.vue'
import { collectInSlices, savePage } from '../play/save-page'
import { usePublishing, type Edition } from './publishing'
import TargetPane from './TargetPane.vue'

const { edition } = defineProps<{ edition: Edition }>()
const publishing = usePublishing()

const locale = computed(() => LOCALES.find((known) => known === publishing.imprint.targets?.html))
const languages = computed(() => [
  { value: 'browser', label: t('page-language-browser') },
  ...LOCALES.map((value) => ({ value, label: t(`language-${value}`) })),
])
const unanswered = computed(() => countUnanswered(kinds, edition.entries))
const shownLocale = computed(() => locale.value ?? interfaceLocale())

const collection = shallowRef<Collection>()
watch(
  () => edition,
  async (now, _before, onCleanup) => {
    const work = new AbortController()
    onCleanup(() => work.abort())
    collection.value = undefined
    const collected = await collectInSlices(now, work.signal).catch((error: unknown) => {
      if (!work.signal.aborted) throw error
      return undefined
    })
    if (!work.signal.aborted) collection.value = collected
  },
  { immediate: true },
)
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
      <p v-if="edition.entries.length === 1" class="callout tone-plain">{{ t('page-single') }}</p>
      <p v-if="unanswered > 0" class="callout tone-warn">{{ t('page-unanswered', { count: unanswered }) }}</p>
    </template>
    <template #actions>
      <button
        type="button"
        class="button primary"
        :disabled="!collection"
        @click="collection && savePage(edition.name, { ...collection, locale })"
      >
        <Globe :size="15" aria-hidden="true" />{{ t('page-export') }}
      </button>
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

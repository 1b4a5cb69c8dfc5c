<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, provide, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import type { GameHost } from '../game/host'
import ToolButton from '../game/ToolButton.vue'
import GameScreen from '../GameScreen.vue'
import { WORDING } from '../kit/wording'
import { playables, playTranslator } from '../playables'
import { addressedId, setAddress } from './address'
import type { Collection, Listed } from './collection'
import { anotherAfter, contentsOf, groupOf } from './contents'
import { download } from './files'
import IndexPage from './IndexPage.vue'
import { useLook } from './look'
import { playableFor, useOpenGame } from './open-game'
import { ProgressStore } from './progress-store'

const { collection } = defineProps<{ collection: Collection }>()

const { puzzles } = collection
const only = puzzles.length === 1 ? puzzles[0] : undefined
const contents = contentsOf(puzzles, playables)
const store = new ProgressStore(collection, location.href, (listed) => playableFor(listed).play)
const opener = useOpenGame(puzzles, store)
const { current, opening, failure } = opener
const look = useLook(collection.locale)
const t = computed(() => playTranslator(look.value.locale))
const picker = useTemplateRef<HTMLInputElement>('picker')
/** The index comes back to it. */
const latest = shallowRef<Listed>()

provide(WORDING, (shown) => puzzles.find(({ puzzle }) => puzzle === shown)?.wording)

const title = computed(() => {
  const puzzle = current.value?.puzzle
  if (!puzzle || puzzle.title) return puzzle?.title
  const number = (groupOf(contents, puzzle)?.puzzles.indexOf(puzzle) ?? 0) + 1
  const kind = t.value(`${puzzle.puzzle.kind}-name`)
  return only ? (collection.title ?? kind) : t.value('web-numbered', { kind, number })
})
watchEffect(() => {
  const names = new Set([title.value, collection.title].filter(Boolean))
  document.title = [...names].join(' · ') || t.value('web-puzzles')
})

function go(puzzle?: Listed): void {
  setAddress(puzzle?.id)
  void opener.open(puzzle)
}
function followAddress(): void {
  const id = addressedId()
  void opener.open(only ?? puzzles.find((puzzle) => puzzle.id === id))
}
followAddress()
useEventListener(window, 'popstate', followAddress)
watch(current, (now) => {
  if (!now || only) return
  latest.value = now.puzzle
  setAddress(now.puzzle.id)
})

function goOn(from: Listed): void {
  go(anotherAfter(contents, from, (other) => store.isFinished(other)))
}

const host: GameHost = {
  saveFile(name, text) {
    download(`${name}.json`, text)
    return Promise.resolve(true)
  },
  loadSave: () => picker.value?.click(),
}

async function loadPicked(): Promise<void> {
  const file = picker.value?.files?.item(0)
  if (file) await opener.load(file)
  if (picker.value) picker.value.value = ''
}
</script>

<template>
  <main>
    <GameScreen
      v-if="current"
      :key="current.number"
      v-model:look="look"
      :session="current.session"
      :host="host"
      :title="title"
      :claims="current.puzzle.claims"
      :draft="current.puzzle.draft"
      :has-new="!only"
      heading="h1"
      @new="goOn(current.puzzle)"
    >
      <template v-if="!only" #start>
        <ToolButton :icon="ArrowLeft" :label="t('web-all-puzzles')" @press="go()" />
      </template>
    </GameScreen>
    <p v-else-if="opening" class="opening" role="status">{{ t('web-opening') }}</p>
    <IndexPage
      v-else
      v-model:look="look"
      :collection="collection"
      :contents="contents"
      :store="store"
      :latest="latest"
      :failure="failure"
      :t="t"
      @open="go"
      @load="host.loadSave()"
    />
    <input ref="picker" type="file" hidden @change="loadPicked" />
  </main>
</template>

<style scoped>
main {
  height: 100%;
  font-size: 15px;
}
/* A puzzle that opens at once shows no flash of text. */
.opening {
  display: grid;
  place-content: center;
  height: 100%;
  color: var(--text-muted);
  animation: appear 0.2s 0.3s backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>

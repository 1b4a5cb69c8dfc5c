<script setup lang="ts">
import { FolderOpen, Settings2 } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { Message } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import LookFields from '../dialogs/LookFields.vue'
import PlayDialog from '../dialogs/PlayDialog.vue'
import type { Look } from '../game/preferences'
import ToolButton from '../game/ToolButton.vue'
import type { Collection, Listed } from './collection'
import type { Section } from './contents'
import KindSection from './KindSection.vue'
import type { ProgressStore } from './progress-store'

const { collection, store } = defineProps<{
  collection: Collection
  contents: readonly Section[]
  /** Absent in a preview. */
  store?: ProgressStore
  latest?: Listed
  failure?: Message
  t: Translate
}>()
const look = defineModel<Look>('look', { required: true })
const emit = defineEmits<{ open: [puzzle: Listed]; load: [] }>()

const root = useTemplateRef<HTMLElement>('root')
const isChoosing = ref(false)
const total = collection.puzzles.length
const solved = computed(() => collection.puzzles.filter((puzzle) => store?.isSolved(puzzle)).length)

onMounted(() => root.value?.querySelector<HTMLElement>('[data-latest]')?.focus())

function load(): void {
  isChoosing.value = false
  emit('load')
}
</script>

<template>
  <div ref="root" class="index">
    <div class="page">
      <div class="masthead">
        <h1>{{ collection.title ?? t('web-puzzles') }}</h1>
        <ToolButton :icon="Settings2" :label="t('web-settings')" @press="isChoosing = true" />
        <p v-if="collection.authors?.length" class="byline">
          {{ t('web-by', { authors: new Intl.ListFormat(look.locale).format(collection.authors) }) }}
        </p>
        <p class="tally row">
          <span class="meter"><span :style="{ width: `${(100 * solved) / total}%` }" /></span>
          {{ t('web-solved-of', { solved, total }) }}
        </p>
      </div>
      <p v-if="failure" class="failure" role="alert">{{ t(failure) }}</p>
      <KindSection
        v-for="(section, index) in contents"
        :key="section.playable.play.kind"
        :class="`hue-${index % 10}`"
        :section="section"
        :store="store"
        :latest="latest"
        :t="t"
        @open="emit('open', $event)"
      />
    </div>
    <PlayDialog v-if="isChoosing" :title="t('web-settings')" :t="t" @close="isChoosing = false">
      <LookFields v-model="look" :t="t" />
      <button type="button" class="play-button" @click="load">
        <FolderOpen :size="18" aria-hidden="true" />{{ t('play-load') }}
      </button>
    </PlayDialog>
  </div>
</template>

<style scoped>
.index {
  position: relative;
  height: 100%;
  overflow: auto;
  background: linear-gradient(var(--accent-soft), transparent 280px) local;
  font-size: 15px;
  container: index / inline-size;
}
.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4);
  max-width: 1000px;
  margin: 0 auto;
  padding: clamp(20px, 5cqw, 48px) clamp(12px, 3cqw, 32px);
}
.masthead {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1);
  align-items: start;
  padding: 0 0 var(--space-2) var(--space-2);
}
h1 {
  font-size: clamp(28px, 5cqw, 42px);
  font-weight: 800;
  letter-spacing: -0.02em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
.byline,
.tally {
  grid-column: span 2;
  color: var(--text-muted);
  overflow-wrap: anywhere;
}
.tally {
  gap: var(--space-3);
  margin-top: var(--space-1);
}
.meter {
  width: 140px;
  height: 10px;
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: 5px;
  background: var(--surface);
}
.meter span {
  display: block;
  height: 100%;
  background: var(--accent);
  forced-color-adjust: none;
}
.failure {
  padding: var(--space-3);
  border-radius: var(--radius-large);
  background: var(--bad-soft);
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue'
import { z } from 'zod'
import { message, type Message } from '@/core/messages'
import type { Locale } from '@/core/messages/translator'
import { t } from '@/studio/widgets/i18n'
import { kept } from '@/studio/widgets/kept'
import TextField from '@/studio/widgets/TextField.vue'
import { addThemeCategory } from '../../themes/own/edits'
import { examplesOf } from '../../themes/own/preview'
import { fold } from '../../rules/spelling'
import { commonWords } from '../../themes'
import {
  categoryPhrases,
  phraseFault,
  relationPhrases,
  scenePhrases,
  withSetting,
} from '../../themes/phrases'
import type { Phrase } from '../../themes/phrases'
import { MAX_THEME_CATEGORIES, type OwnTheme } from '../../themes/schema'
import { useRiddleBench } from '../riddle-bench'
import CategoryForm from './CategoryForm.vue'
import PhraseList from './PhraseList.vue'
import SceneForm from './SceneForm.vue'
import type { ThemeEditing } from './theme-editing'
import ThemePreview from './ThemePreview.vue'

/** A category's page has its index. */
const pageId = z.union([z.enum(['scene', 'relations', 'placeRelations']), z.int()])

interface Page {
  readonly id: z.infer<typeof pageId>
  readonly title: Message | string
  readonly phrases: readonly Phrase[]
}

const props = defineProps<{ theme: OwnTheme; locale: Locale; change: ThemeEditing['change'] }>()
const { source } = useRiddleBench()
const chosen = kept('zebra-theme-page', pageId, 'scene')
const topic = ref<string>()

const editing = computed((): ThemeEditing => {
  const { theme, locale, change } = props
  return {
    locale,
    words: theme[locale],
    change,
    reword: (edit, gesture) => change((old) => ({ ...old, [locale]: edit(old[locale]) }), gesture),
    show: (shown) => void (topic.value = shown),
  }
})

const pages = computed((): Page[] => {
  const [words, common] = [editing.value.words, commonWords(props.locale)]
  const orders = words.setting.placeRelations
    ? (['relations', 'placeRelations'] as const)
    : (['relations'] as const)
  return [
    { id: 'scene', title: message('zebra-own-scene'), phrases: scenePhrases(words, common) },
    ...orders.map((id) => ({
      id,
      title: message(id === 'relations' ? 'zebra-own-order' : 'zebra-own-places'),
      phrases: relationPhrases(words, common, id),
    })),
    ...words.categories.map(({ name }, id) => ({
      id,
      title: name,
      phrases: categoryPhrases(words, common, id),
    })),
  ]
})
const page = computed(() => pages.value.find(({ id }) => id === chosen.value) ?? pages.value[0])
const examples = computed(() => examplesOf(props.theme, props.locale, page.value.id))

const faultCount = ({ phrases }: Page): number => phrases.filter(phraseFault).length

/** A category that the riddle already has brings its items. */
function addCategory(name: string): void {
  const count = editing.value.words.categories.length
  const items = source.value.riddle?.categories.find((used) => fold(used.name) === fold(name))?.items ?? []
  props.change((theme) => {
    const added = addThemeCategory(theme, name, items)
    chosen.value = count
    return added
  })
}
</script>

<template>
  <div class="editor">
    <nav :aria-label="t('zebra-own-parts')">
      <template v-for="each in pages" :key="each.id">
        <h3 v-if="each.id === 0" class="muted">{{ t('zebra-tune-categories') }}</h3>
        <button
          type="button"
          class="row"
          :aria-current="each === page || undefined"
          @click="chosen = each.id"
        >
          <span class="truncate grow">{{ typeof each.title === 'string' ? each.title : t(each.title) }}</span>
          <span v-if="faultCount(each) > 0" class="badge tone-bad">
            {{ t('zebra-own-to-do', { count: faultCount(each) }) }}
          </span>
        </button>
      </template>
      <TextField
        v-if="editing.words.categories.length < MAX_THEME_CATEGORIES"
        kept-as="theme-new-category"
        value=""
        :placeholder="t('zebra-own-add-category')"
        :aria-label="t('zebra-own-add-category')"
        @commit="(name) => addCategory(name.trim())"
      />
    </nav>
    <div :key="`${locale} ${page.id}`" class="form stack">
      <SceneForm v-if="page.id === 'scene'" :editing="editing" />
      <CategoryForm v-else-if="typeof page.id === 'number'" :editing="editing" :index="page.id" />
      <template v-else>
        <p class="muted">
          {{ t(page.id === 'relations' ? 'zebra-own-order-help' : 'zebra-own-places-help') }}
        </p>
        <button
          v-if="page.id === 'placeRelations'"
          type="button"
          class="link"
          @click="editing.reword((words) => withSetting(words, { placeRelations: undefined }))"
        >
          {{ t('zebra-own-no-places') }}
        </button>
        <PhraseList :editing="editing" :phrases="page.phrases" />
      </template>
    </div>
    <ThemePreview :examples="examples" :locale="locale" :topic="topic" />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 190px minmax(0, 5fr) minmax(0, 4fr);
  gap: var(--space-3);
  min-height: 0;
}
nav {
  display: flex;
  flex-direction: column;
  gap: 2px;
  overflow: auto;
}
nav > :is(button, h3) {
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
}
nav > :is(h3, input) {
  margin-top: var(--space-2);
}
nav > button:hover {
  background: var(--hover);
}
nav > button[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}
.form {
  padding-right: var(--space-2);
  overflow: auto;
}
</style>

<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import TextField from '@/studio/widgets/TextField.vue'
import {
  addThemeItem,
  removeThemeCategory,
  removeThemeItem,
  renameThemeCategory,
  setPeople,
  setThemeItem,
} from '../../themes/own/edits'
import { commonWords } from '../../themes'
import { categoryPhrases } from '../../themes/phrases'
import { MAX_PHRASE_LENGTH, MAX_THEME_ITEMS } from '../../themes/schema'
import PhraseList from './PhraseList.vue'
import type { ThemeEditing } from './theme-editing'

const props = defineProps<{ editing: ThemeEditing; index: number }>()
const category = computed(() => props.editing.words.categories[props.index])

function rename(name: string): void {
  props.editing.change((theme) => renameThemeCategory(theme, props.editing.locale, props.index, name))
}

function setItem(at: number, name: string, phrase: string | undefined): void {
  const { change, locale } = props.editing
  change((theme) => setThemeItem(theme, locale, props.index, at, { name, phrase }))
}

/** "el gato" becomes "el lince". A phrase that does not hold the old name would go on naming the old item. */
function renameItem(at: number, next: string): void {
  const { name, phrase } = category.value.items[at]
  setItem(
    at,
    next,
    phrase?.includes(name) ? phrase.replace(name, () => next).slice(0, MAX_PHRASE_LENGTH) : undefined,
  )
}
</script>

<template>
  <div class="row">
    <TextField
      class="name grow"
      :kept-as="`theme-category-${index}`"
      :value="category.name"
      :aria-label="t('zebra-form-category-name')"
      @commit="(name) => rename(name.trim())"
    />
    <label class="row muted">
      <input
        type="checkbox"
        :checked="category.person"
        @change="editing.change((theme) => setPeople(theme, index, !category.person))"
      />
      {{ t('zebra-own-people') }}
    </label>
    <IconButton
      :icon="Trash2"
      :label="t('zebra-form-remove-category', { name: category.name })"
      :disabled="editing.words.categories.length === 1"
      @click="editing.change((theme) => removeThemeCategory(theme, index))"
    />
  </div>
  <PhraseList
    :editing="editing"
    :phrases="categoryPhrases(editing.words, commonWords(editing.locale), index)"
  />
  <div class="items" @focusin="editing.show('same')">
    <span class="muted">{{ t('zebra-own-item') }}</span>
    <span class="muted wide">{{ t('zebra-own-item-phrase') }}</span>
    <template v-for="({ name, phrase }, at) in category.items" :key="at">
      <TextField
        :kept-as="`theme-item-${index}-${at}`"
        :value="name"
        :aria-label="t('zebra-form-item', { number: at + 1 })"
        @commit="(next) => renameItem(at, next.trim())"
      />
      <TextField
        :kept-as="`theme-phrase-${index}-${at}`"
        :value="phrase ?? ''"
        :placeholder="name"
        :maxlength="MAX_PHRASE_LENGTH"
        :aria-label="t('zebra-own-phrase-of', { name })"
        @commit="(next) => setItem(at, name, next.trim())"
      />
      <IconButton
        :icon="Trash2"
        :label="t('zebra-form-remove-category', { name })"
        @click="editing.change((theme) => removeThemeItem(theme, index, at))"
      />
    </template>
    <TextField
      v-if="category.items.length < MAX_THEME_ITEMS"
      :kept-as="`theme-new-item-${index}`"
      value=""
      :placeholder="t('zebra-own-add-item')"
      :aria-label="t('zebra-own-add-item')"
      @commit="(name) => editing.change((theme) => addThemeItem(theme, index, name.trim()))"
    />
  </div>
</template>

<style scoped>
.name {
  font-weight: 600;
}
.items {
  display: grid;
  grid-template-columns: 1fr 1fr auto;
  gap: var(--space-1);
}
.wide {
  grid-column: span 2;
}
</style>

<script setup lang="ts">
import { Minus, Palette, Plus, Tags, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { z } from 'zod'
import { LOCALES } from '@/core/messages/translator'
import { t } from '@/studio/widgets/i18n'
import { kept, keptFlag } from '@/studio/widgets/kept'
import IconButton from '@/studio/widgets/IconButton.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { aliasesOf, MAX_CATEGORIES, MAX_POSITIONS, MIN_POSITIONS, type Axis } from '../../rules/model'
import * as edits from '../../notation/edits'
import { OWN_THEME } from '../../themes'
import { useRiddleBench } from '../riddle-bench'
import { adoptTheme, choiceValue, useThemeChoices } from '../theme/own-themes'
import ThemeDialog from '../theme/ThemeDialog.vue'

const bench = useRiddleBench()
const { draft, source, rewrite } = bench
const editsTheme = keptFlag('zebra-edits-theme')
/** The category whose aliases are shown. */
const aliased = kept('zebra-aliased', z.int().optional(), undefined)
const positions = computed(
  () => source.value.riddle?.positions ?? source.value.categories.at(0)?.items.length ?? 0,
)
const languages = computed(() => LOCALES.map((value) => ({ value, label: t(`language-${value}`) })))
const choices = useThemeChoices(bench)
const themes = computed(() => [{ value: '', label: t('zebra-form-no-theme') }, ...choices.value])

function chooseTheme(value: string): void {
  const choice = choices.value.find((other) => other.value === value)
  if (choice?.ownTheme) adoptTheme(bench, choice.ownTheme)
  else rewrite((text) => edits.setTheme(text, choice?.theme))
}

function setAliases(category: number, item: number, typed: string): void {
  const names = typed.split(/(?<!\d)\/|\/(?!\d)/).flatMap((name) => name.trim() || [])
  rewrite((text) => edits.setAliases(text, category, item, names))
}

function setAxis(axis: Axis | undefined): void {
  rewrite((text) => edits.setAxis(text, axis))
}

function changeAxis(change: (axis: Axis) => Axis): void {
  if (source.value.axis) setAxis(change(source.value.axis))
}

function addAxis(): void {
  const labels = Array.from({ length: positions.value }, (_, index) => String(2001 + index))
  setAxis({ name: t('zebra-form-axis-example'), labels })
}
</script>

<template>
  <div class="scroll stack">
    <div class="row">
      <SelectField
        :model-value="choiceValue(source.theme ?? '', draft.ownTheme)"
        :label="t('zebra-form-theme')"
        :options="themes"
        @update:model-value="chooseTheme"
      />
      <SelectField
        :model-value="source.locale ?? LOCALES[0]"
        :label="t('zebra-form-language')"
        :options="languages"
        @update:model-value="(locale) => rewrite((text) => edits.setLanguage(text, locale, draft.ownTheme))"
      />
      <div class="field" role="group" :aria-label="t('zebra-tune-positions')">
        <span>{{ t('zebra-tune-positions') }}</span>
        <div class="row">
          <IconButton
            :icon="Minus"
            :label="t('zebra-form-remove-position')"
            :disabled="positions <= MIN_POSITIONS"
            @click="rewrite(edits.removePosition)"
          />
          {{ positions }}
          <IconButton
            :icon="Plus"
            :label="t('zebra-form-add-position')"
            :disabled="positions >= MAX_POSITIONS"
            @click="rewrite((text) => edits.addPosition(text, draft.ownTheme))"
          />
        </div>
      </div>
    </div>
    <button type="button" class="link row theme" @click="editsTheme = true">
      <Palette :size="14" aria-hidden="true" />
      {{ t(source.theme === OWN_THEME && draft.ownTheme ? 'zebra-own-edit' : 'zebra-own-create') }}
    </button>
    <ThemeDialog v-if="editsTheme" @close="editsTheme = false" />

    <div
      v-for="({ name, items, aliases }, category) in source.categories"
      :key="category"
      class="group"
      :class="`hue-${category % 10}`"
      role="group"
      :aria-label="name"
    >
      <div class="row">
        <TextField
          class="name grow"
          :kept-as="`zebra-category-${category}`"
          :value="name"
          :aria-label="t('zebra-form-category-name')"
          @commit="(next) => rewrite((text) => edits.renameCategory(text, category, next.trim()))"
        />
        <IconButton
          :icon="Tags"
          :label="t('zebra-form-aliases')"
          :aria-pressed="aliases !== undefined || aliased === category"
          :disabled="aliases !== undefined"
          @click="aliased = aliased === category ? undefined : category"
        />
        <IconButton
          :icon="Trash2"
          :label="t('zebra-form-remove-category', { name })"
          @click="rewrite((text) => edits.removeCategory(text, category))"
        />
      </div>
      <div class="items">
        <TextField
          v-for="(item, index) in items"
          :key="index"
          :kept-as="`zebra-item-${category}-${index}`"
          :value="item"
          :aria-label="t('zebra-form-item', { number: index + 1 })"
          @commit="(next) => rewrite((text) => edits.renameItem(text, category, index, next.trim()))"
        />
      </div>
      <div v-if="aliases || aliased === category" class="items aliases" :title="t('zebra-form-aliases-help')">
        <TextField
          v-for="(item, index) in items"
          :key="index"
          :kept-as="`zebra-aliases-${category}-${index}`"
          :value="aliasesOf({ name, items, aliases }, item).join(' / ')"
          :placeholder="t('zebra-form-alias')"
          :aria-label="t('zebra-form-aliases-of', { item })"
          @commit="(typed) => setAliases(category, index, typed)"
        />
      </div>
      <p v-if="aliased === category" class="muted">{{ t('zebra-form-aliases-help') }}</p>
    </div>

    <div v-if="source.axis" class="group" role="group" :aria-label="t('zebra-form-axis')">
      <div class="row">
        <TextField
          class="name grow"
          kept-as="zebra-axis"
          :value="source.axis.name"
          :aria-label="t('zebra-form-axis-name')"
          @commit="(name) => changeAxis((axis) => ({ ...axis, name: name.trim() }))"
        />
        <span class="badge tone-plain">{{ t('zebra-form-axis') }}</span>
        <IconButton :icon="Trash2" :label="t('zebra-form-remove-axis')" @click="setAxis(undefined)" />
      </div>
      <div class="items">
        <TextField
          v-for="(label, index) in source.axis.labels"
          :key="index"
          :kept-as="`zebra-axis-${index}`"
          :value="label"
          :aria-label="t('zebra-form-axis-label', { number: index + 1 })"
          @commit="
            (next) => changeAxis((axis) => ({ ...axis, labels: axis.labels.with(index, next.trim()) }))
          "
        />
      </div>
    </div>

    <div class="row">
      <button
        type="button"
        class="button"
        :disabled="source.categories.length >= MAX_CATEGORIES"
        @click="rewrite((text) => edits.addCategory(text, undefined, draft.ownTheme))"
      >
        <Plus :size="15" aria-hidden="true" />{{ t('zebra-form-add-category') }}
      </button>
      <button v-if="!source.axis && positions > 0" type="button" class="button" @click="addAxis">
        <Plus :size="15" aria-hidden="true" />{{ t('zebra-form-add-axis') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.theme {
  align-self: start;
  gap: var(--space-1);
}
.aliases input {
  border-style: dashed;
}
.group {
  padding-left: var(--space-2);
  border-left: 3px solid var(--hue, var(--line-strong));
}
.name {
  border-color: transparent;
  color: var(--hue, var(--text));
  font-weight: 600;
}
.name:hover {
  border-color: var(--line-strong);
}
.items {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(76px, 1fr));
  gap: var(--space-1);
  margin-top: 2px;
  font-size: var(--text-small);
}
.items input {
  padding-inline: 5px;
  text-overflow: ellipsis;
}
</style>

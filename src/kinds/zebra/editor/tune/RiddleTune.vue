<script setup lang="ts">
import { computed } from 'vue'
import { LOCALES } from '@/core/messages/translator'
import { t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import { MAX_CATEGORIES, MAX_POSITIONS, MIN_POSITIONS } from '../../rules/model'
import { MAX_FOOTHOLDS, type RiddleParams } from '../../rules/params'
import MixSliders from './MixSliders.vue'
import { useRiddleBench } from '../riddle-bench'
import { choiceValue, useThemeChoices } from '../theme/own-themes'

const bench = useRiddleBench()
const { params } = bench

function counts(min: number, max: number): { value: number; label: string }[] {
  return Array.from({ length: max - min + 1 }, (_, index) => ({
    value: min + index,
    label: String(min + index),
  }))
}

function change(fields: Partial<RiddleParams>): void {
  bench.setParams({ ...params.value, ...fields })
}

const themes = useThemeChoices(bench)

function chooseTheme(value: string): void {
  const choice = themes.value.find((other) => other.value === value)
  if (choice) change({ theme: choice.theme, ownTheme: choice.ownTheme })
}

const languages = computed(() => LOCALES.map((value) => ({ value, label: t(`language-${value}`) })))
</script>

<template>
  <div class="row">
    <SelectField
      :model-value="params.positions"
      :label="t('zebra-tune-positions')"
      :options="counts(MIN_POSITIONS, MAX_POSITIONS)"
      @update:model-value="(positions) => change({ positions })"
    />
    <SelectField
      :model-value="params.categories"
      :label="t('zebra-tune-categories')"
      :options="counts(1, MAX_CATEGORIES)"
      @update:model-value="(categories) => change({ categories })"
    />
    <SelectField
      :model-value="params.footholds"
      :title="t('zebra-tune-footholds-help')"
      :label="t('zebra-tune-footholds')"
      :options="counts(0, MAX_FOOTHOLDS)"
      @update:model-value="(footholds) => change({ footholds })"
    />
  </div>
  <div class="row">
    <SelectField
      class="theme"
      :model-value="choiceValue(params.theme, params.ownTheme)"
      :label="t('zebra-tune-theme')"
      :options="themes"
      @update:model-value="chooseTheme"
    />
    <SelectField
      :model-value="params.locale"
      :label="t('zebra-tune-language')"
      :options="languages"
      @update:model-value="(locale) => change({ locale })"
    />
  </div>
  <MixSliders />
</template>

<style scoped>
.theme {
  flex-grow: 1.7;
}
</style>

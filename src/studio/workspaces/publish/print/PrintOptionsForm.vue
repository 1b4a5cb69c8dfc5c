<script setup lang="ts">
import { LOCALES, type Locale } from '@/core/messages/translator'
import { PAPER_IDS, paperName, type PrintOptions } from '@/print/options'
import { t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import OptionBox from '../OptionBox.vue'

type Switch = {
  [Key in keyof PrintOptions]-?: PrintOptions[Key] extends boolean ? Key : never
}[keyof PrintOptions]

defineProps<{
  options: PrintOptions
  /** The language that applies while none is chosen. */
  language: Locale | undefined
  switches: readonly Switch[]
  /** The switches that have no effect just now. */
  idle?: readonly Switch[]
}>()
const emit = defineEmits<{ choose: [change: Partial<PrintOptions>] }>()
</script>

<template>
  <div class="row">
    <SelectField
      :label="t('print-option-paper')"
      :options="PAPER_IDS.map((paper) => ({ value: paper, label: t(paperName(paper)) }))"
      :model-value="options.paper"
      @update:model-value="emit('choose', { paper: $event })"
    />
    <SelectField
      :label="t('print-option-language')"
      :options="LOCALES.map((locale) => ({ value: locale, label: t(`print-language-${locale}`) }))"
      :model-value="options.language ?? language"
      @update:model-value="emit('choose', { language: $event })"
    />
  </div>
  <slot />
  <div>
    <OptionBox
      v-for="name in switches"
      :key="name"
      :label="t(`print-option-${name}`)"
      :disabled="idle?.includes(name)"
      :model-value="options[name] && !idle?.includes(name)"
      @update:model-value="emit('choose', { [name]: $event })"
    />
  </div>
</template>

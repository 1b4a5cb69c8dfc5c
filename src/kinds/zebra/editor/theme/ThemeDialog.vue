<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { message, reasonOf, type Message } from '@/core/messages'
import { LOCALES } from '@/core/messages/translator'
import { t } from '@/studio/widgets/i18n'
import { keptChoice } from '@/studio/widgets/kept'
import ModalDialog from '@/studio/widgets/ModalDialog.vue'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { readThemeFile, writeThemeFile } from '../../themes/file'
import { withText } from '../../prose/form-edit'
import { followRenames } from '../../themes/own/edits'
import { copyOfTheme, themeFromRiddle } from '../../themes/own/start'
import { OWN_THEME, THEME_IDS } from '../../themes'
import type { OwnTheme } from '../../themes/schema'
import { MAX_NAME_LENGTH } from '../../rules/validate'
import { useRiddleBench } from '../riddle-bench'
import { adoptTheme, builtInChoices, choiceValue } from './own-themes'
import ThemeEditor from './ThemeEditor.vue'

const emit = defineEmits<{ close: [] }>()
const bench = useRiddleBench()
const { draft, source, params } = bench
const theme = computed(() => (source.value.theme === OWN_THEME ? draft.value.ownTheme : undefined))
const locale = keptChoice('zebra-theme-locale', LOCALES, source.value.locale)
const languages = computed(() => LOCALES.map((value) => ({ value, label: t(`language-${value}`) })))
const model = ref<string>(THEME_IDS.find((id) => id === source.value.theme) ?? THEME_IDS[0])
// The studio's notices would lie behind the dialog.
const notice = shallowRef<{ text: Message; tone: 'good' | 'bad' }>()

function attempt(action: () => void): void {
  notice.value = undefined
  try {
    action()
  } catch (error) {
    notice.value = { text: reasonOf(error), tone: 'bad' }
  }
}

function change(edit: (old: OwnTheme) => OwnTheme, gesture?: string): void {
  attempt(() => {
    if (!theme.value) return
    const ownTheme = edit(theme.value)
    const text = followRenames(draft.value.text, theme.value, ownTheme)
    bench.edit(withText(draft.value, text, ownTheme), gesture)
  })
}

function begin(started: OwnTheme | undefined, from?: string): void {
  openedFrom = from
  if (started) adoptTheme(bench, started)
}

/** The file that the theme came from, which saving may replace. */
let openedFrom: string | undefined

async function open(): Promise<void> {
  const file = await bench.chooseTextFile('json')
  if (file) attempt(() => begin(readThemeFile(file.text, file.name), file.path))
}

async function save(saved: OwnTheme): Promise<void> {
  const name = await bench.saveJsonFile(saved.name, writeThemeFile(saved), openedFrom)
  if (name) notice.value = { text: message('zebra-own-saved', { name }), tone: 'good' }
}

// Settings that generate from this theme follow its changes, once they are done.
const opened = choiceValue(OWN_THEME, theme.value)
function finish(): void {
  const ownTheme = theme.value
  const follows = choiceValue(params.value.theme, params.value.ownTheme) === opened
  if (ownTheme && follows && choiceValue(OWN_THEME, ownTheme) !== opened)
    bench.setParams({ ...params.value, ownTheme })
  emit('close')
}
</script>

<template>
  <ModalDialog data-in-history :class="{ wide: theme }" :title="t('zebra-own-title')" @close="finish">
    <template v-if="theme">
      <div class="row">
        <TextField
          class="name"
          kept-as="theme-name"
          :value="theme.name"
          :maxlength="MAX_NAME_LENGTH"
          :aria-label="t('zebra-own-name')"
          @commit="(name) => change((old) => ({ ...old, name: name.trim() || old.name }))"
        />
        <SegmentedControl v-model="locale" :label="t('zebra-own-language')" :options="languages" />
        <p class="muted grow">{{ t('zebra-own-help') }}</p>
      </div>
      <ThemeEditor :theme="theme" :locale="locale" :change="change" />
    </template>
    <template v-else>
      <p>{{ t('zebra-own-start') }}</p>
      <div class="row copy">
        <SelectField v-model="model" :label="t('zebra-own-model')" :options="builtInChoices()" />
        <button type="button" class="button" @click="begin(copyOfTheme(model, t('zebra-own-new-name')))">
          {{ t('zebra-own-copy') }}
        </button>
      </div>
      <button
        type="button"
        class="button"
        :disabled="!source.riddle"
        @click="begin(source.riddle && themeFromRiddle(source.riddle, t('zebra-own-new-name')))"
      >
        {{ t('zebra-own-from-riddle') }}
      </button>
    </template>
    <p v-if="notice" class="callout" :class="`tone-${notice.tone}`" role="alert">{{ t(notice.text) }}</p>
    <template #actions>
      <button type="button" class="button" @click="open">{{ t('zebra-own-open') }}</button>
      <button v-if="theme" type="button" class="button" @click="save(theme)">
        {{ t('zebra-own-save') }}
      </button>
      <button type="button" class="button" :class="{ primary: theme }" @click="finish">
        {{ t(theme ? 'zebra-own-done' : 'zebra-own-cancel') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.wide {
  width: min(1180px, 96vw);
  max-width: none;
  height: 92vh;
  max-height: none;
  padding: var(--space-4);
}
.name {
  width: 190px;
  font-weight: 600;
}
.copy {
  align-items: end;
}
</style>

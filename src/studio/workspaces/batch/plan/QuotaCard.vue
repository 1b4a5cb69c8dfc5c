<script setup lang="ts">
import { ChevronRight, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { reasonOf, type Message } from '@/core/messages'
import { isObject, parseJson } from '@/documents/parsing/json'
import { kindNamed } from '@/documents/kind-lookup'
import type { PlanLine } from '@/documents/plan'
import { puzzlesIn, quotasOf } from '@/batch/quotas'
import { kinds } from '@/kinds'
import { editorOf } from '@/studio/kind-editors'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import TextField from '@/studio/widgets/TextField.vue'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import { useNotices } from '@/studio/shell/notices'
import ChoiceChips from './ChoiceChips.vue'
import CountField from './CountField.vue'
import { plainSize } from './plan-lines'
import { usePlanning } from './planning'
import { themeName } from '../table/labels'

const props = defineProps<{ line: PlanLine; open: boolean }>()
const emit = defineEmits<{ change: [fields: Partial<PlanLine>]; remove: []; toggle: [] }>()
const planning = usePlanning()

const kind = computed(() => kindNamed(kinds, props.line.kind))
const sizes = computed(() => props.line.sizes.map(plainSize))
const total = computed(() => puzzlesIn({ lines: [props.line] }))
const levelName = (level: string): string => t(`difficulty-${level}`)
const localeName = (locale: string): string =>
  kind.value.quota.locales?.some((known) => known === locale) ? t(`plan-locale-${locale}`) : locale
const summary = computed(() =>
  [sizes.value, props.line.levels.map(levelName)].flatMap((list) => list.join(', ') || []).join(' · '),
)
const settings = computed(() =>
  Object.keys(props.line.settings).length > 0 ? JSON.stringify(props.line.settings) : '',
)

/** What is known, before any run, to be out of reach. The form shows a bad setting elsewhere. */
const objection = computed((): Message | undefined => {
  if (planning.fault) return undefined
  return quotasOf(kinds, { seed: '', lines: [props.line] }, planning.attachments)
    .map(({ params }) => kind.value.generator.objection(params))
    .find(Boolean)
})

function setSettings(text: string): void {
  try {
    const value = parseJson(/^\s*\{/.test(text) ? text : `{${text}}`)
    if (isObject(value)) emit('change', { settings: value })
  } catch (error) {
    useNotices().notify(reasonOf(error), 'bad')
  }
}
</script>

<template>
  <li class="card">
    <div class="head">
      <button type="button" class="row grow" :aria-expanded="open" @click="emit('toggle')">
        <ChevronRight class="chevron" :size="14" aria-hidden="true" />
        <span class="grow">
          <span class="row name">
            <component :is="editorOf(kind).icon" :size="14" aria-hidden="true" />
            <span class="truncate">{{ t(`${kind.id}-name`) }}</span>
            <ToneIcon v-if="objection" tone="warn" />
          </span>
          <span class="muted summary truncate">{{ summary }}</span>
        </span>
        <span class="badge tone-plain">{{ t('batch-figure', { value: total }) }}</span>
      </button>
      <IconButton :icon="Trash2" :label="t('batch-quota-remove')" @click="emit('remove')" />
    </div>
    <div v-if="open" class="stack fields">
      <ChoiceChips
        :label="t('batch-sizes')"
        :offered="kind.quota.sizes"
        :chosen="sizes"
        :name-of="String"
        @change="emit('change', { sizes: $event })"
      />
      <ChoiceChips
        :label="t('batch-levels')"
        :offered="DIFFICULTIES"
        :chosen="line.levels"
        :name-of="levelName"
        @change="emit('change', { levels: $event })"
      />
      <ChoiceChips
        v-if="kind.quota.themes"
        :label="t('batch-themes')"
        :offered="kind.quota.themes"
        :chosen="line.themes"
        :name-of="(theme) => themeName(kind.id, theme)"
        @change="emit('change', { themes: $event })"
      />
      <ChoiceChips
        v-if="kind.quota.locales"
        :label="t('batch-locales')"
        :offered="kind.quota.locales"
        :chosen="line.locales"
        :name-of="localeName"
        @change="emit('change', { locales: $event })"
      />
      <CountField
        :label="t('batch-count', { combinations: total / line.count })"
        :kept-as="`quota-count-${planning.plan.lines.indexOf(line)}`"
        :value="line.count"
        @change="emit('change', { count: $event })"
      />
      <label class="field">
        <span>{{ t('batch-settings') }}</span>
        <TextField
          class="code"
          :kept-as="`quota-settings-${planning.plan.lines.indexOf(line)}`"
          :value="settings"
          spellcheck="false"
          @commit="setSettings"
        />
      </label>
      <p v-if="objection" class="callout tone-warn">{{ t(objection) }}</p>
    </div>
  </li>
</template>

<style scoped>
.card {
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.head {
  display: flex;
  align-items: center;
  padding-right: 2px;
}
.head > .row {
  gap: 6px;
  padding: 6px;
  border-radius: var(--radius);
}
.chevron {
  color: var(--text-muted);
}
[aria-expanded='true'] .chevron {
  rotate: 90deg;
}
.name {
  gap: 6px;
  font-weight: 500;
}
.summary {
  display: block;
}
.fields {
  padding: var(--space-2);
  border-top: 1px solid var(--line);
}
.code {
  font: var(--text-small) var(--font-code);
}
</style>

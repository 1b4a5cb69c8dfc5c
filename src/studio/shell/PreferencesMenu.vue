<script setup lang="ts">
import { Check, Settings2 } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRadioGroup,
  DropdownMenuRadioItem,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import { LOCALES } from '@/core/messages/translator'
import { THEMES } from '@/bridge/requests'
import { t } from '../widgets/i18n'
import IconButton from '../widgets/IconButton.vue'
import { useSettings } from './settings'

const settings = useSettings()
const groups = computed(() => [
  {
    name: 'theme',
    current: settings.current.theme,
    choices: THEMES.map((theme) => ({ value: theme, change: { theme } })),
  },
  {
    name: 'language',
    current: settings.current.locale,
    choices: LOCALES.map((locale) => ({ value: locale, change: { locale } })),
  },
])
</script>

<template>
  <DropdownMenuRoot>
    <DropdownMenuTrigger as-child
      ><IconButton :icon="Settings2" :label="t('preferences')"
    /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu" align="end" :side-offset="4">
        <DropdownMenuRadioGroup
          v-for="{ name, current, choices } in groups"
          :key="name"
          :model-value="current"
        >
          <DropdownMenuLabel class="muted group-label">{{ t(`preference-${name}`) }}</DropdownMenuLabel>
          <DropdownMenuRadioItem
            v-for="{ value, change } in choices"
            :key="value"
            :value="value"
            @select="settings.prefer(change)"
          >
            <span class="grow">{{ t(`${name}-${value}`) }}</span>
            <Check v-if="value === current" :size="14" aria-hidden="true" />
          </DropdownMenuRadioItem>
        </DropdownMenuRadioGroup>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style scoped>
.group-label {
  padding: var(--space-2) var(--space-2) 2px;
}
</style>

<script setup lang="ts">
import { BookOpen, Download, Flag, FolderOpen, GraduationCap, RotateCcw, Shuffle } from '@lucide/vue'
import type { Component } from 'vue'
import type { PlaySettings } from '@/core/play/game'
import type { Translate } from '@/core/messages/translator'
import type { Look } from '../game/preferences'
import LookFields from './LookFields.vue'
import type { MenuChoice } from './menu-choice'
import PlayDialog from './PlayDialog.vue'
import SwitchRow from './SwitchRow.vue'

defineProps<{ hasNew: boolean; hasSolution: boolean; hasConsequences: boolean; t: Translate }>()
const settings = defineModel<PlaySettings>('settings', { required: true })
const linear = defineModel<boolean>('linear', { required: true })
const look = defineModel<Look>('look', { required: true })
const emit = defineEmits<{ choose: [choice: MenuChoice]; close: [] }>()

const CHOICES: readonly (readonly [MenuChoice, Component])[] = [
  ['rules', BookOpen],
  ['lesson', GraduationCap],
  ['save', Download],
  ['load', FolderOpen],
  ['retry', RotateCcw],
  ['new', Shuffle],
  ['report', Flag],
]
</script>

<template>
  <PlayDialog :title="t('play-menu')" :t="t" @close="emit('close')">
    <div class="menu-choices">
      <template v-for="[choice, icon] in CHOICES" :key="choice">
        <button
          v-if="choice !== 'new' || hasNew"
          type="button"
          class="play-button"
          @click="emit('choose', choice)"
        >
          <component :is="icon" :size="18" aria-hidden="true" />{{ t(`play-${choice}`) }}
        </button>
      </template>
    </div>
    <SwitchRow v-model="linear" :label="t('play-linear')" :help="t('play-linear-help')" />
    <SwitchRow
      :model-value="settings.autoCheck"
      :label="t('play-auto-check')"
      :help="hasSolution ? t('play-auto-check-help') : t('play-auto-check-blind')"
      @update:model-value="settings = { ...settings, autoCheck: $event }"
    />
    <SwitchRow
      v-if="hasConsequences"
      :model-value="settings.consequences"
      :label="t('play-consequences')"
      :help="t('play-consequences-help')"
      @update:model-value="settings = { ...settings, consequences: $event }"
    />
    <LookFields v-model="look" :t="t" />
  </PlayDialog>
</template>

<style scoped>
.menu-choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
.menu-choices button {
  gap: var(--space-2);
  justify-content: flex-start;
  padding: 0 var(--space-3);
  line-height: 1.15;
  text-align: left;
}
.menu-choices button:last-child:nth-child(odd) {
  grid-column: span 2;
}
.menu-choices svg {
  color: var(--accent);
}
</style>

<script setup lang="ts">
import { Download, Redo2, Undo2 } from '@lucide/vue'
import type { ProjectPuzzle } from '@/documents/project'
import { t } from '../../widgets/i18n'
import IconButton from '../../widgets/IconButton.vue'
import { useCommands } from '../../shell/commands'
import PreferencesMenu from '../../shell/PreferencesMenu.vue'
import PuzzleWorkbench from './PuzzleWorkbench.vue'

defineProps<{ puzzle: ProjectPuzzle }>()
const commands = useCommands()
const TOOLS = [
  { command: 'undo', icon: Undo2 },
  { command: 'redo', icon: Redo2 },
] as const
</script>

<template>
  <PuzzleWorkbench :key="`${puzzle.kind} ${puzzle.id}`" :puzzle="puzzle">
    <IconButton
      v-for="{ command, icon } in TOOLS"
      :key="command"
      :icon="icon"
      :label="t(`command-${command}`)"
      :disabled="!commands.enabled.includes(command)"
      @click="commands.run(command)"
    />
    <PreferencesMenu />
    <button type="button" class="button compactable" :title="t('export')" @click="commands.run('export')">
      <Download :size="15" aria-hidden="true" />{{ t('export') }}
    </button>
  </PuzzleWorkbench>
</template>

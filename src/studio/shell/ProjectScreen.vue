<script setup lang="ts">
import { Download, Redo2, Undo2 } from '@lucide/vue'
import type { ProjectPuzzle } from '@/documents/project'
import { t } from '../kit/i18n'
import IconButton from '../kit/IconButton.vue'
import { useCommands } from '../state/commands'
import { useFiles } from '../state/files'
import BrandMark from './BrandMark.vue'
import PreferencesMenu from './PreferencesMenu.vue'
import PuzzleList from './PuzzleList.vue'
import PuzzleWorkbench from './PuzzleWorkbench.vue'

defineProps<{ puzzle: ProjectPuzzle }>()
const commands = useCommands()
const files = useFiles()
const TOOLS = [
  { command: 'undo', icon: Undo2 },
  { command: 'redo', icon: Redo2 },
] as const
</script>

<template>
  <div class="project">
    <nav :aria-label="t('puzzles')">
      <div class="brand row">
        <BrandMark :size="22" />
        <h1 class="truncate" :title="files.name">{{ files.name }}</h1>
        <span
          v-if="files.unsaved"
          class="unsaved"
          role="img"
          :aria-label="t('project-unsaved')"
          :title="t('project-unsaved')"
        />
      </div>
      <PuzzleList />
    </nav>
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
  </div>
</template>

<style scoped>
.project {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  grid-template-columns: clamp(140px, 12.5vw, 240px) minmax(0, 1fr);
  height: 100%;
}
nav {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--line);
}
.brand {
  flex: none;
  height: var(--header-height);
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
}
h1 {
  font-size: var(--text-normal);
}
.unsaved {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--text-muted);
}
</style>

<script setup lang="ts">
import { t } from '../kit/i18n'
import { useFiles } from '../state/files'
import { useProject } from '../state/project'
import type { Workspace } from '../workspaces'
import BrandMark from './BrandMark.vue'
import PuzzleList from './PuzzleList.vue'
import WorkspaceList from './WorkspaceList.vue'

defineProps<{ workspace: Workspace }>()
const store = useProject()
const files = useFiles()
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
      <WorkspaceList class="workspaces" />
      <PuzzleList />
    </nav>
    <component :is="workspace.component" v-bind="workspace.needsPuzzle ? { puzzle: store.selected } : {}" />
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
.workspaces {
  padding: 6px;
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

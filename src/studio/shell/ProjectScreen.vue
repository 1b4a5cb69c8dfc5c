<script setup lang="ts">
import { PanelLeftClose, PanelLeftOpen } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { t } from '../widgets/i18n'
import IconButton from '../widgets/IconButton.vue'
import { useFiles } from '../project/files'
import { useProject } from '../project/store'
import type { Workspace } from '../workspaces'
import BrandMark from './BrandMark.vue'
import PuzzleList from './PuzzleList.vue'
import WorkspaceList from './WorkspaceList.vue'

defineProps<{ workspace: Workspace }>()
const store = useProject()
const files = useFiles()

/** In a narrow window the column is a rail of icons, which opens over the workspace. */
const unfolded = ref(false)
const nav = useTemplateRef<HTMLElement>('nav')

function fold(): void {
  if (unfolded.value) nav.value?.querySelector('button')?.focus()
  unfolded.value = false
}
</script>

<template>
  <div class="project" :class="{ unfolded }">
    <nav ref="nav" :aria-label="t('puzzles')" @keydown.esc="fold">
      <div class="brand row">
        <IconButton
          class="unfold"
          :icon="unfolded ? PanelLeftClose : PanelLeftOpen"
          :label="t('puzzles-show')"
          :aria-expanded="unfolded"
          @click="unfolded = !unfolded"
        />
        <BrandMark class="mark" :size="22" />
        <h1 class="truncate" :title="files.name">{{ files.name }}</h1>
        <span
          v-if="files.unsaved"
          class="unsaved system-colors"
          role="img"
          :aria-label="t('project-unsaved')"
          :title="t('project-unsaved')"
        />
      </div>
      <WorkspaceList class="workspaces" />
      <div class="puzzles"><PuzzleList /></div>
    </nav>
    <div class="workspace" @focusin="unfolded = false" @pointerdown="unfolded = false">
      <component :is="workspace.component" v-bind="workspace.needsPuzzle ? { puzzle: store.selected } : {}" />
    </div>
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
  overflow: hidden auto;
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
.workspace {
  display: contents;
}
.puzzles {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 180px;
}
.unfold {
  display: none;
}
@media (width < 900px) {
  .project {
    grid-template-columns: 44px minmax(0, 1fr);
  }
  .brand {
    padding: 0 var(--space-2);
  }
  .unfold {
    display: inline-flex;
  }
  .mark,
  .project:not(.unfolded) :is(.puzzles, .unsaved) {
    display: none;
  }
  .project:not(.unfolded) h1 {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }
  .project:not(.unfolded) .workspaces :deep(button) {
    gap: 0;
    font-size: 0;
  }
  .unfolded nav {
    z-index: 10;
    width: 230px;
    background: var(--backdrop);
    box-shadow: var(--shadow-large);
  }
}
</style>

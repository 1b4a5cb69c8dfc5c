<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui'
import { computed, watch } from 'vue'
import type { ProjectPuzzle } from '@/documents/project'
import PuzzleInspector from './inspector/PuzzleInspector.vue'
import { editorOf } from '../../kind-editors'
import { t } from '../../widgets/i18n'
import SegmentedControl from '../../widgets/SegmentedControl.vue'
import TextField from '../../widgets/TextField.vue'
import TuningLab from './lab/TuningLab.vue'
import { useGeneration } from './generation'
import { useProject } from '../../project/store'
import { fallbackTitleOf, kindOf } from '../../project/puzzles'
import { DESIGN_MODES, useView } from '../../shell/view'
import { provideWorkbench } from './provide-workbench'
import TracePane from './trace/TracePane.vue'
import VersionsPopover from './versions/VersionsPopover.vue'
import VerdictBar from './VerdictBar.vue'

const props = defineProps<{ puzzle: ProjectPuzzle }>()
const store = useProject()
const generation = useGeneration()
const view = useView()
const modes = computed(() => DESIGN_MODES.map((value) => ({ value, label: t(`design-mode-${value}`) })))
const kind = kindOf(props.puzzle)
const editor = editorOf(kind)
const replacing = computed(() => generation.running && generation.replaces)
provideWorkbench(computed(() => props.puzzle))

// The lab runs the settings of the Tune panel.
watch(
  () => view.designMode,
  (mode) => {
    if (mode === 'lab') view.tab = 'tab-tune'
  },
)
</script>

<template>
  <main class="workbench">
    <header class="row">
      <TextField
        class="title truncate"
        kept-as="puzzle-title"
        :value="puzzle.title"
        :placeholder="t(fallbackTitleOf(puzzle))"
        :aria-label="t('puzzle-title')"
        @commit="(title) => store.update(puzzle.id, { title: title.trim() })"
      />
      <VerdictBar class="grow" :class="{ stale: replacing }" />
      <SegmentedControl v-model="view.designMode" :label="t('design-mode')" :options="modes" />
      <VersionsPopover :puzzle="puzzle" />
      <slot />
    </header>
    <TuningLab v-if="view.designMode === 'lab'" :puzzle="puzzle" />
    <SplitterGroup v-else direction="vertical" :auto-save-id="`rows-${kind.id}`" :class="{ replacing }">
      <SplitterPanel :default-size="78" :min-size="40">
        <SplitterGroup direction="horizontal" :auto-save-id="`columns-${kind.id}`">
          <SplitterPanel :default-size="editor.sourceShare" :min-size="20"
            ><component :is="editor.source"
          /></SplitterPanel>
          <SplitterResizeHandle class="splitter" :aria-label="t('resize-panes')" />
          <SplitterPanel class="board-panel" :default-size="100 - editor.sourceShare" :min-size="20"
            ><component :is="editor.board"
          /></SplitterPanel>
        </SplitterGroup>
      </SplitterPanel>
      <SplitterResizeHandle class="splitter" :aria-label="t('resize-panes')" />
      <SplitterPanel :default-size="22" :min-size="16">
        <TracePane v-if="kind.logic" :kind="kind.id" :logic="kind.logic" />
        <component :is="editor.footer" v-else-if="editor.footer" />
      </SplitterPanel>
    </SplitterGroup>
    <PuzzleInspector />
  </main>
</template>

<style scoped>
.workbench {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  grid-template-columns: minmax(0, 1fr) clamp(264px, 21vw, 340px);
}
header {
  grid-column: 1 / -1;
  gap: 6px;
  min-height: var(--header-height);
  padding: 2px var(--space-3) 2px var(--space-1);
  border-bottom: 1px solid var(--line);
}
/* The board on show is not the one that the settings now ask for. */
.replacing {
  visibility: hidden;
  opacity: 0;
  transition: 0.1s;
}
.title {
  max-width: 22%;
  margin-right: var(--space-1);
  border-color: transparent;
  background: none;
  font-size: var(--text-large);
  font-weight: 600;
  field-sizing: content;
}
@media (width < 1100px) {
  .title {
    max-width: 14%;
  }
}
.title:is(:hover, :focus) {
  border-color: var(--line-strong);
  background: var(--surface);
}
/* In a small or zoomed window the panes stand one under another. */
@media (width < 900px), (height < 520px) {
  .workbench {
    display: block;
    overflow: hidden auto;
  }
  header {
    flex-wrap: wrap;
    padding-block: 6px;
  }
  .title {
    flex: 1 1 80px;
    max-width: none;
  }
  header > .verdict {
    flex-basis: 100%;
    order: 1;
  }
  /* The splitter's own sizes are inline styles. */
  .workbench :deep(:is([data-panel-group], [data-panel])) {
    display: block !important;
    height: auto !important;
    overflow: visible !important;
  }
  .workbench :deep([data-panel] > :not([data-panel-group])),
  .workbench > :is(.pane, .inspector) {
    height: clamp(360px, 88vh, 640px);
    border-bottom: 6px solid var(--line);
    border-left: 0;
  }
  .workbench :deep(.board-panel > *) {
    min-height: 580px;
  }
  .splitter {
    display: none;
  }
}
</style>

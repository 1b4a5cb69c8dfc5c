<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, type Component } from 'vue'
import { editorOf } from '@/studio/kind-editors'
import { t } from '@/studio/widgets/i18n'
import { kindOf } from '@/studio/project/puzzles'
import { useView } from '@/studio/shell/view'
import { useWorkbenchPuzzle } from '../provide-workbench'
import GradePanel from './GradePanel.vue'
import ProblemsPanel from './ProblemsPanel.vue'
import SolutionsPanel from './SolutionsPanel.vue'
import TunePanel from './TunePanel.vue'

interface Tab {
  readonly title: string
  readonly component: Component
  readonly props?: object
}

const view = useView()
const kind = kindOf(useWorkbenchPuzzle().value)
const editor = editorOf(kind)

const tabs = computed((): Tab[] => [
  ...(editor.tabs ?? []),
  { title: 'tab-problems', component: ProblemsPanel },
  ...(editor.solution
    ? [{ title: 'tab-solutions', component: SolutionsPanel, props: { kind, view: editor.solution } }]
    : []),
  { title: 'tab-grade', component: GradePanel, props: { adjustable: kind.advisor !== undefined } },
  { title: 'tab-tune', component: TunePanel },
])
const current = computed({
  get: () => (tabs.value.find(({ title }) => title === view.tab) ?? tabs.value[0]).title,
  set: (title) => (view.tab = title),
})
</script>

<template>
  <TabsRoot v-model="current" class="inspector">
    <TabsList class="tabs" :aria-label="t('inspector')">
      <TabsTrigger v-for="{ title } in tabs" :key="title" :value="title">{{ t(title) }}</TabsTrigger>
    </TabsList>
    <TabsContent v-for="tab in tabs" :key="tab.title" :value="tab.title" class="panel">
      <component :is="tab.component" v-bind="tab.props" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.inspector {
  display: flex;
  flex-direction: column;
  border-left: 1px solid var(--line);
  background: var(--surface);
}
.tabs {
  display: flex;
  flex: none;
  height: var(--bar-height);
  padding: 0 var(--space-1);
  overflow-x: auto;
  box-shadow: inset 0 -1px var(--line);
  scrollbar-width: none;
}
.tabs button {
  flex: 1 0 auto;
  padding: 0 var(--space-1);
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 500;
  text-align: center;
}
.tabs button:hover,
.tabs [aria-selected='true'] {
  color: var(--text);
}
.tabs [aria-selected='true'] {
  box-shadow: inset 0 -2px var(--accent);
}
.panel {
  position: relative;
  flex: 1;
}
</style>

<script setup lang="ts">
import { computed, watch } from 'vue'
import { kindNamed } from '@/documents/kind-lookup'
import type { Notice, WindowState } from '@/host/bridge'
import { kinds } from '@/kinds'
import { bridge } from './bridge'
import ExchangeDialogs from './exchange/ExchangeDialogs.vue'
import ExportDialog from './shell/ExportDialog.vue'
import NoticeStack from './shell/NoticeStack.vue'
import ProjectScreen from './shell/ProjectScreen.vue'
import StartScreen from './shell/StartScreen.vue'
import { commandFor } from './shortcuts'
import { useCommands } from './state/commands'
import { analysisEngine } from './state/engines'
import { useFiles } from './state/files'
import { useProject } from './state/project'
import { useSettings } from './state/settings'
import { useView } from './state/view'
import { workspaceNamed } from './workspaces'

const store = useProject()
const files = useFiles()
const commands = useCommands()
const view = useView()
const workspace = computed(() => workspaceNamed(view.workspace))

function obey(notice: Notice): void {
  switch (notice.type) {
    case 'command':
      void commands.run(notice.command)
      break
    case 'new-puzzle':
      commands.addBlank(kindNamed(kinds, notice.kind))
      break
    case 'open':
      void files.openPath(notice.path)
      break
    case 'settings':
      useSettings().receive(notice.settings)
  }
}
bridge.listen(obey)

// Caught on the way down, so that Monaco's undo keys reach the one history and not its own.
window.addEventListener(
  'keydown',
  (event) => {
    const command = commandFor(event, navigator.userAgent.includes('Macintosh'))
    if (!command) return
    // Text that is not in the document keeps its own undo.
    const hasOwnUndo = document.activeElement?.matches(
      view.workspace === 'design' || view.ownHistory ? 'dialog textarea' : 'input, textarea',
    )
    if (['undo', 'redo'].includes(command) && hasOwnUndo) return
    event.preventDefault()
    event.stopPropagation()
    void commands.run(command)
  },
  { capture: true },
)

function windowState(): WindowState {
  return { name: files.isOpen ? files.name : undefined, unsaved: files.unsaved, enabled: commands.enabled }
}
watch(
  () => JSON.stringify(windowState()),
  () => bridge.setWindowState(windowState()),
  { immediate: true },
)

void analysisEngine.connect()
</script>

<template>
  <ProjectScreen v-if="store.selected || !workspace.needsPuzzle" :workspace="workspace" />
  <StartScreen v-else />
  <ExportDialog v-if="view.exporting" @close="view.exporting = false" />
  <ExchangeDialogs />
  <NoticeStack />
</template>

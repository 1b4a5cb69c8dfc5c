<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue'
import { kindNamed } from '@/documents/kind-lookup'
import type { Notice, WindowState } from '@/bridge/requests'
import { COMMAND_GROUPS, isHistoryCommand } from '@/bridge/commands'
import { kinds } from '@/kinds'
import AboutDialog from './shell/AboutDialog.vue'
import { bridge } from './bridge'
import ExchangeDialogs from './project/exchange/ExchangeDialogs.vue'
import { IS_MAC } from './widgets/keys'
import CommandPalette from './shell/palette/CommandPalette.vue'
import ShortcutsDialog from './shell/palette/ShortcutsDialog.vue'
import ExportDialog from './workspaces/publish/ExportDialog.vue'
import NoticeStack from './shell/NoticeStack.vue'
import ProjectScreen from './shell/ProjectScreen.vue'
import StartScreen from './shell/StartScreen.vue'
import { hasOwnUndo, useMenuOrigin } from './shell/undo-target'
import { commandFor } from './shell/shortcuts'
import { useBackup } from './project/backup'
import { useCommands } from './shell/commands'
import { useFiles } from './project/files'
import { useProject } from './project/store'
import { useSettings } from './shell/settings'
import { useView } from './shell/view'
import { workspaceNamed, WORKSPACES } from './workspaces'

const store = useProject()
const files = useFiles()
const commands = useCommands()
const backup = useBackup()
const view = useView()
const menuOrigin = useMenuOrigin()
const workspace = computed(() => workspaceNamed(view.workspace))
watchEffect(() => {
  view.offered = WORKSPACES.filter(({ needsPuzzle }) => store.selected ?? !needsPuzzle).map(({ id }) => id)
})

function obey(notice: Notice): void {
  switch (notice.type) {
    case 'command':
      if (isHistoryCommand(notice.command) && hasOwnUndo(menuOrigin.value?.element))
        void bridge.editText(notice.command)
      else void commands.run(notice.command)
      break
    case 'new-puzzle':
      void commands.addBlank(kindNamed(kinds, notice.kind))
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
    const command = commandFor(event, IS_MAC)
    if (!command || (isHistoryCommand(command) && hasOwnUndo(event.target))) return
    event.preventDefault()
    event.stopPropagation()
    void commands.run(command)
  },
  { capture: true },
)

function windowState(): WindowState {
  const enabled = [...commands.enabled, ...(hasOwnUndo(menuOrigin.value?.element) ? COMMAND_GROUPS.edit : [])]
  return { name: files.isOpen ? files.name : undefined, unsaved: backup.atStake, enabled }
}
watch(
  () => JSON.stringify(windowState()),
  () => bridge.setWindowState(windowState()),
  { immediate: true },
)
</script>

<template>
  <ProjectScreen v-if="store.selected || !workspace.needsPuzzle" :workspace="workspace" />
  <StartScreen v-else />
  <ExportDialog v-if="view.exporting" @close="view.exporting = false" />
  <ExchangeDialogs />
  <CommandPalette v-if="view.aid === 'palette'" @close="view.aid = undefined" />
  <AboutDialog v-if="view.aid === 'about'" @close="view.aid = undefined" />
  <ShortcutsDialog v-if="view.aid === 'shortcuts'" @close="view.aid = undefined" />
  <NoticeStack />
</template>

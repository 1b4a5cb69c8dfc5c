import { defineStore } from 'pinia'
import { onUnmounted, ref, shallowRef, type Ref } from 'vue'
import { z } from 'zod'
import { kept, keptChoice } from '../widgets/kept'

const WORKSPACE_IDS = ['design', 'play', 'qa', 'batch', 'publish'] as const
export type WorkspaceId = (typeof WORKSPACE_IDS)[number]

export const DESIGN_MODES = ['edit', 'lab'] as const

/** Each may read reactive state, and is undefined while there is nothing to undo or redo. */
type OwnHistory = () => { undo?: () => unknown; redo?: () => unknown }

/** What is on show. None of it is in the document or its history. */
export const useView = defineStore('view', () => {
  /** The inspector's tab, by the message key of its title. */
  const tab = kept('inspector-tab', z.string(), 'tab-tune')
  const workspace = keptChoice('workspace', WORKSPACE_IDS)
  /** The workspaces that have something to show. */
  const offered = shallowRef<readonly WorkspaceId[]>([])
  const designMode = keptChoice('design-mode', DESIGN_MODES)
  const aid = ref<'palette' | 'shortcuts' | 'about'>()
  const exporting = ref(false)
  const scrubber = shallowRef<{ step: Ref<number> }>()
  const ownHistory = shallowRef<OwnHistory>()
  return { tab, workspace, offered, designMode, aid, exporting, scrubber, ownHistory }
})

/** Gives the Undo and Redo commands to the calling component for as long as it shows. */
export function takeOverUndo(history: OwnHistory): void {
  const view = useView()
  view.ownHistory = history
  onUnmounted(() => {
    if (view.ownHistory === history) view.ownHistory = undefined
  })
}

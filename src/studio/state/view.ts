import { defineStore } from 'pinia'
import { onUnmounted, ref, shallowRef, type Ref } from 'vue'

export type WorkspaceId = 'design' | 'play' | 'qa' | 'batch' | 'publish'

export const DESIGN_MODES = ['edit', 'lab'] as const

/** Each may read reactive state, and is undefined while there is nothing to undo or redo. */
type OwnHistory = () => { undo?: () => unknown; redo?: () => unknown }

/** What is on show. None of it is in the document or its history. */
export const useView = defineStore('view', () => {
  /** The inspector's tab, by the message key of its title. */
  const tab = ref('tab-tune')
  const workspace = ref<WorkspaceId>('design')
  const designMode = ref<(typeof DESIGN_MODES)[number]>('edit')
  const exporting = ref(false)
  const scrubber = shallowRef<{ step: Ref<number> }>()
  const ownHistory = shallowRef<OwnHistory>()
  return { tab, workspace, designMode, exporting, scrubber, ownHistory }
})

/** Gives the Undo and Redo commands to the calling component for as long as it shows. */
export function takeOverUndo(history: OwnHistory): void {
  const view = useView()
  view.ownHistory = history
  onUnmounted(() => {
    if (view.ownHistory === history) view.ownHistory = undefined
  })
}

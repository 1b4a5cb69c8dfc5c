import { defineStore } from 'pinia'
import { ref, shallowRef, type Ref } from 'vue'

export type WorkspaceId = 'design' | 'play' | 'qa' | 'batch' | 'publish'

export const DESIGN_MODES = ['edit', 'lab'] as const

/** What is on show. None of it is in the document or its history. */
export const useView = defineStore('view', () => {
  /** The inspector's tab, by the message key of its title. */
  const tab = ref('tab-tune')
  const workspace = ref<WorkspaceId>('design')
  const designMode = ref<(typeof DESIGN_MODES)[number]>('edit')
  const exporting = ref(false)
  const scrubber = shallowRef<{ step: Ref<number> }>()
  return { tab, workspace, designMode, exporting, scrubber }
})

import { defineStore } from 'pinia'
import { ref, shallowRef, type Ref } from 'vue'

export const WORKSPACES = ['design', 'lab'] as const

/** What is on show. None of it is in the document or its history. */
export const useView = defineStore('view', () => {
  /** The inspector's tab, by the message key of its title. */
  const tab = ref('tab-tune')
  const workspace = ref<(typeof WORKSPACES)[number]>('design')
  const exporting = ref(false)
  const scrubber = shallowRef<{ step: Ref<number> }>()
  return { tab, workspace, exporting, scrubber }
})

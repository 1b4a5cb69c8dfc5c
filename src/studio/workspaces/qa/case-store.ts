import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { looksLikeCase, readCase, type Case } from '@/documents/played/cases'
import type { OpenedFile } from '@/bridge/requests'
import { kinds } from '@/kinds'
import { keptFlag } from '../../widgets/kept'
import { useView } from '../../shell/view'

export type OpenCase = Case & {
  /** The file's name. A pasted case has none. */
  readonly name?: string
  /** Tells it from the cases that were open before. */
  readonly serial: number
}

export const useCase = defineStore('case', () => {
  const current = shallowRef<OpenCase>()
  /** How many events of the log are shown. */
  const position = shallowRef(0)
  const pasting = keptFlag('case-pasting')

  /** Throws an InputError for a bad case, and then changes nothing. */
  function open(text: string, name?: string): void {
    const found = readCase(kinds, text)
    current.value = { ...found, name, serial: (current.value?.serial ?? 0) + 1 }
    position.value = found.type === 'played' ? found.stored.events.length : 0
    useView().workspace = 'qa'
  }

  return { current, position, pasting, open }
})

export function openCaseFile({ text, name }: OpenedFile): 'shown' | undefined {
  if (text === undefined || !looksLikeCase(text)) return undefined
  useCase().open(text, name)
  return 'shown'
}

import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Message } from '@/core/messages'
import type { FileOutcome } from '@/bridge/requests'

const GOOD_NEWS_MS = 5000
const MAX_SHOWN = 4

interface Toast {
  readonly id: number
  readonly text: Message
  readonly tone: 'good' | 'bad'
  /** A button, by the key of its label. The notice goes once `run` has succeeded. */
  readonly remedy?: { readonly label: string; run(): Promise<boolean> }
}

/** Good news goes by itself. Bad news stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<readonly Toast[]>([])
  let nextId = 0

  function dismiss(id: number): void {
    shown.value = shown.value.filter((toast) => toast.id !== id)
  }

  function notify(text: Message, tone: Toast['tone'] = 'good', remedy?: Toast['remedy']): number {
    const id = nextId++
    shown.value = [...shown.value, { id, text, tone, remedy }].slice(-MAX_SHOWN)
    if (tone === 'good') setTimeout(() => dismiss(id), GOOD_NEWS_MS)
    return id
  }

  /** The value of an outcome. A failure is shown instead. */
  function settle<T>(outcome: FileOutcome<T>): T | undefined {
    if (outcome.type === 'failed') notify(outcome.reason, 'bad')
    return outcome.type === 'done' ? outcome.value : undefined
  }

  return { shown, notify, settle, dismiss }
})

import { createGlobalState, until } from '@vueuse/core'
import { computed, nextTick, shallowRef, type ComputedRef } from 'vue'
import { z } from 'zod'
import { kept } from './kept'

/** How long recovered text waits for its field, which may be in a pane that is still loading. */
const APPEARING_MS = 5000

const schema = z.object({ field: z.string().optional(), label: z.string(), text: z.string() })
type HalfTyped = z.infer<typeof schema>

/** The text of a field that takes effect only when it is left. One field at a time holds such text. */
interface HalfTyping {
  readonly isUnderWay: ComputedRef<boolean>
  hold(text: HalfTyped, commit?: () => void): void
  release(field: string): void
  /** Has the text take effect, as leaving its field would. */
  commit(): Promise<void>
  /** What this field held at a crash. */
  recover(field: string): string | undefined
  /** Gives recovered text if its field never shows. */
  stranded(): Promise<HalfTyped | undefined>
}

export const useHalfTyping = createGlobalState((): HalfTyping => {
  const held = kept('typing', schema.optional(), undefined)
  const interrupted = shallowRef(held.value)
  let commitHeld: (() => void) | undefined

  return {
    isUnderWay: computed(() => held.value !== undefined),
    hold(text, commit): void {
      held.value = text
      commitHeld = commit
    },
    release(field): void {
      if (held.value?.field !== field) return
      held.value = undefined
      commitHeld = undefined
    },
    async commit(): Promise<void> {
      if (!commitHeld) return
      commitHeld()
      await nextTick()
    },
    recover(field): string | undefined {
      if (interrupted.value?.field !== field) return undefined
      const { text } = interrupted.value
      interrupted.value = undefined
      return text
    },
    async stranded(): Promise<HalfTyped | undefined> {
      await until(interrupted).toBeUndefined({ timeout: APPEARING_MS })
      const text = interrupted.value
      interrupted.value = undefined
      if (held.value === text) held.value = undefined
      return text
    },
  }
})

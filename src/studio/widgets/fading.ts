import { computed, ref, watch, type ComputedRef, type CSSProperties, type Ref } from 'vue'

/** As for `.stale` in the style sheet. */
const FADING_DELAY_MS = 200

const FADED: CSSProperties = { animation: 'none' }
const FRESH: CSSProperties = { ...FADED, '--fresh-filter': 'none', '--fresh-opacity': 1 }

/** Whether something has been so for this long without a break. */
export function useOverdue(isSo: () => boolean, delayMs: number): Readonly<Ref<boolean>> {
  const isOverdue = ref(false)
  watch(
    isSo,
    (so, _before, onCleanup) => {
      isOverdue.value = false
      const timer = so ? setTimeout(() => (isOverdue.value = true), delayMs) : undefined
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return isOverdue
}

/**
 * The style of an element that turns `stale` with the key itself. It fades after the usual delay, but by a timer:
 * starting an animation takes up the frame in which the answer could have been painted.
 */
export function useTimedFading(isStale: () => boolean): ComputedRef<CSSProperties> {
  const isOverdue = useOverdue(isStale, FADING_DELAY_MS)
  return computed(() => (isOverdue.value ? FADED : FRESH))
}

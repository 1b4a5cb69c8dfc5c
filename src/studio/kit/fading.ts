import { computed, ref, watch, type ComputedRef, type CSSProperties } from 'vue'

/** As for `.stale` in the style sheet. */
const FADING_DELAY_MS = 200

const FADED: CSSProperties = { animation: 'none' }
const FRESH: CSSProperties = { ...FADED, '--fresh-filter': 'none', '--fresh-opacity': 1 }

/**
 * The style of an element that turns `stale` with the key itself. It fades after the usual delay, but by a timer:
 * starting an animation takes up the frame in which the answer could have been painted.
 */
export function useTimedFading(isStale: () => boolean): ComputedRef<CSSProperties> {
  const isOverdue = ref(false)
  watch(
    isStale,
    (stale, _before, onCleanup) => {
      isOverdue.value = false
      const timer = stale ? setTimeout(() => (isOverdue.value = true), FADING_DELAY_MS) : undefined
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return computed(() => (isOverdue.value ? FADED : FRESH))
}

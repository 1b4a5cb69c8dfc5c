import { shallowRef, watch, type Ref, type ShallowRef } from 'vue'

/** The size of an element's content box, in pixels. */
export function useSize(
  element: Readonly<ShallowRef<Element | null>>,
): Ref<{ width: number; height: number }> {
  const size = shallowRef({ width: 0, height: 0 })
  watch(element, (target, _before, onCleanup) => {
    if (!target) return
    const observer = new ResizeObserver(([{ contentRect }]) => {
      size.value = { width: contentRect.width, height: contentRect.height }
    })
    observer.observe(target)
    onCleanup(() => observer.disconnect())
  })
  return size
}

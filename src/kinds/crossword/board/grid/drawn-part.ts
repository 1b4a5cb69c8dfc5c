import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { steady } from '@/player/kit/steady'
import type { Grid } from '../../rules/model'

/** A grid of up to this many cells is drawn whole, so a screen reader can browse all of it. */
const MOST_DRAWN_WHOLE = 40 * 40
/** What is drawn of a larger one grows and shrinks by this many rows or columns, so most scrolling draws nothing. */
const STRIDE = 4

/** Rows from `top` up to `bottom`, and columns from `left` up to `right`. */
export interface GridPart {
  readonly top: number
  readonly bottom: number
  readonly left: number
  readonly right: number
}

/** The rows or columns to draw, of `count`, when the pixels from `from` to `to` show. */
function spanShowing(from: number, to: number, size: number, count: number): [number, number] {
  const within = (strides: number): number => Math.max(0, Math.min(count, strides * STRIDE))
  return [within(Math.floor(from / size / STRIDE) - 1), within(Math.ceil(to / size / STRIDE) + 1)]
}

/** The part of a grid that is worth drawing: what shows through its scroller, and a little more. */
export function useDrawnPart(
  drawing: Readonly<ShallowRef<SVGElement | null>>,
  view: () => { grid: Grid; size: number; scroller?: HTMLElement | null },
): ComputedRef<GridPart> {
  const rows = computed(() => view().grid.length)
  const columns = computed(() => view().grid[0].length)
  const isWhole = computed(
    () => view().scroller === undefined || rows.value * columns.value <= MOST_DRAWN_WHOLE,
  )
  const scroller = computed(() => (isWhole.value ? undefined : view().scroller))
  const showing = shallowRef<GridPart>({ top: 0, bottom: 0, left: 0, right: 0 })

  function measure(): void {
    if (!scroller.value || !drawing.value) return
    const [box, origin] = [scroller.value.getBoundingClientRect(), drawing.value.getBoundingClientRect()]
    const { size } = view()
    const [top, bottom] = spanShowing(box.top - origin.top, box.bottom - origin.top, size, rows.value)
    const [left, right] = spanShowing(box.left - origin.left, box.right - origin.left, size, columns.value)
    showing.value = { top, bottom, left, right }
  }
  useEventListener(scroller, 'scroll', measure, { passive: true })
  useResizeObserver(scroller, measure)
  watch([() => view().size, rows, columns], measure, { flush: 'post' })

  return steady(() =>
    isWhole.value ? { top: 0, bottom: rows.value, left: 0, right: columns.value } : showing.value,
  )
}

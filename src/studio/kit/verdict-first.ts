// A key in the text or on the board changes every pane, and drawing them all takes several frames. So the panes
// without the focus are paused until the verdict has been painted. Only drawing waits: what they read is current.
import {
  effectScope,
  getCurrentInstance,
  getCurrentScope,
  inject,
  nextTick,
  onScopeDispose,
  shallowRef,
  watch,
  type EffectScope,
  type InjectionKey,
  type Ref,
  type ShallowRef,
} from 'vue'
import { afterPaint, nextTask } from './after-paint'

/** A slow verdict, or a key that is held down, keeps the panes waiting no longer than this. */
const LONGEST_WAIT_MS = 120
/** Then they are drawn in slices, between which the next key gets in. */
const SLICE_MS = 6

export interface Pane {
  readonly scope: EffectScope
  hasFocus(): boolean
}

export class VerdictFirst {
  /** In the order of their making, so a pane is drawn before those inside it. */
  private readonly panes = new Set<Pane>()
  private readonly waiting = new Set<Pane>()
  private waitingSince = 0
  private verdict: Promise<void> | undefined

  constructor(private readonly isPending: Readonly<Ref<boolean>>) {}

  /** The pane takes part until its scope ends. */
  add(pane: Pane): void {
    this.panes.add(pane)
    pane.scope.run(() =>
      onScopeDispose(() => {
        this.panes.delete(pane)
        this.waiting.delete(pane)
      }),
    )
  }

  /** Makes an edit, and has its verdict painted before the other panes. */
  edit(change: () => void): void {
    if (this.waiting.size === 0) this.waitingSince = performance.now()
    const patience = this.waitingSince + LONGEST_WAIT_MS - performance.now()
    if (patience <= 0) {
      change()
      return
    }
    for (const pane of this.panes) {
      if (pane.hasFocus()) continue
      pane.scope.pause()
      this.waiting.add(pane)
    }
    change()
    const verdict = this.answered(patience).then(afterPaint)
    this.verdict = verdict
    void this.drawPanesAfter(verdict)
  }

  /** For when the user turns to something else, which must not be behind. */
  catchUp(): void {
    for (const pane of this.waiting) this.release(pane)
  }

  /** The focus has moved to a pane that waits. */
  get isFocusBehind(): boolean {
    return [...this.waiting].some((pane) => pane.hasFocus())
  }

  /** Settles once the verdict as it now stands, or the one that panes are waiting for, has been painted. */
  painted(): Promise<void> {
    return this.verdict ?? afterPaint()
  }

  private async answered(patience: number): Promise<void> {
    await nextTick()
    if (!this.isPending.value) return
    await new Promise<void>((resolve) => {
      const end = (): void => {
        clearTimeout(timer)
        stop()
        resolve()
      }
      const timer = setTimeout(end, patience)
      const stop = watch(this.isPending, end)
    })
  }

  private async drawPanesAfter(verdict: Promise<void>): Promise<void> {
    await verdict
    if (this.verdict !== verdict) return
    this.verdict = undefined
    let sliceEnd = 0
    for (const pane of this.panes) {
      if (!this.waiting.has(pane)) continue
      if (performance.now() > sliceEnd) {
        await nextTask()
        sliceEnd = performance.now() + SLICE_MS
      }
      if (this.isHolding()) return
      this.release(pane)
      await nextTick()
    }
  }

  private isHolding(): boolean {
    return this.verdict !== undefined
  }

  private release(pane: Pane): void {
    this.waiting.delete(pane)
    pane.scope.resume()
  }
}

export const VERDICT_FIRST: InjectionKey<VerdictFirst> = Symbol('verdict-first')

/** The calling component waits for the verdict, unless the focus is in it. */
export function yieldToVerdict(): void {
  const [component, scope] = [getCurrentInstance(), getCurrentScope()]
  if (!component || !scope) return
  inject(VERDICT_FIRST, undefined)?.add({
    scope,
    hasFocus() {
      const root: unknown = component.vnode.el
      // A component with several roots is known only by a mark before them.
      const element = root instanceof Element ? root : root instanceof Text ? root.parentElement : undefined
      return element?.contains(document.activeElement) ?? false
    },
  })
}

/** A value that waits for the verdict although its component has the focus. */
export function useAfterVerdict<T>(source: () => T): Readonly<ShallowRef<T>> {
  const shown: ShallowRef<T> = shallowRef(source())
  const scope = effectScope(true)
  scope.run(() => watch(source, (value) => (shown.value = value)))
  onScopeDispose(() => scope.stop())
  inject(VERDICT_FIRST, undefined)?.add({ scope, hasFocus: () => false })
  return shown
}

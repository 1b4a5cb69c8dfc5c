import { onUnmounted } from 'vue'
import type { VerdictFirst } from '../kit/verdict-first'

const TEXT_OR_BOARD = '.code-editor, [role="grid"], [data-board-keys]'
/** Keys that write or move within a text or a board. Any other may reach into another pane. */
const STAYING_KEY = /^(?:.|Arrow\w+|Backspace|Delete|Shift)$/u

/** Gives a function that makes an edit. If it comes from a text or a board, its verdict goes first. */
export function useKeyedEdits(verdictFirst: VerdictFirst): (change: () => void) => void {
  const unmounted = new AbortController()
  const listening = { capture: true, signal: unmounted.signal }
  onUnmounted(() => unmounted.abort())

  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || !STAYING_KEY.test(key)) verdictFirst.catchUp()
  }
  function onFocus(): void {
    if (verdictFirst.isFocusBehind) verdictFirst.catchUp()
  }
  window.addEventListener('keydown', onKey, listening)
  window.addEventListener('focusin', onFocus, listening)
  window.addEventListener('pointerdown', () => verdictFirst.catchUp(), listening)

  return (change) => (document.activeElement?.closest(TEXT_OR_BOARD) ? verdictFirst.edit(change) : change())
}

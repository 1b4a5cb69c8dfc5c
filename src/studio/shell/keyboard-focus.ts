// Two aids for someone who works without a pointer, in every workspace.

const PANES = 'nav, main > header, main section[aria-label]:not(section *), [role="tablist"]'
const STOPS = 'button, input, select, textarea, summary, [tabindex]'

function firstStop(pane: Element): HTMLElement | undefined {
  const stops = [...pane.querySelectorAll<HTMLElement>(STOPS), pane].filter(
    (each): each is HTMLElement =>
      each instanceof HTMLElement &&
      each.tabIndex >= 0 &&
      each.checkVisibility({ visibilityProperty: true }) &&
      !each.matches(':disabled, [type="radio"]:not(:checked)'),
  )
  // A pane is entered at its board or its text, before its tools.
  return stops.find((each) => each.matches('[data-board-keys], [role="gridcell"], .inputarea')) ?? stops.at(0)
}

/** F6 goes to the next pane, and Shift+F6 to the one before. */
function cyclePanes(event: KeyboardEvent): void {
  if (event.key !== 'F6' || document.querySelector('dialog[open]')) return
  event.preventDefault()
  const panes = [...document.querySelectorAll(PANES)].filter(firstStop)
  const active = document.activeElement ?? document.body
  const at = panes.findLastIndex(
    (pane) => pane === active || pane.compareDocumentPosition(active) & Node.DOCUMENT_POSITION_FOLLOWING,
  )
  const next = panes.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % panes.length)
  if (next) firstStop(next)?.focus()
}

/** When a key removes or disables the control that it pressed, what held the control takes the focus. */
function keepFocus(event: KeyboardEvent): void {
  const holders = event.composedPath().filter((each) => each instanceof HTMLElement)
  // Letting go does nothing on a board or in the text, and a frame for it would keep the verdict's waiting.
  if (event.type === 'keyup' && holders.at(0)?.matches('[role="gridcell"], .inputarea')) return
  const recover = (): void => {
    const active = document.activeElement
    if (active !== document.body && !active?.matches(':disabled')) return
    const left = holders.find(
      (each) => each.isConnected && !each.matches(':disabled') && each.checkVisibility(),
    )
    const holder = left?.closest('#app *') ? left : document.querySelector('main')
    if (!holder) return
    if (!holder.hasAttribute('tabindex') && holder.tabIndex < 0) {
      holder.tabIndex = -1
      holder.addEventListener('blur', () => holder.removeAttribute('tabindex'), { once: true })
    }
    holder.focus({ preventScroll: true })
  }
  // The control's own handling comes first: it may send the focus somewhere better.
  if (['Enter', ' ', 'Delete', 'Escape'].includes(event.key)) requestAnimationFrame(() => setTimeout(recover))
}

export function aidKeyboardFocus(): void {
  window.addEventListener('keydown', cyclePanes, { capture: true })
  window.addEventListener('keydown', keepFocus, { capture: true })
  window.addEventListener('keyup', keepFocus, { capture: true })
}

import { useEventListener } from '@vueuse/core'
import { shallowRef, type ShallowRef } from 'vue'

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])'
/** Marks a field, or what holds fields, whose typing goes straight into the project's or the game's history. */
const IN_HISTORY = '[data-in-history]'
/** Text in these is always their own. The second is Monaco's search box. */
const APART = 'dialog, .find-widget'

/** Whether Undo and Redo that come from here are meant for a field's own text, and not for the puzzle. */
export function hasOwnUndo(origin: EventTarget | null | undefined): boolean {
  if (!(origin instanceof Element) || !origin.isConnected || !origin.matches(TEXT_FIELD)) return false
  return origin.closest(APART) !== null || origin.closest(IN_HISTORY) === null
}

/** Where a command from the menu bar comes from: what the user was at before reaching for the menu. */
export function useMenuOrigin(): Readonly<ShallowRef<{ element: EventTarget | null } | undefined>> {
  const origin = shallowRef<{ element: EventTarget | null }>()
  // Typing, and leaving off, may change whose history a field is in.
  useEventListener(['focusin', 'input', 'keyup'], ({ target }) => (origin.value = { element: target }))
  useEventListener('focusout', () => {
    // On some systems the menu bar takes the focus from the whole page.
    if (document.hasFocus()) origin.value = undefined
  })
  // The browser has one history for all fields. When a field's steps run out, it would go on into another's.
  useEventListener('beforeinput', (event) => {
    if (event.inputType.startsWith('history') && event.target !== origin.value?.element)
      event.preventDefault()
  })
  return origin
}

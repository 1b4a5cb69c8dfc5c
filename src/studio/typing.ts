import { nextTick, type Ref } from 'vue'
import { z } from 'zod'

const APPEARING_MS = 5000

/** The field that has the focus and what it holds. A field is known by its label and its rank among its namesakes. */
export const typingSchema = z.object({
  label: z.string(),
  rank: z.int(),
  text: z.string(),
  caret: z.int().nullable(),
  /** The text is not in the project until the field is left. */
  uncommitted: z.boolean(),
})
export type Typing = z.infer<typeof typingSchema>

type Field = HTMLInputElement | HTMLTextAreaElement

// Monaco's text goes into the project at each key, and a passing search is not work.
const FIELDS = ':is(input[type=text], input[type=number], textarea):not(.monaco-editor *, [data-passing])'

function isField(element: unknown): element is Field {
  return element instanceof Element && element.matches(FIELDS)
}

function labelOf(field: Field): string {
  return field.ariaLabel ?? [...(field.labels ?? [])].at(0)?.textContent.trim() ?? field.placeholder
}

function fieldsLabelled(label: string): Field[] {
  return [...document.querySelectorAll<Field>(FIELDS)].filter((field) => labelOf(field) === label)
}

/** Follows the field that is being typed in, whichever component it belongs to. */
export function followTyping(typing: Ref<Typing | undefined>): void {
  let field: Field | undefined

  async function look(): Promise<void> {
    // The field's owner may yet take the text, or put back the old one.
    await nextTick()
    if (field !== document.activeElement) field = undefined
    const uncommitted = field?.dataset.uncommitted !== undefined
    if (field && (field.value !== '' || uncommitted)) {
      const label = labelOf(field)
      const rank = fieldsLabelled(label).indexOf(field)
      typing.value = { label, rank, text: field.value, caret: field.selectionEnd, uncommitted }
    } else typing.value = undefined
  }

  document.addEventListener('input', ({ target }) => {
    if (!isField(target)) return
    field = target
    void look()
  })
  for (const type of ['keyup', 'focusin', 'focusout'])
    document.addEventListener(type, () => field && void look())
}

/** Types the text back into its field, as soon as that shows. False if it never does. */
export async function resumeTyping({ label, rank, text, caret }: Typing): Promise<boolean> {
  const deadline = performance.now() + APPEARING_MS
  while (performance.now() < deadline) {
    // A dialog or popover first takes the focus for itself.
    await new Promise((resolve) => setTimeout(resolve, 50))
    const field = fieldsLabelled(label).at(rank)
    field?.focus()
    if (field !== document.activeElement) continue
    field.value = text
    if (caret !== null) field.setSelectionRange(caret, caret)
    field.dispatchEvent(new InputEvent('input', { bubbles: true }))
    await nextTick()
    return true
  }
  return false
}

/** Has a name that is still being typed taken into the project. */
export async function commitTyping(): Promise<void> {
  const field = document.activeElement
  if (!(field instanceof HTMLElement) || !field.dataset.uncommitted) return
  // An event, since a field in a window without the focus would not hear of a real blur.
  field.dispatchEvent(new FocusEvent('blur'))
  await nextTick()
}

<script setup lang="ts">
import { computed, ref, useId, useTemplateRef } from 'vue'
import type { Cell } from '@/core/grid/cells'
import type { Translate } from '@/core/messages/translator'
import { MAX_REBUS } from '../../rules/model'
import { GRID_MARGIN } from './marks'

// A grid's keys go to this field, which lies over the cursor: only a field gets dead keys and input methods.
const props = defineProps<{
  cell: Cell
  /** A cell's side in pixels. */
  size: number
  /** What a screen reader says of the cell. */
  announcement: string
  /** Answers whether the key was one of the grid's. */
  press: (event: KeyboardEvent) => boolean
  /** A keyboard of our own is on the screen, so the system's stays away. */
  keypad?: boolean
  readonly?: boolean
  t: Translate
}>()
const emit = defineEmits<{ text: [text: string]; rebusText: [text: string]; leave: [] }>()
const rebus = defineModel<boolean>('rebus', { required: true })

const field = useTemplateRef<HTMLInputElement>('field')
const focused = ref(false)
const announcementId = useId()
let escaped = false

const place = computed(() => ({
  top: `${props.cell[0] * props.size + GRID_MARGIN}px`,
  left: `${props.cell[1] * props.size + GRID_MARGIN}px`,
  height: `${props.size}px`,
  minWidth: `${props.size}px`,
}))

/** Changes the text in the field, and gives what it was. */
function rewrite(change: (text: string) => string = () => ''): string {
  const text = field.value?.value ?? ''
  if (field.value) field.value.value = change(text)
  return text
}

function finishRebus(): void {
  if (!rebus.value) return
  const text = rewrite()
  rebus.value = false
  if (text !== '') emit('rebusText', text)
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return
  const leaving = escaped && event.key === 'Tab'
  if (event.key !== 'Shift') escaped = event.key === 'Escape'
  if (rebus.value) {
    if (event.key === 'Escape') rewrite()
    if (['Escape', 'Enter', 'Insert'].includes(event.key)) finishRebus()
  } else if (event.key === 'Insert' && !event.shiftKey) rebus.value = !props.readonly
  else if (!leaving && props.press(event)) event.preventDefault()
}

function onText(event: Event): void {
  if (rebus.value || (event instanceof InputEvent && event.isComposing)) return
  const text = rewrite()
  if (text !== '') emit('text', text)
}

function onBlur(): void {
  focused.value = false
  escaped = false
  finishRebus()
  emit('leave')
}

defineExpose({
  focused,
  rewrite,
  finishRebus,
  focus: () => field.value?.focus({ preventScroll: true }),
  show: () => field.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
})
</script>

<template>
  <input
    ref="field"
    type="text"
    data-board-keys
    data-in-history
    :class="{ rebus }"
    :style="place"
    :aria-label="t(rebus ? 'crossword-tool-rebus' : 'crossword-grid-keys')"
    :aria-describedby="announcementId"
    :inputmode="keypad ? 'none' : 'text'"
    :maxlength="rebus ? MAX_REBUS : undefined"
    :readonly="readonly"
    autocomplete="off"
    autocorrect="off"
    autocapitalize="characters"
    spellcheck="false"
    @keydown="onKey"
    @input="onText"
    @compositionend="onText"
    @focus="focused = true"
    @blur="onBlur"
  />
  <p :id="announcementId" class="visually-hidden" :aria-live="focused ? 'polite' : 'off'" aria-atomic="true">
    {{ announcement }}
  </p>
</template>

<style scoped>
p {
  top: 0;
}
input {
  position: absolute;
  width: 0;
  min-height: 0;
  padding: 0;
  /* A phone zooms in on a field with smaller print. */
  font-size: 16px;
  opacity: 0;
  pointer-events: none;
}
.rebus {
  z-index: 1;
  width: 5em;
  padding: 0 var(--space-1);
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow-large);
  font-weight: 600;
  text-align: center;
  text-transform: uppercase;
  opacity: 1;
  pointer-events: auto;
}
@supports (field-sizing: content) {
  .rebus {
    width: auto;
    field-sizing: content;
  }
}
</style>

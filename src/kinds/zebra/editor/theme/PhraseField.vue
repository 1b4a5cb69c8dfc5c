<script setup lang="ts">
import { computed, nextTick, ref, useId, useTemplateRef, watch } from 'vue'
import { t } from '@/studio/widgets/i18n'
import { phraseFault, type Phrase } from '../../themes/phrases'
import { MAX_PHRASE_LENGTH } from '../../themes/schema'

// A pattern's `{b}` is shown, and typed, as a blank with a name in the interface's language: [other person].
const props = defineProps<{ phrase: Phrase }>()
const emit = defineEmits<{ edit: [text: string] }>()
const id = useId()
const input = useTemplateRef<HTMLTextAreaElement>('input')
const fault = computed(() => phraseFault(props.phrase))

const blankOf = (slot: string): string => `[${t(`zebra-slot-${slot}`)}]`

function shown(pattern: string): string {
  return props.phrase.slots.reduce((text, slot) => text.replaceAll(`{${slot}}`, blankOf(slot)), pattern)
}

function stored(text: string): string {
  const pattern = props.phrase.slots.reduce((done, slot) => done.replaceAll(blankOf(slot), `{${slot}}`), text)
  return pattern.replace(/\s+/g, ' ').trim().slice(0, MAX_PHRASE_LENGTH)
}

const typed = ref(shown(props.phrase.text))
watch(
  () => shown(props.phrase.text),
  (text) => {
    if (stored(typed.value) !== props.phrase.text) typed.value = text
  },
)
watch(typed, (text) => {
  if (stored(text) !== props.phrase.text) emit('edit', stored(text))
})

async function insert(slot: string): Promise<void> {
  const field = input.value
  if (!field) return
  const before = typed.value.slice(0, field.selectionStart) + blankOf(slot)
  typed.value = before + typed.value.slice(field.selectionEnd)
  await nextTick()
  field.focus()
  field.setSelectionRange(before.length, before.length)
}
</script>

<template>
  <div class="phrase">
    <div class="head">
      <label :for="id" class="muted truncate">{{ t(phrase.label) }}</label>
    </div>
    <textarea
      :id="id"
      ref="input"
      v-model="typed"
      rows="1"
      :aria-invalid="fault !== undefined"
      :aria-describedby="fault && `${id}-fault`"
      :placeholder="phrase.plain === undefined ? t('zebra-own-optional') : shown(phrase.plain)"
      @keydown.enter.prevent
    />
    <div class="blanks">
      <button
        v-for="slot in phrase.slots"
        :key="slot"
        type="button"
        class="badge tone-plain"
        :aria-label="t('zebra-own-insert', { slot: t(`zebra-slot-${slot}`) })"
        @click="insert(slot)"
      >
        + {{ t(`zebra-slot-${slot}`) }}
      </button>
    </div>
    <p v-if="fault" :id="`${id}-fault`" class="fault">{{ t('zebra-own-field-fault', { fault }) }}</p>
  </div>
</template>

<style scoped>
.phrase {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 2px var(--space-2);
}
.head {
  display: flex;
}
.blanks {
  display: none;
  grid-area: 1 / 2;
  gap: var(--space-1);
}
.phrase:focus-within .blanks {
  display: flex;
}
textarea,
.fault {
  grid-column: 1 / -1;
}
textarea {
  scroll-margin-block: var(--space-6);
  padding-block: 3px;
  field-sizing: content;
  resize: none;
}
textarea[aria-invalid='true'] {
  border-color: var(--bad);
}
.fault {
  color: var(--bad);
  font-size: var(--text-small);
}
</style>

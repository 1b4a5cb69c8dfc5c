<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import { nameOf } from '../../rules/entries/entry-name'
import { labelOf } from '../../rules/entries/puzzle-numbering'
import { faultsOf, type ClueRow } from './clue-rows'
import { textOf } from '../options'

/** Only the selected row has `suggestions`. */
defineProps<{ row: ClueRow; suggestions?: readonly string[] }>()
const emit = defineEmits<{
  select: [row: ClueRow]
  type: [row: ClueRow, text: string]
  take: [row: ClueRow, clue: string]
  next: [row: ClueRow, event: KeyboardEvent]
  leave: []
}>()
</script>

<template>
  <li :class="{ selected: suggestions }" :aria-current="suggestions && true" @click="emit('select', row)">
    <span class="number">{{ labelOf(row.entry) }}</span>
    <div class="grow">
      <p class="answer">
        {{ row.spelt }}
        <template v-if="row.enumeration">({{ row.enumeration }})</template>
      </p>
      <textarea
        data-in-history
        rows="1"
        :class="{ unneeded: !row.answer && !row.text }"
        :value="row.text"
        :tabindex="suggestions ? 0 : -1"
        :aria-label="t('crossword-clue-for', { entry: nameOf(row.entry) })"
        :placeholder="t('crossword-clue-missing')"
        @focus="emit('select', row)"
        @input="emit('type', row, textOf($event))"
        @keydown.enter="emit('next', row, $event)"
        @keydown.esc="emit('leave')"
      />
      <p v-for="(fault, index) in faultsOf(row)" :key="index" class="fault">
        <ToneIcon tone="warn" :size="13" />{{ t(fault) }}
      </p>
      <div
        v-if="suggestions?.length"
        class="suggestions"
        role="group"
        :aria-label="t('crossword-clue-suggestions')"
      >
        <button v-for="clue in suggestions" :key="clue" type="button" @click="emit('take', row, clue)">
          <Sparkles :size="12" aria-hidden="true" />{{ clue }}
        </button>
      </div>
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: var(--space-1);
  padding: 3px var(--space-2) 3px var(--space-1);
  /* Most rows are out of view. */
  contain-intrinsic-block-size: auto 39px;
  content-visibility: auto;
}
li:hover {
  background: var(--hover);
}
li.selected {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
.number {
  flex: none;
  width: 26px;
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  line-height: 18px;
  text-align: right;
}
.answer {
  padding-left: 5px;
  color: var(--text-muted);
  font: 600 var(--text-small) / 18px var(--font-code);
  letter-spacing: 0.06em;
  overflow-wrap: anywhere;
}
textarea {
  display: block;
  width: 100%;
  min-height: 0;
  padding: 0 var(--space-1);
  border-color: transparent;
  border-radius: var(--space-1);
  background: none;
  resize: none;
  field-sizing: content;
}
textarea::placeholder {
  font-style: italic;
}
.selected textarea {
  border-color: var(--line-strong);
  background: var(--surface);
}
li:not(.selected) .unneeded {
  display: none;
}
.fault,
.suggestions button {
  display: flex;
  gap: var(--space-1);
  padding: 2px var(--space-1);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}
.fault {
  color: var(--warn);
}
.suggestions button {
  color: var(--accent);
}
.suggestions button:hover {
  text-decoration: underline;
}
li svg {
  margin-top: 2px;
}
</style>

<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { z } from 'zod'
import { isObject } from '@/documents/parsing/json'
import { t } from '@/studio/widgets/i18n'
import { kept } from '@/studio/widgets/kept'
import IconButton from '@/studio/widgets/IconButton.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { unworded } from '../../rules/confirmation'
import { entitiesOf, type Clue, type Statement } from '../../rules/model'
import { addClue, removeClue, replaceClue } from '../../notation/edits'
import { bare } from '../../rules/relations'
import { sentencesOf } from '../../wording'
import type { ClueBadge } from '../source/clue-worth'
import QuestionForm from './QuestionForm.vue'
import { useRiddleBench } from '../riddle-bench'

import StatementForm from './StatementForm.vue'

defineProps<{ badges: readonly (ClueBadge | undefined)[] }>()
const bench = useRiddleBench()
const { source, selection, litClues } = bench
const riddle = computed(() => source.value.riddle)
const opened = kept('zebra-opened-clue', z.int().optional(), undefined)
/** A clue being put together. It joins the riddle only when it is added. */
const fresh = kept('zebra-fresh-clue', z.custom<Statement>(isObject).optional(), undefined)
const freshSentence = computed(
  () => riddle.value && fresh.value && sentencesOf({ ...riddle.value, clues: [fresh.value] })[0],
)

function toggle(index: number): void {
  opened.value = opened.value === index ? undefined : index
  selection.value = { type: 'clue', index }
}

function revise(index: number, clue: Clue): void {
  bench.rewrite((text) => replaceClue(text, index, clue))
}

function restate(index: number, statement: Statement): void {
  const { id, text, confirmed, foothold } = source.value.clues[index].clue
  revise(index, { ...statement, id, text, confirmed, foothold })
}

function remove(index: number): void {
  opened.value = selection.value = undefined
  bench.rewrite((text) => removeClue(text, index))
}

function removeLine(line: number): void {
  bench.rewrite((text) =>
    text
      .split(/(?<=\n)/)
      .toSpliced(line - 1, 1)
      .join(''),
  )
}

function begin(): void {
  const entities = entitiesOf(source.value.categories)
  fresh.value = { type: 'same', a: entities[0], b: entities[entities.length - 1] }
}

function add(clue: Statement): void {
  bench.rewrite((text) => addClue(text, clue))
  fresh.value = undefined
}
</script>

<template>
  <div v-if="riddle" class="scroll stack">
    <ol :aria-label="t('zebra-view-clues')">
      <li
        v-for="({ clue }, index) in source.clues"
        :key="index"
        :class="{ lit: litClues.includes(index), opened: opened === index }"
      >
        <div class="row">
          <button
            type="button"
            class="sentence grow"
            :aria-expanded="opened === index"
            @click="toggle(index)"
          >
            <span class="number muted">{{ index + 1 }}</span>
            <span class="grow">{{ riddle.clues[index].text }}</span>
            <span v-if="clue.foothold" class="badge tone-good">{{ t('zebra-form-foothold-badge') }}</span>
            <span
              v-if="badges[index]"
              class="badge"
              :class="`tone-${badges[index].tone}`"
              :title="badges[index].meaning"
              >{{ badges[index].text }}</span
            >
          </button>
          <IconButton
            :icon="Trash2"
            :label="t('zebra-form-delete-clue', { number: index + 1 })"
            @click="remove(index)"
          />
        </div>
        <div v-if="opened === index" class="details stack">
          <StatementForm
            :model-value="bare(clue)"
            :riddle="riddle"
            @update:model-value="(statement) => restate(index, statement)"
          />
          <TextField
            :kept-as="`zebra-wording-${index}`"
            :value="clue.text ?? ''"
            :placeholder="t('zebra-form-wording')"
            :aria-label="t('zebra-form-wording')"
            @commit="(text) => revise(index, { ...unworded(clue), text: text.trim() || undefined })"
          />
          <label class="row muted">
            <input
              type="checkbox"
              :checked="clue.foothold"
              @change="revise(index, { ...clue, foothold: !clue.foothold || undefined })"
            />
            {{ t('zebra-form-foothold') }}
          </label>
        </div>
      </li>
    </ol>

    <div v-for="{ line, text } in source.unread" :key="line" class="callout tone-bad row">
      <span class="grow">{{ t('zebra-form-unread', { text }) }}</span>
      <IconButton :icon="Trash2" :label="t('zebra-form-delete-line')" @click="removeLine(line)" />
    </div>

    <form
      v-if="fresh"
      class="fresh stack"
      :aria-label="t('zebra-form-new-clue')"
      @submit.prevent="add(fresh)"
    >
      <StatementForm v-model="fresh" :riddle="riddle" />
      <p aria-live="polite">{{ freshSentence }}</p>
      <div class="row">
        <button type="submit" class="button primary">{{ t('zebra-form-add') }}</button>
        <button type="button" class="button" @click="fresh = undefined">{{ t('cancel') }}</button>
      </div>
    </form>
    <button v-else type="button" class="button" @click="begin">
      <Plus :size="15" aria-hidden="true" />{{ t('zebra-form-new-clue') }}
    </button>

    <QuestionForm :riddle="riddle" />
  </div>
  <div v-else class="scroll">
    <p class="callout tone-warn">{{ t('zebra-form-needs-items') }}</p>
  </div>
</template>

<style scoped>
li,
.fresh {
  border-radius: var(--radius);
}
li.lit {
  border-radius: 0;
  border-left: 3px solid var(--accent);
  margin-left: -3px;
  background: var(--accent-soft);
}
li.opened,
.fresh {
  box-shadow: inset 0 0 0 1px var(--line-strong);
}
.sentence {
  display: flex;
  gap: var(--space-2);
  align-items: baseline;
  padding: var(--space-1);
}
.number {
  width: 18px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.details,
.fresh {
  gap: var(--space-2);
  padding: var(--space-2);
}
</style>

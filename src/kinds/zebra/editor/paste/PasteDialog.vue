<script setup lang="ts">
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import { z } from 'zod'
import { reasonOf, type Message } from '@/core/messages'
import { isObject } from '@/documents/parsing/json'
import { t } from '@/studio/widgets/i18n'
import { holdsWork, kept, keptMap } from '@/studio/widgets/kept'
import ModalDialog from '@/studio/widgets/ModalDialog.vue'
import { doubtsAbout } from '../../prose/doubts'
import { withAlias, withFittingTheme, withPasted, withPastedConfirmed } from '../../prose/pasted'
import { castOf, lexiconFor, readPassage, splitRiddle, type Passage } from '../../prose/riddle-text'
import type { Entity, Riddle } from '../../rules/model'
import { printRiddle, readSource } from '../../notation'
import { MAX_CLUES } from '../../rules/validate'
import PastedRow from './PastedRow.vue'
import { useRiddleBench } from '../riddle-bench'

const TYPING_PAUSE = 150

const typed = defineModel<string>({ required: true })
const emit = defineEmits<{ close: []; pasted: [] }>()
const bench = useRiddleBench()

holdsWork(() => typed.value.trim() !== '')

const text = ref(typed.value)
let timer: ReturnType<typeof setTimeout> | undefined
watch(typed, (value) => {
  clearTimeout(timer)
  timer = setTimeout(() => (text.value = value), TYPING_PAUSE)
})
onBeforeUnmount(() => clearTimeout(timer))

// What the author has settled is kept by sentence, so that it survives edits to the others.
const aliases = kept('zebra-pasted-aliases', z.array(z.tuple([z.string(), z.string()])), [])
const picks = keptMap('zebra-pasted-picks', z.array(z.tuple([z.int(), z.string()])))
const settled = keptMap('zebra-pasted-settled', z.custom<Passage>(isObject).nullable())

const split = computed(() => splitRiddle(text.value))
const isWhole = computed(() => split.value.declarations.trim() !== '')
const target = computed((): { notation: string; riddle?: Riddle; fault?: Message } => {
  try {
    const { declarations, sentences } = split.value
    const own = isWhole.value || !bench.source.value.riddle ? castOf(declarations) : undefined
    const base = own
      ? printRiddle({ ...own, locale: lexiconFor(own, sentences).locale })
      : bench.draft.value.text
    const notation = aliases.value.reduce((done, [entity, alias]) => withAlias(done, entity, alias), base)
    return { notation, riddle: readSource(notation).riddle }
  } catch (error) {
    return { notation: '', fault: reasonOf(error) }
  }
})
const read = computed(() => {
  const { riddle } = target.value
  if (!riddle) return []
  const { sentences } = split.value
  const lexicon = lexiconFor(riddle, sentences)
  return sentences.map((sentence, index) => {
    const picked = new Map(picks.value.get(sentence.text))
    const passage = readPassage(
      index < MAX_CLUES ? sentence : { ...sentence, place: 'comment' },
      lexicon,
      picked,
    )
    const doubts =
      passage.type === 'clue' ? doubtsAbout(sentence.text, passage.statement, lexicon, picked) : []
    return { text: sentence.text, passage, doubts, isSettled: picked.size > 0 && doubts.length === 0 }
  })
})
const rows = computed(() =>
  read.value.map((row) => {
    const passage = settled.value.get(row.text)
    return passage ? { ...row, passage, doubts: [], isSettled: true } : row
  }),
)
watch(
  () => split.value.declarations.trim(),
  () => (settled.value = new Map()),
)

const doubted = computed(() => rows.value.filter(({ doubts }) => doubts.length > 0).length)

function countOf(type: Passage['type']): number {
  return rows.value.filter(({ passage }) => passage.type === type).length
}

function pick(sentence: string, start: number, entity: Entity): void {
  picks.value = new Map(picks.value).set(sentence, [...(picks.value.get(sentence) ?? []), [start, entity]])
}

function settle(sentence: string, passage: Passage | undefined): void {
  settled.value = new Map(settled.value).set(sentence, passage ?? null)
}

function apply(): void {
  text.value = typed.value
  const { notation, riddle } = target.value
  if (!riddle) return
  const pasted = withPasted(notation, riddle, rows.value)
  // A new riddle has nothing to do with the old one's intended solution.
  if (isWhole.value)
    bench.edit({ text: withPastedConfirmed(withFittingTheme(pasted, riddle, rows.value), rows.value) })
  else bench.rewrite(() => withPastedConfirmed(pasted, rows.value, bench.draft.value.ownTheme))
  emit('pasted')
}
</script>

<template>
  <ModalDialog class="paste" :title="t('zebra-paste')" @close="emit('close')">
    <p class="muted">{{ t('zebra-paste-help') }}</p>
    <div class="sides">
      <textarea
        v-model="typed"
        autofocus
        spellcheck="false"
        :aria-label="t('zebra-paste-text')"
        :placeholder="t('zebra-paste-example')"
      />
      <div class="readings">
        <ol v-if="target.riddle && rows.length > 0" :aria-label="t('zebra-paste-readings')">
          <PastedRow
            v-for="(row, index) in rows"
            :key="`${index} ${row.text}`"
            :text="row.text"
            :passage="row.passage"
            :doubts="row.doubts"
            :riddle="target.riddle"
            :settled="Boolean(settled.get(row.text))"
            @pick="(start, entity) => pick(row.text, start, entity)"
            @alias="(entity, alias) => (aliases = [...aliases, [entity, alias]])"
            @settle="(passage) => settle(row.text, passage)"
          />
        </ol>
        <p v-else-if="target.fault && text.trim()" class="callout tone-warn" role="alert">
          {{ t(target.fault) }}
        </p>
        <p v-else class="empty muted">{{ t('zebra-paste-empty') }}</p>
      </div>
    </div>
    <template #actions>
      <p class="grow muted" role="status">
        <template v-if="rows.length > 0">{{
          t('zebra-paste-summary', { read: countOf('clue'), doubted, flagged: countOf('unread') })
        }}</template>
      </p>
      <button type="button" class="button" @click="emit('close')">{{ t('cancel') }}</button>
      <button
        type="button"
        class="button primary"
        :disabled="!target.riddle || (!isWhole && rows.length === 0)"
        @click="apply"
      >
        {{ t(isWhole ? 'zebra-paste-replace' : 'zebra-paste-add') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.paste {
  width: min(1140px, 94vw);
  height: min(720px, 90vh);
  max-height: none;
}
.sides {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2fr);
  gap: var(--space-3);
  min-height: 0;
}
textarea,
.readings {
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
}
textarea {
  height: 100%;
  padding: var(--space-2);
  background: var(--surface);
  color: inherit;
  font: inherit;
  line-height: 1.5;
  resize: none;
}
.readings {
  overflow: auto;
  border-color: var(--line);
}
.callout,
.empty {
  margin: var(--space-3);
}
</style>

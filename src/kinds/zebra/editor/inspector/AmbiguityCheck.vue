<script setup lang="ts">
import { computed } from 'vue'
import { countVerdict, type VerdictPart } from '@/core/gates/verdict'
import { callerFor } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { t } from '@/studio/widgets/i18n'
import { useLatest } from '@/studio/workbench/latest'
import { loosePhrases } from '../../prose/ambiguity'
import { confirmed, unworded } from '../../rules/confirmation'
import { essenceOf } from '../../rules/draft'
import type { Clue } from '../../rules/model'
import { replaceClue } from '../../notation/edits'
import { useRiddleBench } from '../riddle-bench'

const COUNT_LIMIT = 1000
const MOST_SHOWN = 50

const bench = useRiddleBench()
const { source, faults, draft, selection } = bench
const call = callerFor<CommonTasks>(bench.backgroundRunner, bench.kind)
const phrases = computed(() =>
  (source.value.riddle ? loosePhrases(source.value, draft.value.text) : []).filter(({ index }) =>
    faults.value.every((fault) => fault.index !== index),
  ),
)

const counts = useLatest(() => {
  const { riddle } = source.value
  if (!riddle || phrases.value.length === 0) return undefined
  const variants = phrases.value.map(({ index, readings }) =>
    readings.map(({ clue }) => ({ ...riddle, clues: riddle.clues.with(index, clue) })),
  )
  return {
    key: JSON.stringify(variants.flat().map((puzzle) => essenceOf({ puzzle }))),
    scope: phrases.value.map(({ index, type }) => `${index} ${type}`).join(),
    async ask(signal) {
      const verdicts: VerdictPart[][] = []
      for (const puzzles of variants) {
        const found = await Promise.all(
          puzzles.map((puzzle) => call('count', { puzzle, limit: COUNT_LIMIT }, signal)),
        )
        verdicts.push(found.map(countVerdict))
      }
      return verdicts
    },
  }
})

const rows = computed(() =>
  phrases.value.map((phrase, row) => ({
    ...phrase,
    title: t('zebra-wording-phrase', { number: phrase.index + 1, text: phrase.text }),
    readings: phrase.readings.map((reading, at) => ({
      ...reading,
      verdict: counts.answer.value?.at(row)?.at(at),
    })),
  })),
)

/** Each faulty sentence, with the clue as it would be after each way out. */
const sentences = computed(() =>
  faults.value.slice(0, MOST_SHOWN).map(({ index, verdict, reason, meaning }) => {
    const { clue } = source.value.clues[index]
    const { id, text, foothold } = clue
    const ways = [
      ...(meaning ? [{ name: 'adopt', clue: { ...meaning, id, text, foothold } }] : []),
      { name: 'drop', clue: unworded(clue) },
      { name: 'confirm', clue: confirmed(clue, source.value) },
    ]
    return { index, tone: verdict === 'fail' ? 'bad' : 'warn', reason, ways }
  }),
)

function choose(index: number, clue: Clue): void {
  bench.rewrite((text) => replaceClue(text, index, clue))
}
</script>

<template>
  <section v-if="rows.length + sentences.length > 0" class="check" :aria-label="t('zebra-wording')">
    <h3 class="section-title">{{ t('zebra-wording') }}</h3>
    <div
      v-for="{ index, tone, reason, ways } in sentences"
      :key="`sentence ${index}`"
      class="phrase callout"
      :class="`tone-${tone}`"
      role="group"
      :aria-label="t('zebra-sentence-of', { number: index + 1 })"
    >
      <button type="button" class="title" @click="selection = { type: 'clue', index }">
        <strong>{{ t('zebra-strip-clue', { number: index + 1 }) }}</strong> {{ t(reason) }}
      </button>
      <button
        v-for="{ name, clue } in ways"
        :key="name"
        type="button"
        class="button"
        @click="choose(index, clue)"
      >
        {{ t(`zebra-sentence-${name}`) }}
      </button>
    </div>
    <div
      v-for="({ index, title, readings }, row) in rows"
      :key="row"
      class="phrase"
      role="group"
      :aria-label="title"
    >
      <button type="button" class="title" @click="selection = { type: 'clue', index }">{{ title }}</button>
      <div class="readings" :class="{ stale: counts.pending.value }">
        <button
          v-for="{ name, current, clue, verdict } in readings"
          :key="name"
          type="button"
          class="button"
          :title="clue.text"
          @click="choose(index, clue)"
        >
          {{ t(`zebra-wording-${name}`) }}
          <span v-if="current" class="muted">({{ t('zebra-wording-current') }})</span>
          <span class="badge" :class="`tone-${verdict?.tone ?? 'plain'}`">{{
            t(verdict?.text ?? counts.failure.value ?? { key: 'zebra-wording-counting' })
          }}</span>
        </button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.check {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: var(--space-2);
  max-height: 34%;
  padding: var(--space-2) var(--space-3) var(--space-3);
  overflow: auto;
  border-top: 1px solid var(--line);
}
.phrase,
.readings {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
}
.title {
  width: 100%;
  text-align: left;
}
</style>

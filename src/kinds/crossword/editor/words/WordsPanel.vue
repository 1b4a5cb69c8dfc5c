<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@/studio/widgets/i18n'
import { keptText } from '@/studio/widgets/kept'
import { useLatest } from '@/studio/workbench/latest'
import { isLocked } from '../../rules/edits'
import { nameOf } from '../../rules/entries/entry-name'
import { answerOf } from '../../rules/entries/numbering'
import { rulesOf } from '../../rules/checks/styles'
import { useCrosswordBench } from '../crossword-bench'
import { spelling } from '../source/clue-rows'
import { loosened } from '../fill/refill'
import WeakWords from './WeakWords.vue'
import WordChoices from './WordChoices.vue'
import { jobOf } from '../workbench'

const PAGE = 100
const MOST = 2000

const { draft, params, entry, facts, filling, ask, untouched, tooOpen } = useCrosswordBench()
const pattern = keptText('crossword-pattern')
const limit = ref(PAGE)

const answer = computed(() => entry.value && answerOf(draft.value.grid, entry.value))
const known = computed(() => facts.answer.value?.get(answer.value ?? ''))
const locked = computed(() => entry.value?.cells.every((cell) => isLocked(draft.value, cell)))
const searching = computed(() => pattern.value.trim() !== '')

const candidates = useLatest(() => {
  if (!entry.value || searching.value) return undefined
  const open = loosened(draft.value, entry.value)
  if (answerOf(open.grid, entry.value) !== undefined) return undefined
  const { cells, direction } = entry.value
  const input = { ...jobOf(open, params.value), cell: cells[0], direction, limit: limit.value }
  return { key: JSON.stringify(input), ask: (signal: AbortSignal) => ask('suggest', input, signal) }
})
const matches = useLatest(() => {
  if (!searching.value) return undefined
  const input = { words: params.value.words, pattern: pattern.value, limit: limit.value }
  return { key: JSON.stringify(input), ask: (signal: AbortSignal) => ask('lookUp', input, signal) }
})

const failure = computed(() => candidates.failure.value ?? matches.failure.value)
const offered = computed(() => candidates.answer.value)
const found = computed(() => matches.answer.value)
const hasMore = computed(() => {
  const left = offered.value?.untried ?? (found.value ? found.value.total - found.value.words.length : 0)
  return left > 0 && (offered.value ?? found.value)?.words.length === limit.value && limit.value < MOST
})
</script>

<template>
  <div class="pane-column">
    <header class="stack">
      <div v-if="entry">
        <div class="row">
          <h3 class="section-title grow">{{ t(nameOf(entry)) }}</h3>
          <span v-if="known?.score !== undefined" class="badge tone-plain">
            {{ t('crossword-score', { score: known.score }) }}
          </span>
          <span v-else-if="known" class="badge tone-warn">{{ t('crossword-unlisted') }}</span>
          <span class="muted">{{ t('crossword-letters', { count: entry.cells.length }) }}</span>
        </div>
        <p class="spelling">{{ spelling(draft.grid, entry) }}</p>
      </div>
      <p v-else class="muted">{{ t('crossword-no-entry') }}</p>
      <button
        v-if="entry && answer && !rulesOf(draft).loose"
        type="button"
        class="button"
        :disabled="locked"
        @click="filling.ban(entry)"
      >
        <Ban :size="14" aria-hidden="true" />{{ t('crossword-ban-refill') }}
      </button>
      <input
        v-model="pattern"
        type="text"
        maxlength="256"
        spellcheck="false"
        :aria-label="t('crossword-look-up')"
        :placeholder="t('crossword-look-up-example')"
        @keydown.esc="pattern = ''"
      />
      <p v-if="failure" class="callout tone-bad" role="alert">{{ t(failure) }}</p>
      <p v-else-if="found" class="muted">{{ t('crossword-matches', { count: found.total }) }}</p>
      <p v-else-if="offered?.failure && (untouched || tooOpen)" class="muted">
        {{ t('crossword-too-open') }}
      </p>
      <p v-else-if="offered?.failure" class="callout tone-bad">{{ t(offered.failure.message) }}</p>
      <p v-else-if="offered" class="muted">
        {{
          t(offered.untried > 0 ? 'crossword-candidates-some' : 'crossword-candidates-all', {
            count: offered.words.length,
          })
        }}
      </p>
      <p v-else-if="candidates.pending.value || matches.pending.value" class="muted">{{ t('checking') }}</p>
      <p v-else-if="answer" class="muted">
        {{ t(locked ? 'crossword-entry-locked' : 'crossword-entry-held') }}
      </p>
    </header>
    <div class="words">
      <WordChoices
        v-if="found?.words.length"
        :label="t('crossword-matches-label')"
        :words="found.words"
        :stale="matches.pending.value"
      />
      <WordChoices
        v-else-if="offered?.words.length"
        with-room
        :label="t('crossword-candidates')"
        :words="offered.words"
        :stale="candidates.pending.value"
      />
      <button v-if="hasMore" type="button" class="link" @click="limit += 2 * PAGE">
        {{ t('crossword-more') }}
      </button>
      <WeakWords v-if="!searching && !offered && !candidates.pending.value && !rulesOf(draft).loose" />
    </div>
  </div>
</template>

<style scoped>
header {
  gap: var(--space-2);
  padding: var(--space-3) var(--space-3) var(--space-1);
}
.spelling {
  font: 600 var(--text-large) / 1.7 var(--font-code);
  letter-spacing: 0.12em;
  overflow-wrap: anywhere;
}
.words {
  flex: 1;
  overflow: auto;
}
.link {
  margin: var(--space-2) var(--space-3);
}
</style>

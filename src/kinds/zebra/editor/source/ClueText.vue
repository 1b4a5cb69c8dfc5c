<script setup lang="ts">
import { computed } from 'vue'
import { isError, type Problem } from '@/core/messages/problem'
import { CodeEditor } from '@/studio/widgets/code'
import type { Annotations, Highlight, LineBadge, LineNote, Suggestion } from '@/studio/widgets/code/types'
import { t } from '@/studio/widgets/i18n'
import { lex, LINE_BREAK } from '../../notation/lexer'
import { questionsOf, sentencesOf } from '../../wording'
import type { ClueBadge } from './clue-worth'
import { completionsAt } from './completions'
import { tokensOf } from './highlight'
import { useRiddleBench } from '../riddle-bench'

const props = defineProps<{ badges: readonly (ClueBadge | undefined)[] }>()
const bench = useRiddleBench()
const { draft, source, faults, selection, litClues, revealed } = bench

const highlights = computed((): Highlight[] =>
  tokensOf(draft.value.text).flatMap((spans, index) =>
    spans.map(({ type, column, endColumn, category }) => {
      const hue = category === undefined ? '' : ` hue-${category % 10}`
      return {
        line: index + 1,
        column,
        endColumn,
        className: `code-${type === 'category' ? 'heading' : type}${hue}`,
      }
    }),
  ),
)

const problems = computed((): Problem[] => {
  const lines = draft.value.text.split(LINE_BREAK)
  const ofSentences = faults.value.map(({ index, verdict, reason }): Problem => {
    const { line } = source.value.clues[index]
    const { start = 0, end = 0 } = lex(lines[line - 1]).tokens.findLast(({ type }) => type === 'string') ?? {}
    const place = { type: 'text', line, column: start + 1, endColumn: end + 1 } as const
    return { severity: verdict === 'fail' ? 'error' : 'warning', message: reason, place }
  })
  return [...source.value.problems, ...ofSentences]
})

/** Beside each line: what is wrong with it, or else its sentence. */
const notes = computed((): LineNote[] => {
  const { riddle, clues, questions } = source.value
  const byLine = new Map<number, LineNote>()
  if (riddle) {
    // An author's own wording is on the line already, so beside it goes what the clue really says.
    sentencesOf(riddle).forEach((text, index) =>
      byLine.set(clues[index].line, { line: clues[index].line, text }),
    )
    questionsOf(riddle).forEach((text, index) => {
      const { line } = questions[index]
      byLine.set(line, { line, text: `${byLine.get(line)?.text ?? ''} ${text}`.trim() })
    })
  }
  for (const { place, message } of source.value.problems.filter(isError).toReversed()) {
    if (place?.type === 'text') byLine.set(place.line, { line: place.line, text: t(message), tone: 'bad' })
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line)
})

// Steps cite clues by number, so the gutter numbers the clues and not the lines.
const clueNumbers = computed(
  () => new Map(source.value.clues.map(({ line }, index) => [line, String(index + 1)])),
)
const lineBadges = computed(() =>
  source.value.clues.flatMap(({ line }, index): LineBadge[] => {
    const badge = props.badges[index]
    return badge ? [{ ...badge, line }] : []
  }),
)
const markedLines = computed(() =>
  litClues.value.flatMap((index) => source.value.clues.at(index)?.line ?? []),
)

const annotate = (): Annotations => ({
  highlights: highlights.value,
  problems: problems.value,
  notes: notes.value,
  badges: lineBadges.value,
  lineLabels: clueNumbers.value,
  markedLines: markedLines.value,
})

function complete(text: string, line: number, caret: number): Suggestion[] {
  return completionsAt(text, line, caret).map(({ type, text: label, detail, column, endColumn }) => ({
    label,
    insert: label,
    detail,
    column,
    endColumn,
    type: type === 'relation' ? 'operator' : type === 'keyword' ? 'keyword' : 'value',
  }))
}

function selectLine(caret: number): void {
  const index = source.value.clues.findIndex(({ line }) => line === caret)
  if (selection.value?.type === 'clue' && selection.value.index === index) return
  selection.value = index < 0 ? undefined : { type: 'clue', index }
}
</script>

<template>
  <div>
    <CodeEditor
      :text="draft.text"
      :label="t('zebra-text-label')"
      :annotate="annotate"
      :waiting="bench.trace.pending.value"
      :revealed="revealed"
      :complete="complete"
      @change="(text) => bench.rewrite(() => text, 'typing')"
      @cursor="selectLine"
    />
  </div>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import type { Problem } from '@/core/messages/problem'
import { CodeEditor } from '@/studio/widgets/code'
import type { Annotations, Highlight } from '@/studio/widgets/code/types'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import { setText } from '../../rules/edits'
import { parseBoard, type TextSpan } from '../../rules/notation/parse'
import { textOf } from '../../rules/notation/print'
import { tokenizeLine, type TokenType } from '../../rules/notation/tokens'
import { useMathBench } from '../math-bench'

const CLASSES: Readonly<Record<TokenType, string>> = {
  given: 'code-number',
  hole: 'hue-0',
  operator: 'code-relation',
  equals: 'code-relation',
  block: '',
  keyword: 'code-keyword',
  setting: 'code-string',
  invalid: '',
}

const bench = useMathBench()
const { draft, compiled, cursor, revealed } = bench
const text = computed(() => textOf(draft.value, interfaceLocale()))
const spans = computed(() => parseBoard(text.value).spans)
const spanAt = ([row, column]: readonly [number, number]): TextSpan | undefined =>
  spans.value.at(row)?.at(column)

const highlights = computed((): Highlight[] => {
  const selected = spanAt(cursor.value)
  const tokens = text.value.split(/\r\n|\r|\n/).flatMap((source, index) =>
    tokenizeLine(source)
      .filter(({ type }) => CLASSES[type] !== '')
      .map(({ type, start, end }) => ({
        line: index + 1,
        column: start + 1,
        endColumn: end + 1,
        className: CLASSES[type],
      })),
  )
  return selected ? [...tokens, { ...selected, className: 'math-selected' }] : tokens
})

/** A problem of some cells is underlined at each of them. */
const problems = computed(() =>
  compiled.value.problems.flatMap((problem): Problem[] => {
    if (problem.place?.type !== 'cells') return [problem]
    return problem.place.cells
      .flatMap((cell) => spanAt(cell) ?? [])
      .map((span) => ({ ...problem, place: { type: 'text', ...span } }))
  }),
)

// Cells are named by row, so the gutter numbers the rows and not the lines.
const rowLines = computed(() => spans.value.map((row) => row.find(Boolean)?.line ?? 0))
const rowNumbers = computed(() => new Map(rowLines.value.map((line, row) => [line, String(row + 1)])))
const annotate = (): Annotations => ({
  highlights: highlights.value,
  problems: problems.value,
  lineLabels: rowNumbers.value,
})

function select(line: number, caret: number): void {
  const row = rowLines.value.indexOf(line)
  if (row < 0) return
  const column = spans.value[row].findLastIndex((span) => span !== undefined && span.column <= caret)
  cursor.value = [row, Math.max(0, column)]
}
</script>

<template>
  <div class="board-text">
    <CodeEditor
      :text="text"
      :label="t('math-text-label')"
      :annotate="annotate"
      :waiting="bench.trace.pending.value"
      :revealed="revealed"
      unwrapped
      @change="(typed) => bench.edit(setText(draft, typed), 'typing')"
      @cursor="select"
    />
  </div>
</template>

<style scoped>
.board-text {
  position: relative;
}
.board-text :deep(.math-selected) {
  border-radius: 3px;
  box-shadow: 0 0 0 1px var(--text-faint);
}
</style>

<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch, watchEffect } from 'vue'
import type { Place, Problem } from '@/core/problem'
import { t } from '../i18n'
import { Decorations } from './decorations'
import { LineNotes } from './line-notes'
import { createEditor, monaco } from './monaco'
import { changeBetween } from './text-change'
import type { Completer, Highlight, LineBadge, LineNote } from './types'

// The text belongs to the studio's one history: this shows it, and reports what is typed.
const props = defineProps<{
  text: string
  label: string
  highlights: readonly Highlight[]
  problems: readonly Problem[]
  notes?: readonly LineNote[]
  badges?: readonly LineBadge[]
  /** Lines to set off, such as those that the selected step uses. */
  markedLines?: readonly number[]
  /** What the gutter shows instead of line numbers. */
  lineLabels?: ReadonlyMap<number, string>
  revealed?: Place
  complete?: Completer
  /** Long lines scroll sideways, for text that is laid out in columns. */
  unwrapped?: boolean
}>()
const emit = defineEmits<{ change: [text: string]; cursor: [line: number, column: number] }>()

const host = useTemplateRef<HTMLElement>('host')
const noteLayer = useTemplateRef<HTMLElement>('noteLayer')

const badgeLayer = useTemplateRef<HTMLElement>('badgeLayer')

function followText(editor: monaco.editor.IStandaloneCodeEditor, model: monaco.editor.ITextModel): void {
  let applying = false
  editor.onDidChangeModelContent(() => {
    if (!applying) emit('change', model.getValue())
  })
  watch(
    () => props.text.replace(/\r\n?/g, '\n'),
    (text) => {
      if (text === model.getValue()) return
      const { start, end, insert } = changeBetween(model.getValue(), text)
      applying = true
      model.applyEdits([
        {
          range: monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
          text: insert,
        },
      ])
      applying = false
      if (!editor.hasTextFocus()) return
      const position = model.getPositionAt(start + insert.length)
      editor.setPosition(position)
      editor.revealPosition(position)
    },
  )
}

function markers(): monaco.editor.IMarkerData[] {
  return props.problems.flatMap(({ severity, message, place }) => {
    if (place?.type !== 'text') return []
    const { Error, Warning } = monaco.MarkerSeverity
    const range = {
      startLineNumber: place.line,
      endLineNumber: place.line,
      startColumn: place.column,
      endColumn: place.endColumn,
    }
    return [{ ...range, message: t(message), severity: severity === 'error' ? Error : Warning }]
  })
}

onMounted(() => {
  if (!host.value || !noteLayer.value || !badgeLayer.value) return
  const editor = createEditor(host.value, props.text, props.complete)
  onUnmounted(() => editor.dispose())
  const model = editor.getModel()
  if (!model) return
  followText(editor, model)
  const reportCursor = (): void => {
    const position = editor.getPosition()
    if (position && editor.hasTextFocus()) emit('cursor', position.lineNumber, position.column)
  }
  editor.onDidChangeCursorPosition(reportCursor)
  // The same line may hold something else after an edit.
  watch(() => props.text, reportCursor, { flush: 'post' })

  const decorations = new Decorations(model)
  const notes = new LineNotes(editor, noteLayer.value, badgeLayer.value)
  const afterText = { flush: 'post' } as const
  watchEffect(() => decorations.show(props.highlights, props.markedLines, props.lineLabels), afterText)
  watchEffect(() => monaco.editor.setModelMarkers(model, 'gridwright', markers()), afterText)
  watchEffect(() => notes.show(props.notes ?? []), afterText)
  watchEffect(() => notes.showBadges(props.badges ?? []), afterText)
  if (props.badges) editor.updateOptions({ lineDecorationsWidth: 32 })
  watchEffect(() =>
    editor.updateOptions({ ariaLabel: props.label, wordWrap: props.unwrapped ? 'off' : 'on' }),
  )
  if (props.lineLabels) editor.updateOptions({ lineNumbers: (line) => props.lineLabels?.get(line) ?? '' })
  watch(
    () => props.markedLines?.at(0),
    (line) => {
      if (line !== undefined && !editor.hasTextFocus()) editor.revealLineInCenterIfOutsideViewport(line)
    },
  )
  watch(
    () => props.revealed,
    (place) => {
      if (place?.type !== 'text') return
      editor.setSelection(new monaco.Range(place.line, place.column, place.line, place.endColumn))
      editor.revealLineInCenterIfOutsideViewport(place.line)
      editor.focus()
    },
    { immediate: true },
  )
})
</script>

<template>
  <div class="code-editor system-colors" data-in-history>
    <div ref="host" class="code-host" />
    <ul ref="badgeLayer" class="code-badges" />
    <ul ref="noteLayer" class="code-notes" />
  </div>
</template>

<style>
.code-editor,
.code-host {
  position: absolute;
  inset: 0;
}
.code-editor {
  overflow: clip;
}
.code-editor .monaco-editor {
  outline: none;
}
.code-editor:focus-within::after {
  position: absolute;
  inset: 0;
  outline: var(--focus-ring);
  outline-offset: -2px;
  content: '';
  pointer-events: none;
}
.code-editor .suggest-widget {
  border-radius: var(--radius);
}
.code-notes {
  position: absolute;
  top: 0;
  pointer-events: none;
}
.code-badges {
  position: absolute;
  top: 0;
}
.code-badges li {
  position: absolute;
  inset-inline: 4px;
  margin-top: 3px;
  padding: 0;
  font-size: 10px;
  line-height: 14px;
  text-align: center;
  cursor: help;
}
.code-notes li {
  position: absolute;
  inset-inline: 0;
  padding-block: 2px;
  color: var(--text-muted);
  font-size: var(--text-small);
  line-height: 16px;
  overflow-wrap: anywhere;
}
.code-notes li.bad {
  color: var(--bad);
}
.code-marked,
.code-marked-margin {
  background: var(--accent-soft);
}
.code-marked-margin {
  box-shadow: inset 3px 0 var(--accent);
}
.code-editor .view-line {
  [class*='hue-'] {
    color: var(--hue);
  }
  .code-comment {
    color: var(--text-muted);
  }
  .code-keyword {
    color: var(--accent);
    font-weight: 600;
  }
  .code-heading {
    font-weight: 700;
  }
  .code-relation,
  .code-number {
    color: var(--text);
  }
  .code-number {
    font-weight: 600;
  }
  .code-string {
    color: var(--good);
  }
}
</style>

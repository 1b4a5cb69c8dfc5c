<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch, watchEffect } from 'vue'
import type { Place } from '@/core/messages/problem'
import { useOverdue } from '../fading'
import { t } from '../i18n'
import { Decorations } from './decorations'
import { LineNotes } from './line-notes'
import { createEditor, monaco } from './monaco'
import { changeBetween } from './text-change'
import type { Annotations, Completer } from './types'

// The text belongs to the studio's one history: this shows it, and reports what is typed.
const props = defineProps<{
  text: string
  label: string
  annotate: () => Annotations
  /** A verdict is on its way. Monaco is slow to draw, so until then it shows only what is typed into it. */
  waiting: boolean
  revealed?: Place
  complete?: Completer
  /** Long lines scroll sideways, for text that is laid out in columns. */
  unwrapped?: boolean
}>()
const emit = defineEmits<{ change: [text: string]; cursor: [line: number, column: number] }>()

const host = useTemplateRef<HTMLElement>('host')
const noteLayer = useTemplateRef<HTMLElement>('noteLayer')

const badgeLayer = useTemplateRef<HTMLElement>('badgeLayer')

const LONGEST_WAIT_MS = 120
const isOverdue = useOverdue(() => props.waiting, LONGEST_WAIT_MS)
const isWaiting = computed(() => props.waiting && !isOverdue.value)
const hasFocus = ref(false)
const text = computed((before?: string) =>
  before !== undefined && isWaiting.value && !hasFocus.value ? before : props.text,
)
const shown = computed((before?: Annotations) => (before && isWaiting.value ? before : props.annotate()))

function followText(editor: monaco.editor.IStandaloneCodeEditor, model: monaco.editor.ITextModel): void {
  let applying = false
  editor.onDidChangeModelContent(() => {
    if (!applying) emit('change', model.getValue())
  })
  watch(
    () => text.value.replace(/\r\n?/g, '\n'),
    (wanted) => {
      if (wanted === model.getValue()) return
      const { start, end, insert } = changeBetween(model.getValue(), wanted)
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
  return shown.value.problems.flatMap(({ severity, message, place }) => {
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
  editor.onDidFocusEditorText(() => (hasFocus.value = true))
  editor.onDidBlurEditorText(() => (hasFocus.value = false))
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
  watchEffect(
    () => decorations.show(shown.value.highlights, shown.value.markedLines, shown.value.lineLabels),
    afterText,
  )
  watchEffect(() => monaco.editor.setModelMarkers(model, 'gridwright', markers()), afterText)
  watchEffect(() => notes.show(shown.value.notes ?? []), afterText)
  watchEffect(() => notes.showBadges(shown.value.badges ?? []), afterText)
  if (shown.value.badges) editor.updateOptions({ lineDecorationsWidth: 32 })
  watchEffect(() =>
    editor.updateOptions({ ariaLabel: props.label, wordWrap: props.unwrapped ? 'off' : 'on' }),
  )
  editor.updateOptions({ lineNumbers: (line) => shown.value.lineLabels.get(line) ?? '' })
  watch(
    () => shown.value.markedLines?.at(0),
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

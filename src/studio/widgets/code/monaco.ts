import * as monaco from 'monaco-editor/editor/editor.api'
import EditorWorker from 'monaco-editor/editor/editor.worker?worker'
import 'monaco-editor/features/clipboard/register'
import 'monaco-editor/features/codicon/register'
import 'monaco-editor/features/comment/register'
import 'monaco-editor/features/find/register'
import 'monaco-editor/features/hover/register'
import 'monaco-editor/features/linesOperations/register'
import 'monaco-editor/features/multicursor/register'
import 'monaco-editor/features/snippet/register'
import 'monaco-editor/features/suggest/register'
import 'monaco-editor/features/wordOperations/register'
import 'monaco-editor/editor/contrib/suggest/browser/suggestController'
import { watchEffect } from 'vue'
import { colorsAreForced, colorScheme, designTokens } from '../theme'
import type { Completer, Suggestion } from './types'

export { monaco }

const LANGUAGE = 'gridwright'
/** Monaco heeds this option only under the name of its setting. */
const PLAIN_BRACKETS: object = { 'bracketPairColorization.enabled': false }
const completers = new WeakMap<monaco.editor.ITextModel, Completer>()

self.MonacoEnvironment = { getWorker: (): Worker => new EditorWorker() }
monaco.languages.register({ id: LANGUAGE })
monaco.languages.setLanguageConfiguration(LANGUAGE, { comments: { lineComment: '#' } })
monaco.languages.registerCompletionItemProvider(LANGUAGE, {
  triggerCharacters: [' '],
  provideCompletionItems(model, { lineNumber, column }) {
    const found = completers.get(model)?.(model.getValue(), lineNumber, column) ?? []
    return {
      incomplete: true,
      suggestions: found.map((item, rank) => completionItem(item, rank, lineNumber)),
    }
  },
})

function completionItem(item: Suggestion, rank: number, line: number): monaco.languages.CompletionItem {
  const { Value, Operator, Keyword } = monaco.languages.CompletionItemKind
  return {
    label: { label: item.label, description: item.detail },
    kind: { value: Value, operator: Operator, keyword: Keyword }[item.type],
    insertText: item.insert,
    sortText: String(rank).padStart(5, '0'),
    range: new monaco.Range(line, item.column, line, item.endColumn),
  }
}

watchEffect(() => {
  const token = designTokens()
  // Monaco reads only the long form of a colour, which the minifier shortens.
  const color = (name: string): string => token(name).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')
  const plain = colorScheme() === 'dark' ? 'vs-dark' : 'vs'
  const contrasting = color('surface') < color('text') ? 'hc-black' : 'hc-light'
  monaco.editor.defineTheme(LANGUAGE, {
    base: colorsAreForced() ? contrasting : plain,
    inherit: true,
    rules: [{ token: '', foreground: color('text') }],
    colors: {
      'editor.background': color('surface'),
      'editor.foreground': color('text'),
      'editor.lineHighlightBackground': color('hover'),
      'editor.selectionBackground': color('selection'),
      ...(colorsAreForced() && { 'editor.selectionForeground': color('on-accent') }),
      'editorCursor.foreground': color('accent'),
      'editorLineNumber.foreground': color('text-muted'),
      'editorLineNumber.activeForeground': color('text'),
      'editorError.foreground': color('bad'),
      'editorWarning.foreground': color('warn'),
      'editorWidget.background': color('raised'),
      'editorWidget.border': color('line-strong'),
      'editorSuggestWidget.selectedBackground': color('accent-soft'),
      'editorSuggestWidget.selectedForeground': color('text'),
      'editorSuggestWidget.selectedIconForeground': color('accent'),
      'editorSuggestWidget.highlightForeground': color('accent'),
      'editorSuggestWidget.focusHighlightForeground': color('accent'),
    },
  })
  monaco.editor.setTheme(LANGUAGE)
})

export function createEditor(
  element: HTMLElement,
  text: string,
  complete?: Completer,
): monaco.editor.IStandaloneCodeEditor {
  const editor = monaco.editor.create(element, {
    value: text,
    language: LANGUAGE,
    automaticLayout: true,
    autoDetectHighContrast: false,
    fontFamily: designTokens()('font-code'),
    fontSize: 12,
    lineHeight: 20,
    padding: { top: 8, bottom: 8 },
    lineNumbersMinChars: 3,
    lineDecorationsWidth: 8,
    folding: false,
    minimap: { enabled: false },
    guides: { indentation: false },
    overviewRulerLanes: 0,
    overviewRulerBorder: false,
    scrollBeyondLastLine: false,
    scrollbar: {
      verticalScrollbarSize: 8,
      horizontalScrollbarSize: 8,
      useShadows: false,
      alwaysConsumeMouseWheel: false,
    },
    renderLineHighlightOnlyWhenFocus: true,
    cursorBlinking: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'solid' : 'blink',
    wordWrap: 'on',
    wrappingIndent: 'indent',
    tabSize: 2,
    wordBasedSuggestions: 'off',
    // The list of completions opens after the verdict has been painted.
    quickSuggestionsDelay: 100,
    // Each of these would read the text again at every key.
    ...PLAIN_BRACKETS,
    matchBrackets: 'never',
    occurrencesHighlight: 'off',
    acceptSuggestionOnEnter: 'smart',
    fixedOverflowWidgets: true,
    // Tab leaves the editor, as it does any other field.
    tabFocusMode: true,
    // The menu's Cut, Copy and Paste reach only a real text area.
    editContext: false,
  })
  const model = editor.getModel()

  model?.setEOL(monaco.editor.EndOfLineSequence.LF)
  if (model && complete) completers.set(model, complete)
  return editor
}

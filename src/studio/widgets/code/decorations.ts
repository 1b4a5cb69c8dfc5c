import { monaco } from './monaco'
import type { Highlight } from './types'

interface Decoration {
  readonly range: monaco.IRange
  /** Equal names have equal options. */
  readonly name: string
  readonly options: monaco.editor.IModelDecorationOptions
}

const MARKED = { isWholeLine: true, className: 'code-marked', marginClassName: 'code-marked-margin' }
/** It has no style. Monaco asks for the gutter's labels again when a decoration with such a class changes. */
const LABELLED = { lineNumberClassName: 'code-labelled' }

/** Colours a text and marks its lines. Monaco moves decorations with the text, so most need no change after a key. */
export class Decorations {
  /** The name of each, by Monaco's id. */
  private readonly names = new Map<string, string>()

  constructor(private readonly model: monaco.editor.ITextModel) {}

  show(
    highlights: readonly Highlight[],
    markedLines: readonly number[] = [],
    labels: ReadonlyMap<number, string> = new Map(),
  ): void {
    const startOf = (line: number): monaco.IRange => new monaco.Range(line, 1, line, 1)
    this.replace([
      ...highlights.map(({ line, column, endColumn, className }) => ({
        range: new monaco.Range(line, column, line, endColumn),
        name: `highlight ${className}`,
        options: { inlineClassName: className },
      })),
      ...markedLines.map((line) => ({ range: startOf(line), name: 'marked', options: MARKED })),
      ...[...labels].map(([line, label]) => ({
        range: startOf(line),
        name: `label ${label}`,
        options: LABELLED,
      })),
    ])
  }

  private replace(wanted: readonly Decoration[]): void {
    const missing = new Map(wanted.map((each) => [keyOf(each.range, each.name), each]))
    const unwanted = [...this.names].flatMap(([id, name]) => {
      const range = this.model.getDecorationRange(id)
      return range && missing.delete(keyOf(range, name)) ? [] : [id]
    })
    if (unwanted.length + missing.size === 0) return
    const added = [...missing.values()]
    for (const id of unwanted) this.names.delete(id)
    this.model.deltaDecorations(unwanted, added).forEach((id, index) => this.names.set(id, added[index].name))
  }
}

function keyOf(
  { startLineNumber, startColumn, endLineNumber, endColumn }: monaco.IRange,
  name: string,
): string {
  return `${startLineNumber} ${startColumn} ${endLineNumber} ${endColumn} ${name}`
}

import { monaco } from './monaco'
import type { LineBadge, LineNote } from './types'

const COLUMN_SHARE = 0.46
const GAP = 10
const LEAST_ROOM = 110

/**
 * Sets notes in a column beside their lines. The notes are our own elements over the editor, so they wrap
 * in their own font, and view zones hold the lines apart where a note needs more height than its line.
 */
export class LineNotes {
  private notes: readonly LineNote[] = []
  private badges: readonly LineBadge[] = []
  private zones: string[] = []

  constructor(
    private readonly editor: monaco.editor.IStandaloneCodeEditor,
    private readonly layer: HTMLElement,
    private readonly gutter: HTMLElement,
  ) {
    editor.onDidScrollChange(
      ({ scrollTop }) => (layer.style.translate = gutter.style.translate = `0 ${-scrollTop}px`),
    )
    editor.onDidLayoutChange(() => queueMicrotask(() => this.show(this.notes)))
  }

  show(notes: readonly LineNote[]): void {
    const model = this.editor.getModel()
    if (!model) return
    this.notes = notes.filter(({ line }) => line <= model.getLineCount())
    const { contentLeft, contentWidth, verticalScrollbarWidth } = this.editor.getLayoutInfo()
    const column = Math.round(contentWidth * COLUMN_SHARE)
    this.layer.style.left = `${contentLeft + column}px`
    this.layer.style.right = `${verticalScrollbarWidth + 2}px`

    const { lineHeight, typicalHalfwidthCharacterWidth } = fontOf(this.editor)
    // A line that reaches a little into the column pushes its note's first words along. A longer one has it below.
    const indents = this.notes.map(
      ({ line }) => model.getLineLength(line) * typicalHalfwidthCharacterWidth + GAP - column,
    )
    const isBeside = (indent: number): boolean => column + indent + LEAST_ROOM <= contentWidth
    const elements = this.notes.map((note, index) =>
      elementFor(note, isBeside(indents[index]) ? indents[index] : 0),
    )
    this.layer.replaceChildren(...elements)
    const placed = this.notes.map(({ line }, index) => {
      const beside = isBeside(indents[index])
      return { line, beside, extra: elements[index].offsetHeight - (beside ? lineHeight : 0) }
    })

    this.editor.changeViewZones((zones) => {
      for (const zone of this.zones) zones.removeZone(zone)
      this.zones = placed
        .filter(({ extra }) => extra > 0)
        .map(({ line, extra }) =>
          zones.addZone({ afterLineNumber: line, heightInPx: extra, domNode: document.createElement('div') }),
        )
    })
    placed.forEach(({ line, beside }, index) => {
      const top = beside ? this.editor.getTopForLineNumber(line) : this.editor.getBottomForLineNumber(line)
      elements[index].style.top = `${top}px`
    })
    this.showBadges(this.badges)
  }

  /** They sit at their lines' heights, which the notes decide. */
  showBadges(badges: readonly LineBadge[]): void {
    this.badges = badges
    const { decorationsLeft, decorationsWidth } = this.editor.getLayoutInfo()
    this.gutter.style.left = `${decorationsLeft}px`
    this.gutter.style.width = `${decorationsWidth}px`
    const elements = badges.map(({ line, text, tone, meaning }) => {
      const element = Object.assign(document.createElement('li'), {
        textContent: text,
        title: meaning,
        className: `badge tone-${tone}`,
      })
      element.style.top = `${this.editor.getTopForLineNumber(line)}px`
      return element
    })
    this.gutter.replaceChildren(...elements)
  }
}

// Monaco leaves this option untyped.
function fontOf(editor: monaco.editor.ICodeEditor): monaco.editor.FontInfo {
  return editor.getOption(monaco.editor.EditorOption.fontInfo) as monaco.editor.FontInfo
}

function elementFor({ text, tone }: LineNote, indent: number): HTMLElement {
  const element = document.createElement('li')
  element.textContent = text
  element.style.textIndent = `${Math.max(0, indent)}px`
  if (tone) element.className = tone
  return element
}

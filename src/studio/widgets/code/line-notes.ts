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
  /** What the zones were made for, unless an edit may have moved them since. */
  private gaps: string | undefined

  constructor(
    private readonly editor: monaco.editor.IStandaloneCodeEditor,
    private readonly layer: HTMLElement,
    private readonly gutter: HTMLElement,
  ) {
    editor.onDidScrollChange(
      ({ scrollTop }) => (layer.style.translate = gutter.style.translate = `0 ${-scrollTop}px`),
    )
    editor.onDidChangeModelContent(({ changes }) => {
      if (
        changes.some(({ range, text }) => range.startLineNumber < range.endLineNumber || text.includes('\n'))
      )
        this.gaps = undefined
    })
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
    const elements = listOf(this.layer, this.notes.length)
    this.notes.forEach(({ text, tone = '' }, index) => {
      write(elements[index], text, tone)
      elements[index].style.textIndent = `${isBeside(indents[index]) ? Math.max(0, indents[index]) : 0}px`
    })
    const placed = this.notes.map(({ line }, index) => {
      const beside = isBeside(indents[index])
      return { line, beside, extra: elements[index].offsetHeight - (beside ? lineHeight : 0) }
    })

    this.holdApart(placed.filter(({ extra }) => extra > 0))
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
    const elements = listOf(this.gutter, badges.length)
    badges.forEach(({ line, text, tone, meaning }, index) => {
      write(elements[index], text, `badge tone-${tone}`)
      elements[index].title = meaning
      elements[index].style.top = `${this.editor.getTopForLineNumber(line)}px`
    })
  }

  /** Zones that stay as they are stay in place, since a change has Monaco draw every line again. */
  private holdApart(gaps: readonly { line: number; extra: number }[]): void {
    const wanted = JSON.stringify(gaps)
    if (wanted === this.gaps) return
    this.gaps = wanted
    this.editor.changeViewZones((zones) => {
      for (const zone of this.zones) zones.removeZone(zone)
      this.zones = gaps.map(({ line, extra }) =>
        zones.addZone({ afterLineNumber: line, heightInPx: extra, domNode: document.createElement('div') }),
      )
    })
  }
}

// Monaco leaves this option untyped.
function fontOf(editor: monaco.editor.ICodeEditor): monaco.editor.FontInfo {
  return editor.getOption(monaco.editor.EditorOption.fontInfo) as monaco.editor.FontInfo
}

/** Gives a list this many items. It keeps those that it has, which then need no new layout. */
function listOf(list: HTMLElement, length: number): HTMLElement[] {
  while (list.children.length > length) list.lastElementChild?.remove()
  while (list.children.length < length) list.append(document.createElement('li'))
  return [...list.querySelectorAll('li')]
}

function write(element: HTMLElement, text: string, className: string): void {
  if (element.textContent !== text) element.textContent = text
  if (element.className !== className) element.className = className
}

/** Lines and columns count from 1. */
export interface Highlight {
  readonly line: number
  readonly column: number
  readonly endColumn: number
  /** Colours: `code-comment`, `code-keyword`, `code-relation`, `code-number`, `code-string`, `code-heading`, `hue-0` to `hue-9`. */
  readonly className: string
}

/** Text shown beside a line. */
export interface LineNote {
  readonly line: number
  readonly text: string
  readonly tone?: 'bad'
}

/** A few characters in the gutter. */
export interface LineBadge {
  readonly line: number
  readonly text: string
  readonly tone: 'good' | 'warn' | 'bad' | 'plain'
  readonly meaning: string
}

export interface Suggestion {
  readonly label: string
  readonly insert: string
  readonly detail?: string
  readonly type: 'value' | 'operator' | 'keyword'
  /** What it replaces on the cursor's line. */
  readonly column: number
  readonly endColumn: number
}

export type Completer = (text: string, line: number, column: number) => readonly Suggestion[]

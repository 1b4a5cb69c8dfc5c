import type { Problem } from '@/core/messages/problem'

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

/** All that is shown on and beside a text. */
export interface Annotations {
  readonly highlights: readonly Highlight[]
  readonly problems: readonly Problem[]
  readonly notes?: readonly LineNote[]
  readonly badges?: readonly LineBadge[]
  /** Lines to set off, such as those that the selected step uses. */
  readonly markedLines?: readonly number[]
  /** What the gutter shows instead of line numbers. */
  readonly lineLabels: ReadonlyMap<number, string>
}

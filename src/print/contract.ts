import type { AnyPuzzle } from '@/core/kind'
import type { Locale, Translate } from '@/core/messages/translator'
import type { Block, Size } from './drawing'
import type { Run } from './prose'
import type { Scale } from './style'
import type { Typesetter } from './text'

/** What a kind draws with. */
export interface Press {
  /** In the book's language. */
  readonly t: Translate
  readonly setter: Typesetter
  readonly scale: Scale
}

export type Passage =
  | { readonly type: 'heading' | 'text' | 'aside' | 'question'; readonly text: string }
  | { readonly type: 'clue'; readonly label: string; readonly text: string | readonly Run[] }

export interface Fitted extends Block {
  /** 1 if its cells are as large as a solver could wish, and less in proportion. */
  readonly comfort: number
}

/** A grid or a table, which can be drawn at many sizes. */
export interface Figure {
  /** As large as suits it within the room. Undefined if that would be cramped. */
  fit(room: Size): Fitted | undefined
  /** The last resort: as small as is allowed, in pieces of at most a page. Undefined if even that fails. */
  squeeze(page: Size): Block[] | undefined
}

/** A puzzle's parts. Where they go is the page's business. */
export interface Content {
  readonly title?: string
  /** Heads a puzzle that has no title, such as the name of its theme. */
  readonly subject?: string
  readonly credits?: readonly string[]
  /** Set across the whole width, before the rest. */
  readonly lead: readonly Passage[]
  /** Flows in columns. */
  readonly body: readonly Passage[]
  /** The narrowest and the widest that its columns should be, in ems. */
  readonly measure: readonly [least: number, most: number]
  readonly figure: Figure
  readonly first: 'figure' | 'body'
}

export interface Answer {
  readonly figure: Figure
  /** Set under the figure. */
  readonly notes: readonly string[]
}

/** A kind on paper. */
export interface KindPrint<Puzzle extends AnyPuzzle = AnyPuzzle, Solution = unknown> {
  /** The paragraphs of the book's rules page. The message `KIND-print-plural` heads them. */
  rules(puzzles: readonly Puzzle[], t: Translate): string[]
  /** The language that the puzzle is worded in, if it says. */
  language?(puzzle: Puzzle): Locale | undefined
  content(puzzle: Puzzle, press: Press): Content
  /** Undefined if the solution has not the puzzle's shape. */
  answer(puzzle: Puzzle, solution: Solution, press: Press): Answer | undefined
}

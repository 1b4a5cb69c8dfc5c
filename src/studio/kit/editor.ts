import type { Component } from 'vue'

/**
 * A kind's part of the studio: the export `editor` of `kinds/KIND/editor/index.ts`. Its components reach
 * the puzzle through `useWorkbench`, and are made afresh for each puzzle.
 */
export interface KindEditor {
  readonly icon: Component
  /** A small picture for the start screen, given the prop `candidate`. It has no workbench. */
  readonly preview: Component
  /** The left pane: clues or text. */
  readonly source: Component
  /** The middle pane. */
  readonly board: Component
  /** The share of the width that the source takes at first, in percent. */
  readonly sourceShare: number
  /** The Tune panel's fields, beyond the level and the seed. */
  readonly tune: Component
  /** Draws one of the counter's solutions, given the props `puzzle`, `solution` and, to differ from, `other`. */
  readonly solution?: Component
  /** Further inspector tabs. `title` is a message key. */
  readonly tabs?: readonly { readonly title: string; readonly component: Component }[]
  /** The bottom pane of a kind that has no trace. */
  readonly footer?: Component
}

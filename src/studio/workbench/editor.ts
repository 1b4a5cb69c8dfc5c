import type { Component } from 'vue'
import type { AnyPuzzle } from '@/core/kind'
import type { ComponentFor } from '@/player/kit/playable'
import type { VerdictPart } from '@/core/gates/verdict'

/**
 * A kind's part of the studio. Its components reach the puzzle through `useWorkbench`, and are made afresh for
 * each puzzle.
 */
export interface KindEditor<Puzzle extends AnyPuzzle = AnyPuzzle, Solution = unknown> {
  readonly icon: Component
  /** A small picture for the start screen. It has no workbench. */
  readonly preview: ComponentFor<{ candidate: { puzzle: Puzzle } }>
  /** The left pane: clues or text. */
  readonly source: Component
  /** The middle pane. */
  readonly board: Component
  /** The share of the width that the source takes at first, in percent. */
  readonly sourceShare: number
  /** The board's keys, for the list of shortcuts. Each is a message that names keys; `NAME-does` says what they do. */
  readonly keys: readonly string[]
  /** The message that tells a player the board's keys. */
  readonly playKeys: string
  /** The Tune panel's fields, beyond the level and the seed. */
  readonly tune: Component
  /** Draws one of the counter's solutions, and marks where it differs from `other`. */
  readonly solution?: ComponentFor<{ puzzle: Puzzle; solution: Solution; other: Solution }>
  /** Heads the Solutions tab: what the kind itself has to say, such as the cells that every solution shares. */
  readonly diagnosis?: Component
  /** Heads the verdict: what keeps the puzzle from being published, whatever its count and its grade. */
  cautionOf?(puzzle: Puzzle): VerdictPart | undefined
  /** The puzzle as lines for people to review or compare. It may use the solution, if that is given. */
  linesOf?(puzzle: Puzzle, solution?: Solution): string[]
  /** How often the puzzle uses each relation or operator, by the message key of its name. */
  mixOf?(puzzle: Puzzle): Record<string, number>
  /** Further inspector tabs. `title` is a message key. */
  readonly tabs?: readonly { readonly title: string; readonly component: Component }[]
  /** The bottom pane of a kind that has no trace. */
  readonly footer?: Component
}

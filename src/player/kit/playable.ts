import type { Component } from 'vue'
import type { PlaySettings } from '@/core/play/game'
import type { Candidate } from '@/core/gates'
import type { Place, Play } from '@/core/play'
import type { Catalog, Translate } from '@/core/messages/translator'

/**
 * The props of a kind's playing area. It fills its box, lays itself out by that box's size, and keeps no state
 * that a bug report would miss. It emits `move` with a move and `update:cursor` with a place.
 */
export interface BoardProps<Puzzle = unknown, Solution = unknown, State = unknown> {
  readonly candidate: Candidate<Puzzle, Solution>
  readonly state: State
  readonly settings: PlaySettings
  /** What the player has selected. A name that the board cannot read counts as none. */
  readonly cursor?: Place
  /** What a hint, a lesson or a log points at. */
  readonly highlight: readonly Place[]
  /** A list of equations, entries or marks takes the grid's place. */
  readonly linear: boolean
  /** It can be looked through, but makes no move. */
  readonly readonly: boolean
  readonly t: Translate
}

/** A component whose props, where it has these, are of these types. */
export type ComponentFor<Props> = Component & (new () => { $props: object & Partial<Props> })

/** A kind's part of the player. */
export interface Playable<Puzzle = unknown, Solution = unknown> {
  readonly play: Play<Puzzle, Solution>
  /**
   * Only the messages that playing needs, since the web player is small. Its index takes `KIND-name`,
   * `KIND-summary` and `KIND-among-kinds`, which says how the kind relates to the others.
   */
  readonly catalog: Catalog
  readonly icon: Component
  readonly board: ComponentFor<BoardProps<Puzzle, Solution>>
  /** Whether the `consequences` setting does anything. */
  readonly hasConsequences: boolean
}

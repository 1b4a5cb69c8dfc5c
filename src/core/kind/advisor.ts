import type { Difficulty } from './difficulty'
import type { Candidate } from '../gates'
import type { Explanation, Step } from './logic'
import type { Message } from '../messages'
import type { Problem } from '../messages/problem'
import type { Translate } from '../messages/translator'
import type { Work } from '../work'

/** What the `review` command prints. Each kind says what a part (a clue, an equation) and an addition are. */
export interface Review<Part = unknown, Addition = unknown> {
  /** An irreducible set of parts with no solution. */
  readonly conflict: readonly Part[]
  /** Best first. Adding any one list leaves one solution, and no part of it would. */
  readonly repairs: readonly (readonly Addition[])[]
  /** The parts each of which can go alone from a unique puzzle. */
  readonly redundant: readonly Part[]
  /** A count ran out of budget, so a list may lack something or be empty for want of a proof. */
  readonly unknown?: true
}

/** An edit on offer, with what the counter and the deducer say of its result. */
export interface Offer<Draft = unknown> {
  /** What it does, one short sentence for each change. */
  readonly changes: readonly Message[]
  readonly draft: Draft
  readonly found: number
  readonly exhausted: boolean
  readonly grade: Difficulty | null
  readonly score: number
  readonly guessing?: boolean
}

export interface Conflict<S extends Step = Step> {
  /** The irreducible set, each part with its place in the draft. */
  readonly parts: readonly Problem[]
  /** The steps from those parts alone to the contradiction, citing them as the whole puzzle numbers them. */
  readonly explanation: Explanation<S>
}

export type Direction = 'harder' | 'easier'

/**
 * Diagnoses and edits for a kind with a `Logic`. All bound their own work. Offers come best first, and keep
 * the intended solution and whatever the draft has locked.
 */
export interface Advisor<Puzzle = unknown, Solution = unknown, Draft = unknown, S extends Step = Step> {
  review(candidate: Candidate<Puzzle, Solution>): Work<Review>
  /** A review as lines for people. */
  narrate(puzzle: Puzzle, review: Review, t: Translate): string[]
  /** Undefined unless the draft is proved to have no solution. */
  conflict(draft: Draft): Work<Conflict<S> | undefined>
  /** For a draft with several solutions, or none. */
  repairs(draft: Draft): Work<Offer<Draft>[]>
  /** A few small edits to a unique draft. */
  adjustments(draft: Draft, direction: Direction): Work<Offer<Draft>[]>
  /** A sequence of such edits that ends at the level, if one is found. */
  reach(draft: Draft, level: Difficulty): Work<Offer<Draft> | undefined>
}

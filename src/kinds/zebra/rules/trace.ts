import type { Explanation, Step } from '@/core/kind/logic'
import type { Entity } from './model'

/** One mark in the matrix: an entity is, or is not, at a position or together with another entity. */
export type Fact =
  | { readonly a: Entity; readonly position: number; readonly holds: boolean }
  | { readonly a: Entity; readonly b: Entity; readonly holds: boolean }

export interface ChainLink {
  readonly clues: readonly number[]
  readonly effects: readonly Fact[]
}

export interface RiddleStep extends Step {
  /** The indexes of the clues that it reads. */
  readonly clues: readonly number[]
  /** The marks of earlier steps that it reads. `premises` lists the steps that made them. */
  readonly because: readonly Fact[]
  /** The cells that it looks at: each is in `because`, or is a no that a yes there implies. */
  readonly reads: readonly Fact[]
  /** Its new marks. A yes also rules out the rest of its row and column in its block; those are not listed. */
  readonly effects: readonly Fact[]
  /** For a what-if, the mark that was tried and led to a contradiction. */
  readonly assumed?: Fact
  /** For a what-if, what would follow from the mark tried, in order. The last link is the contradiction. */
  readonly chain?: readonly ChainLink[]
  /** The entities and positions that a person would look at to find it. */
  readonly focus: readonly (Entity | number)[]
  /** The step finds that the clues cannot all hold. It is the last. */
  readonly contradiction?: true
}

export interface Answer {
  readonly question: Entity
  /** The index of the step that settles it. */
  readonly step: number
  /** Who it is: an entity of the first category, or the position if the question is of that category. */
  readonly answer: Entity | number
}

export interface RiddleExplanation extends Explanation<RiddleStep> {
  readonly answers: readonly Answer[]
}

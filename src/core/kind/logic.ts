import type { Difficulty } from './difficulty'
import type { Translate } from '../messages/translator'
import type { Work } from '../work'

/** How many solutions a counter keeps. It goes on counting past them. */
export const KEPT_SOLUTIONS = 16

export interface Count<Solution = unknown> {
  /** Never more than the limit. */
  readonly found: number
  /** The whole search space was covered, so `found` is exact. False if the limit or the budget stopped it. */
  readonly exhausted: boolean
  readonly solutions: readonly Solution[]
}

export type CountOutcome = 'none' | 'unique' | 'several' | 'at-least' | 'unknown'

type Searched = Pick<Count, 'found' | 'exhausted'>

export function outcomeOf({ found, exhausted }: Searched): CountOutcome {
  if (!exhausted) return found > 0 ? 'at-least' : 'unknown'
  if (found > 1) return 'several'
  return found === 1 ? 'unique' : 'none'
}

/** True only if the count proves it: one that gave up has proved nothing. */
export function* isImpossible(counting: Work<Searched>): Work<boolean> {
  return outcomeOf(yield* counting) === 'none'
}

/** One move of a human solver. Each kind adds the clues that it uses and its effects. */
export interface Step {
  /** Named by the message `KIND-technique-TECHNIQUE`. */
  readonly technique: string
  /** The technique's rung on the ladder, from 1. */
  readonly tier: number
  /** The indexes of the earlier steps that it rests on. */
  readonly premises: readonly number[]
  /** The length of the longest chain of premises that ends here; 1 if it has none. */
  readonly depth: number
  /** How many moves of this tier were open, this one included. */
  readonly moves: number
  /** No technique of the first tier had a move. */
  readonly stall: boolean
}

/** Figures that describe a puzzle, each named by the message `KIND-signal-NAME`. */
export type Signals = Readonly<Record<string, number>>

export interface Explanation<S extends Step = Step> {
  readonly end: 'solved' | 'stalled' | 'contradiction'
  /** Null unless it was solved. */
  readonly grade: Difficulty | null
  /** Higher for harder. */
  readonly score: number
  /** Some step is a what-if. */
  readonly guessing: boolean
  /** Among them are `depth` and `stalls`, which the shell charts. */
  readonly signals: Signals
  readonly steps: readonly S[]
}

/** The two independent proofs of a kind whose puzzles have one solution. Both bound their own work. */
export interface Logic<Puzzle = unknown, Solution = unknown, S extends Step = Step> {
  count(puzzle: Puzzle, limit: number): Work<Count<Solution>>
  explain(puzzle: Puzzle): Work<Explanation<S>>
  /** The solution that the steps of a solved explanation arrive at. */
  deduced(puzzle: Puzzle, explanation: Explanation<S>): Solution
  /** What each step says, as sentences. */
  narrate(puzzle: Puzzle, explanation: Explanation<S>, t: Translate): string[]
  /** One of those sentences, where it is much quicker to word than all. */
  narrateStep?(puzzle: Puzzle, step: S, t: Translate): string
}

/** The indexes of a step and of all that it rests on, in order. */
export function stepsBehind(steps: readonly Step[], last: number): number[] {
  const needed = new Set([last])
  for (const index of needed) for (const premise of steps[index].premises) needed.add(premise)
  return [...needed].sort((a, b) => a - b)
}

/** Only the steps that a contradiction rests on, with their premises renumbered. None if there is no contradiction. */
export function stepsToContradiction<S extends Step>({
  end,
  steps,
}: Pick<Explanation<S>, 'end' | 'steps'>): S[] {
  const kept = end === 'contradiction' ? stepsBehind(steps, steps.length - 1) : []
  return kept.map((index) => ({
    ...steps[index],
    premises: steps[index].premises.map((premise) => kept.indexOf(premise)),
  }))
}

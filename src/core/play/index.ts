import type { Candidate } from '../gates'
import type { Message } from '../messages'
import type { Locale, Translate } from '../messages/translator'
import type { Work } from '../work'

/** A cell, a clue, an equation or an entry. Only its kind can read the name. */
export type Place = string

/** Named lists of sentences that a board shows, and that its puzzle does not hold. */
export type Wording = Readonly<Partial<Record<string, readonly string[]>>>

/** `full` has nothing left to enter, and is wrong. */
export type Status = 'open' | 'full' | 'solved'

/** Each is named by the message `mistake-NAME`. A slip in `arithmetic` makes a finished equation false. */
export const MISTAKES = ['arithmetic', 'logic', 'letter'] as const
export type Mistake = (typeof MISTAKES)[number]

export interface HintTier {
  readonly lines: readonly string[]
  /** What the board highlights. */
  readonly places: readonly Place[]
}

export interface Hint<Move = unknown> {
  /** `stuck`: nothing follows from here, which only an unfinished draft can come to. */
  readonly type: 'mistake' | 'step' | 'stuck'
  /** Each gives away more than the one before. There is at least one. */
  readonly tiers: readonly HintTier[]
  /** What the last tier says to do. Only a `stuck` hint has none. */
  readonly move?: Move
}

export function stuckHint(line: string): Hint<never> {
  return { type: 'stuck', tiers: [{ lines: [line], places: [] }] }
}

export interface LessonStep<State = unknown> {
  readonly text: Message
  readonly places: readonly Place[]
  /** Without it, the step is only read. */
  isDone?(state: State): boolean
}

export interface Lesson<Puzzle = unknown, Solution = unknown, State = unknown> {
  readonly candidate: Candidate<Puzzle, Solution>
  readonly steps: readonly LessonStep<State>[]
}

/**
 * How a kind is played. States are immutable and moves are JSON. Every function is pure, so a log of moves
 * means the same wherever it is replayed. A candidate's solution is absent when the puzzle has no single one.
 */
export interface Play<Puzzle = unknown, Solution = unknown, State = unknown, Move = unknown> {
  readonly kind: string
  /** The mistakes that its results count. */
  readonly mistakes: readonly Mistake[]
  /** Its words. Each is named by the message `KIND-term-NAME` and explained by `KIND-term-NAME-meaning`. */
  readonly glossary: readonly string[]
  /** The one solution, from the bare puzzle. Absent for a kind whose answers cannot be worked out. */
  solve?(puzzle: Puzzle): Work<Solution | undefined>
  /** For such a kind: whether stored answers can be this puzzle's. */
  fits?(puzzle: Puzzle, solution: Solution): boolean
  /** For such a kind: whether two puzzles that differ only in their words seem to have the same answers. */
  looksAlike?(first: Puzzle, second: Puzzle): boolean
  /** All that moves rest on. A game goes on in any puzzle for which this is the same. By default, the whole puzzle. */
  unworded?(puzzle: Puzzle): unknown
  /** Such as `5×4`. */
  sizeOf(puzzle: Puzzle): string
  rules(puzzle: Puzzle): Message[]
  lesson(locale: Locale): Lesson<Puzzle, Solution, State>
  start(puzzle: Puzzle): State
  /** Checks a stored value. Undefined unless it is a move that this puzzle allows. */
  readMove(puzzle: Puzzle, value: unknown): Move | undefined
  /** Gives the same object if the move changes nothing. */
  apply(candidate: Candidate<Puzzle, Solution>, state: State, move: Move): State
  /** Judged by the visible rules, where the kind has any. */
  status(candidate: Candidate<Puzzle, Solution>, state: State): Status
  /** Whether a move from this state enters something false. */
  judge(candidate: Candidate<Puzzle, Solution>, state: State, move: Move): Mistake | undefined
  /** A function of the state alone. A mistake comes before any step. Undefined once it is solved. */
  hint(candidate: Candidate<Puzzle, Solution>, state: State, t: Translate): Work<Hint<Move> | undefined>
  /** Whether the move looks at the answers, as a crossword's check and reveal do. Results count it as a hint. */
  peeks?(move: Move): boolean
  /** For a kind that can reveal its answers: the places that a move gave away. */
  revealedBy?(puzzle: Puzzle, move: Move, after: State): readonly Place[]
  /** Whether so much was told, by such moves and by hints, that finishing the puzzle is not solving it. */
  isRevealed?(puzzle: Puzzle, told: ReadonlySet<Place>): boolean
  /** A short line for a log, and where on the board it happened. */
  describe(
    puzzle: Puzzle,
    move: Move,
    t: Translate,
  ): { readonly text: string; readonly places: readonly Place[] }
  /** The puzzle with the player's entries as givens, for the counter. */
  withEntries?(puzzle: Puzzle, state: State): Puzzle
}

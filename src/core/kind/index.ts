import type { z } from 'zod'
import type { Advisor } from './advisor'
import type { Assets } from './assets'
import type { Difficulty } from './difficulty'
import type { FileFormat } from './file-format'
import type { Candidate, Examination } from '../gates'
import type { Logic, Step } from './logic'
import type { Message } from '../messages'
import type { Play, Wording } from '../play'
import type { Problem } from '../messages/problem'
import type { QuotaTerms } from './quota'
import type { Random } from '../generation/random'
import type { Catalog, Locale } from '../messages/translator'
import type { ReportProgress, Work } from '../work'

export interface AnyPuzzle {
  readonly kind: string
}

export interface AnyParams {
  /** When set, a puzzle of any other grade is rejected. */
  readonly difficulty?: Difficulty
}

/**
 * All that the shell knows of a kind of puzzle. The shell holds kinds with the default type arguments,
 * and hands a kind only values that the same kind made or that its schemas parsed.
 */
export interface Kind<
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Solution = unknown,
  Draft = unknown,
  Params extends AnyParams = AnyParams,
  S extends Step = Step,
> {
  /** Also the prefix of its message keys. `ID-name` names the kind and `ID-summary` says what it asks. */
  readonly id: string
  readonly catalog: Catalog
  readonly schemas: {
    readonly puzzle: z.ZodType<Puzzle>
    readonly solution: z.ZodType<Solution>
    /** What a project stores. It accepts broken work in progress. */
    readonly draft: z.ZodType<Draft>
    /** Fills in every default, so `{}` parses, and parsing its own output changes nothing. */
    readonly params: z.ZodType<Params>
  }
  /** What the puzzle's schema cannot check. A puzzle with no error here is safe to hand to the engines. */
  validate(puzzle: Puzzle): Problem[]
  /** Runs in the window at every edit, so it must be quick and never search. */
  compile(draft: Draft): Compiled<Puzzle, Solution>
  /** The inverse of `compile`. */
  toDraft(candidate: Candidate<Puzzle, Solution>): Draft
  blankDraft(locale: Locale): Draft
  samples(locale: Locale): Sample<Draft>[]
  /** The title that it carries itself, as a crossword does. One in its project or bundle comes first. */
  titleOf?(source: Puzzle | Draft): string | undefined
  /** The first version of the stored formats that has all the rules that it uses. Without it, 1. */
  formatVersionOf?(source: Puzzle | Draft): number
  /** The part of a candidate that affects its analysis: no titles, labels or comments. */
  essence(candidate: Candidate<Puzzle, Solution>): unknown
  /**
   * The same for two puzzles that a reader would call one: transposed, renamed or reordered. Undefined if that
   * cannot be told without the solution.
   */
  fingerprint(candidate: Candidate<Puzzle, Solution>): string | undefined
  /** The gates. They trust nothing that the generator says. */
  examine(candidate: Candidate<Puzzle, Solution>, assets: Assets): Work<Examination<Solution>>
  /** Evidence names it. Raised whenever a change alters what the checks find of a puzzle that passed them. */
  readonly checksVersion: number
  /** The version that brought each gate which the first lacked. Earlier evidence never claimed to pass it. */
  readonly gatesSince?: Readonly<Partial<Record<string, number>>>
  readonly generator: PuzzleGenerator<Puzzle, Solution, Params>
  readonly quota: QuotaTerms<Puzzle, Solution, Params>
  readonly play?: Play<Puzzle, Solution>
  /** Worked out ahead for the web player, which is too small to carry themes. */
  wording?(puzzle: Puzzle): Wording
  readonly logic?: Logic<Puzzle, Solution, S>
  readonly advisor?: Advisor<Puzzle, Solution, Draft, S>
  /** The files of other programs that it reads and writes. */
  readonly files?: readonly FileFormat<Puzzle, Solution>[]
  /** Settles what such a file leaves unsaid, such as which rules its puzzle goes by. */
  adopt?(candidate: Candidate<Puzzle, Solution>, assets: Assets): Work<Candidate<Puzzle, Solution>>
  /** Engine work for this kind's own panels and commands, by name. */
  readonly tasks: Tasks
}

/** What menus and file dialogs know of a kind. The window would wait while its engines loaded. */
export type KindOutline<Puzzle extends AnyPuzzle = AnyPuzzle, Solution = unknown, Draft = unknown> = Pick<
  Kind<Puzzle, Solution, Draft>,
  'id' | 'catalog' | 'files' | 'formatVersionOf'
>

export interface Compiled<Puzzle = AnyPuzzle, Solution = unknown> {
  /** Absent if the draft is too broken to analyse. With errors beside it, it is the part that could be read. */
  readonly candidate?: Candidate<Puzzle, Solution>
  readonly problems: readonly Problem[]
}

export interface Sample<Draft = unknown> {
  readonly id: string
  readonly title: Message
  readonly summary: Message
  readonly draft: Draft
}

export interface PuzzleGenerator<Puzzle, Solution, Params> {
  /** Raised whenever a change alters what a seed yields. */
  readonly version: number
  /** How many proposals are tried for one puzzle before the setting is refused. */
  readonly attempts: number
  /** Why no puzzle can ever match these settings, if that is known without trying. */
  objection(params: Params): Message | undefined
  /** A few settings to offer after a refusal, nearest first. Each is tried before it is offered. */
  alternatives(params: Params): Params[]
  /** The settings in a few words, such as "Hard, 5×4". */
  describe(params: Params): Message
  /** Hashes of the themes and word lists that the result depends on. */
  sources(params: Params, assets: Assets): Record<string, string>
  /** One bounded attempt. It keeps clear of the answers in `avoid`, if the kind has `answersOf`. */
  propose(
    params: Params,
    random: Random,
    assets: Assets,
    avoid?: readonly string[],
  ): Work<Proposal<Puzzle, Solution>>
}

/** A stage is named by the message `stage-NAME`, and `stage-NAME-advice` says why it may reject so often. */
export type Proposal<Puzzle, Solution> =
  | { readonly type: 'proposed'; readonly puzzle: Puzzle; readonly solution: Solution }
  | { readonly type: 'rejected'; readonly stage: string }

export interface Task<Input = unknown, Output = unknown> {
  readonly input: z.ZodType<Input>
  run(input: Input, assets: Assets, report?: ReportProgress): Work<Output>
}

export type Tasks = Readonly<Record<string, Task>>

export function task<Input, Output>(
  input: z.ZodType<Input>,
  run: (input: Input, assets: Assets, report?: ReportProgress) => Work<Output>,
): Task<Input, Output> {
  return { input, run }
}

import type { KindCli } from '@/cli/kit/contract'
import type { AnyParams, AnyPuzzle, Kind, KindOutline } from '@/core/kind'
import type { Step } from '@/core/kind/logic'
import type { Playable } from '@/player/kit/playable'
import type { KindPrint } from '@/print/contract'
import type { KindEditor } from '@/studio/workbench/editor'

/**
 * All the parts of a kind, tied to the same types. No program loads a whole manifest: the build reads it, and takes
 * only the part that is asked for. So each part must be an imported name.
 */
export interface Manifest<
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Solution = unknown,
  Draft = unknown,
  Params extends AnyParams = AnyParams,
  S extends Step = Step,
> {
  readonly outline: KindOutline<Puzzle, Solution>
  readonly rules: Kind<Puzzle, Solution, Draft, Params, S>
  readonly cli: KindCli<Puzzle, Solution, Params, S>
  readonly editor: KindEditor<Puzzle, Solution>
  readonly board: Playable<Puzzle, Solution>
  readonly print: KindPrint<Puzzle, Solution>
}

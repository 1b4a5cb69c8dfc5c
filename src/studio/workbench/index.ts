import { inject, type ComputedRef, type InjectionKey, type Ref } from 'vue'
import type { Conflict } from '@/core/kind/advisor'
import type { AnyParams, AnyPuzzle, Compiled, Kind } from '@/core/kind'
import type { Count, Explanation, Step } from '@/core/kind/logic'
import type { Message } from '@/core/messages'
import type { Place } from '@/core/messages/problem'
import type { GateRun } from '@/core/gates/run'
import type { Attachment } from '@/documents/project'
import type { JobRunner } from '@/jobs/runner'
import type { Latest } from './latest'
import type { TableTaker } from './dropped-tables'

/** An analysis with the puzzle that it is of: while an edit is being answered, not yet the draft's puzzle. */
export interface Analysed<Puzzle, Result> {
  readonly puzzle: Puzzle
  readonly result: Result
}

/** What a kind's panels see of the studio, for the selected puzzle. */
export interface Workbench<
  Puzzle = AnyPuzzle,
  Solution = unknown,
  Draft = unknown,
  Params = AnyParams,
  E extends Explanation = Explanation,
> {
  readonly kind: string
  readonly draft: ComputedRef<Draft>
  /** One step of the undo history. Edits of one `gesture` in quick succession, such as typing, share a step. */
  edit(draft: Draft, gesture?: string): void
  /** The drafts of all the project's puzzles of this kind, for borrowing from. */
  readonly projectDrafts: ComputedRef<readonly Draft[]>
  readonly compiled: ComputedRef<Compiled<Puzzle, Solution>>

  readonly params: ComputedRef<Params>
  readonly seed: ComputedRef<string>
  /** A generated puzzle that nobody has edited follows its settings at once. */
  setParams(params: Params): void

  readonly count: Latest<Analysed<Puzzle, Count<Solution>>>
  readonly trace: Latest<Analysed<Puzzle, E>>
  /** For the verdict: the count and the trace as they arrive, before the panes get them, and a count to two. */
  readonly early: Pick<Workbench, 'count' | 'trace'> & { readonly glance: Workbench['count'] }
  /** Why there is no solution, once the counter has found none. */
  readonly conflict: Latest<Conflict | undefined>
  /** The gates, for a kind that has no count or trace. */
  readonly gateRun: Latest<GateRun>
  /** How many of the trace's steps are shown as taken. */
  readonly step: Ref<number>
  /** The user chose that step. Until then it is simply the end of the trace, and is not highlighted. */
  readonly scrubbed: ComputedRef<boolean>
  /** The place of the problem that the user last asked to see. */
  readonly revealed: Ref<Place | undefined>
  /** Opens an inspector tab, by the message key of its title. */
  showTab(title: string): void

  /** For answers to edits. */
  readonly analysisRunner: JobRunner
  /** For long work, which must not slow those answers. */
  readonly backgroundRunner: JobRunner
  /** For long work that can use a second core. It starts when it is first asked. */
  readonly spareRunner: JobRunner

  readonly attachments: ComputedRef<readonly Attachment[]>
  /** Keeps a text in the project, where runners can read it by the hash that this gives. */
  attach(name: string, text: string): Promise<string>
  chooseTextFile(type?: 'text' | 'json'): Promise<{ name: string; path: string; text: string } | undefined>
  /** Asks for a table or list, and gives it to `take`. */
  chooseTable(take: TableTaker): Promise<void>
  /** Asks where to save. Gives the file's name, if it was written. */
  saveJsonFile(suggestedName: string, text: string, standsInFor?: string): Promise<string | undefined>
  notify(text: Message, tone?: 'good' | 'bad'): void
}

export const WORKBENCH: InjectionKey<Workbench> = Symbol('workbench')

/** The workbench, with the types of the kind whose panel asks for it. */
export function useWorkbench<
  Puzzle extends AnyPuzzle,
  Solution,
  Draft,
  Params extends AnyParams,
  S extends Step,
  E extends Explanation<S> = Explanation<S>,
>(kind: Kind<Puzzle, Solution, Draft, Params, S>): Workbench<Puzzle, Solution, Draft, Params, E> {
  const workbench = inject(WORKBENCH)
  if (workbench?.kind !== kind.id) throw new Error(`No ${kind.id} puzzle is selected`)
  return workbench as Workbench<Puzzle, Solution, Draft, Params, E>
}

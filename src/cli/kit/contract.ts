import type { Command } from 'commander'
import type { Candidate } from '@/core/gates'
import type { AnyParams, AnyPuzzle } from '@/core/kind'
import type { Limit } from '@/core/limits'
import type { Explanation, Step } from '@/core/kind/logic'
import type { Message } from '@/core/messages'
import type { Proven } from '@/core/gates/run'
import type { Translate } from '@/core/messages/translator'
import type { JobRunner } from '@/jobs/runner'
import type { Allowance } from '@/node/file-guard'

/** 0: yes. 1: it ran, and the answer is no. 2: bad input or usage. */
export type ExitStatus = 0 | 1 | 2

/** What a command may do. Throwing an InputError prints its reason and exits with status 2. */
export interface Shell {
  readonly t: Translate
  /** Writes a line of the result to standard output. */
  print(line: string): void
  /** Writes a line of commentary to standard error. */
  note(line: string): void
  /** The worst status given is the one that the process exits with. */
  setStatus(status: ExitStatus): void
  /** Nothing that is read through the shell can then be replaced through it. `-` is standard input. */
  readBytes(file: string, limit?: Limit): Promise<Uint8Array>
  /** Reads a text file in any encoding that people save; `-` is standard input. */
  readText(file: string, limit?: Limit): Promise<string>
  /** As `readText`, but a sheet of a workbook is given as tab-separated lines. */
  readTable(file: string, options?: { limit?: Limit; sheet?: string }): Promise<string>
  /** As `readText`, but another program's puzzle file is given as a JSON record, and its losses are told. */
  readPuzzles(file: string): Promise<string>
  /** Makes a text readable by every runner, and gives the hash that names it. */
  attach(text: string): string
  /**
   * Runs `work` for each item on up to `jobs` runners, with a progress bar, and gives the results in order.
   * Where there are more jobs than items, each item gets up to `mostSpare` further runners.
   * Items that are added while the results are being read are worked on too.
   */
  inParallel<Item, Result>(
    items: readonly Item[],
    jobs: number,
    work: (item: Item, runner: JobRunner, spare: readonly JobRunner[]) => Promise<Result>,
    mostSpare?: number,
  ): AsyncGenerator<Result>
  /** Refuses now what writing would refuse later. Call it between reading the inputs and the long work. */
  checkOutputs(...files: readonly (string | undefined)[]): Promise<void>
  /** `-` is standard output. It refuses to replace a project or an input, unless that is allowed. */
  writeFile(file: string, content: string, allowance?: Allowance): Promise<void>
  /** Writes a bundle to a file, or to standard output without one. */
  writeBundle(entries: readonly (Proven & { readonly id: string })[], file?: string): Promise<void>
  /** Rewrites the bundle that was read as `text` with another puzzle at an index, if that passes every gate. */
  amendBundle(file: string, text: string, index: number, puzzle: AnyPuzzle): Promise<void>
}

/** A puzzle read from a file that is not JSON. */
export interface Imported extends Candidate<AnyPuzzle> {
  /** The parts of the file that were not understood. Any makes the exit status 1. */
  readonly unread?: readonly string[]
  /** For standard error. */
  readonly notes?: readonly Message[]
}

/** Reads a type of file that only one kind has. Throws an InputError for a bad one. */
export interface FileReader {
  /** In lower case, with the dot. */
  readonly extensions: readonly string[]
  read(input: { readonly file: string; text(): Promise<string> }): Promise<Imported>
}

/** A kind's part of the command line. */
export interface KindCli<
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Solution = unknown,
  Params extends AnyParams = AnyParams,
  S extends Step = Step,
> {
  /** Adds its own flags to `generate KIND`. The shell adds --difficulty, --seed, --count, --jobs and -o. */
  addGenerateOptions(command: Command, shell: Shell): void
  /** The settings that the parsed flags ask for, --difficulty apart. The kind's schema checks them. */
  generateParams(command: Command, shell: Shell): Partial<Params> | Promise<Partial<Params>>
  /** The flags that ask for these settings, for suggesting a command. */
  flagsFor(params: Params): string[]
  /** The puzzle for a terminal, solved if the solution is given. */
  draw(candidate: Candidate<Puzzle, Solution>, t: Translate): string
  /** Lines to close an explanation with, such as the answers to a riddle's questions. */
  conclude?(puzzle: Puzzle, explanation: Explanation<S>, t: Translate): string[]
  /** The files of its own that `convert` can read. */
  readonly readers?: readonly FileReader[]
  /** Adds commands that only this kind has. */
  addCommands?(program: Command, shell: Shell): void
}

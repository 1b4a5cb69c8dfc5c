import type { Command, Option } from 'commander'
import type { Translate } from '@/core/translator'
import type { Bundle } from '@/documents/read-bundle'
import type { ProcessShell } from '../shell'

export interface ExportJob {
  readonly bundle: Bundle
  /** Where it was read from. `-` is standard input. */
  readonly file: string
  /** The file or folder to write. */
  readonly output: string
  /** Its `opts()` hold the target's own flags. */
  readonly command: Command
  readonly shell: ProcessShell
}

/** One value of `export --to`. */
export interface ExportTarget {
  /** Its own flags. They are made at every start, so they import nothing heavy. Targets may share a flag. */
  options?(t: Translate): Option[]
  load(): Promise<{ run: (job: ExportJob) => Promise<void> }>
}

import type { Command } from 'commander'
import type { Shell } from '@/cli/kit/contract'
import { wholeNumber } from '@/cli/kit/flags'
import { InputError, message } from '@/core/messages'
import { callerFor } from '@/jobs/runner'
import { naming } from '@/node/files'
import type { CrosswordTasks } from '..'
import { MAX_SIZE } from '../engine/pattern'
import type { Prepared } from '../engine/tasks'
import { finish } from '@/core/work'
import { checkWordCount } from '../formats/word-list'
import type { WordSources } from '../rules/word-sources'

const REJECTED_SHOWN = 10

export interface WordFlags {
  readonly words?: string[]
  readonly withDefault?: boolean
  readonly block?: string[]
  readonly clues?: string[]
  readonly minScore?: number
  readonly maxShared?: number
}

export interface AttachedWords {
  readonly sources: WordSources
  /** The name of each file, by its hash. */
  readonly files: ReadonlyMap<string, string>
}

/** A parser for a flag that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

export function addWordFlags(command: Command, { t }: Shell): void {
  command
    .option('--words <FILE>', t('crossword-cli-words'), repeated)
    .option('--with-default', t('crossword-cli-with-default'))
    .option('--block <FILE>', t('crossword-cli-block'), repeated)
    .option('--min-score <N>', t('crossword-cli-min-score'), wholeNumber('--min-score', 0, 100))
    .option('--max-shared <N>', t('crossword-cli-max-shared'), wholeNumber('--max-shared', 2, MAX_SIZE))
}

export async function attachWords(flags: WordFlags, shell: Shell): Promise<AttachedWords> {
  const files = new Map<string, string>()
  async function attach(names: readonly string[] = []): Promise<string[]> {
    const hashes: string[] = []
    for (const name of names) {
      const text = await shell.readTable(name)
      await naming(name, () => finish(checkWordCount(text)))
      const hash = shell.attach(text)
      files.set(hash, name)
      hashes.push(hash)
    }
    return hashes
  }
  const sources = {
    useDefault: flags.withDefault ?? flags.words === undefined,
    lists: await attach(flags.words),
    blocked: await attach(flags.block),
    clueBanks: await attach(flags.clues),
    ...(flags.minScore !== undefined && { minScore: flags.minScore }),
  }
  return { sources, files }
}

/** Names the rows that could not be used. Throws an InputError if the lists hold no word at all. */
export function reportWords(
  { count, rejected, notes }: Prepared,
  { sources, files }: AttachedWords,
  shell: Shell,
): void {
  for (const { source, line, reason } of rejected.slice(0, REJECTED_SHOWN)) {
    shell.note(
      shell.t('crossword-cli-rejected', { file: files.get(source) ?? source, line: String(line), reason }),
    )
  }
  const more = rejected.length - REJECTED_SHOWN
  if (more > 0) shell.note(shell.t('crossword-cli-rejected-more', { count: more }))
  for (const { source, note } of notes.slice(0, REJECTED_SHOWN))
    shell.note(shell.t('place', { place: files.get(source) ?? source, detail: note }))
  if (notes.length > REJECTED_SHOWN) shell.note(shell.t('crossword-list-more-notes'))
  if (count > 0 || sources.minScore !== undefined || sources.blocked.length > 0) return
  const place = sources.lists.map((hash) => files.get(hash)).join(', ')
  throw new InputError(message('place', { place, detail: message('crossword-cli-no-words') }))
}

/** Reads users' files once ahead of a run, so that their faults are told before it. */
export async function checkWords(words: AttachedWords, shell: Shell): Promise<void> {
  if (words.files.size === 0) return
  const results = shell.inParallel([words.sources], 1, (sources, runner) =>
    callerFor<CrosswordTasks>(runner, 'crossword')('prepare', { words: sources }),
  )
  for await (const prepared of results) reportWords(prepared, words, shell)
}

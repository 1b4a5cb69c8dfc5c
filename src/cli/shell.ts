import { basename } from 'node:path'
import { hashText } from '@/core/hash'
import type { AnyPuzzle } from '@/core/kind'
import type { Limit } from '@/core/limits'
import type { Message } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import { finish, type ReportProgress, type Work } from '@/core/work'
import { bundlePieces, type BundleEntry, type BundleHeader } from '@/documents/bundle'
import { readPuzzleFile, sizeLimitOf } from '@/documents/puzzle-files'
import { readTableFile, sheetNote } from '@/documents/parsing/table-file'
import { decodeText } from '@/documents/parsing/text'
import { callerFor, type JobRunner } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { inOrder, type Series } from '@/jobs/in-order'
import { kinds } from '@/kinds'
import { FileGuard, type FolderFile, type Allowance, type OutputPath } from '@/node/file-guard'
import { naming } from '@/node/files'
import { startRunnerHere } from '@/node/workers'
import { amendedBundle } from '@/publish/verify/amend'
import type { ExitStatus, Shell } from './kit/contract'
import { startRunners } from './pool'
import { Progress } from './progress'

/** The shell of a real process. */
export class ProcessShell implements Shell {
  private readonly attachments = new Map<string, string>()
  private readonly files = new FileGuard()
  private progress: Progress | undefined

  constructor(readonly t: Translate) {}

  print(line: string): void {
    this.writeLine(process.stdout, line)
  }

  note(line: string): void {
    this.writeLine(process.stderr, line)
  }

  setStatus(status: ExitStatus): void {
    process.exitCode = Math.max(Number(process.exitCode ?? 0), status)
  }

  readBytes(file: string, limit?: Limit): Promise<Uint8Array> {
    return this.files.read(file, limit)
  }

  async readText(file: string, limit?: Limit): Promise<string> {
    const bytes = await this.readBytes(file, limit)
    return naming(file, () => decodeText(bytes))
  }

  async readTable(file: string, { limit, sheet }: { limit?: Limit; sheet?: string } = {}): Promise<string> {
    const bytes = await this.readBytes(file, limit)
    const table = await naming(file, () => readTableFile(bytes, sheet))
    const detail = sheet === undefined ? sheetNote(table) : undefined
    if (detail) this.note(this.t('place', { place: file, detail }))
    return table.text
  }

  async readPuzzles(file: string): Promise<string> {
    const bytes = await this.readBytes(file, sizeLimitOf(kinds, file))
    return naming(file, async () => {
      const imported = await readPuzzleFile(kinds, basename(file), bytes, (kind, candidate) =>
        callerFor<CommonTasks>(startRunnerHere().client, kind.id)('adopt', candidate),
      )
      if (!imported) return decodeText(bytes)
      this.warn(file, imported.losses)
      return JSON.stringify({ id: imported.record.id, ...imported.record.candidate })
    })
  }

  /** Tells what was not kept of a file. */
  warn(file: string, losses: readonly Message[]): void {
    for (const detail of losses) this.note(this.t('convert-warning', { file, detail }))
  }

  attach(text: string): string {
    const hash = hashText(text)
    this.attachments.set(hash, text)
    return hash
  }

  async *inParallel<Item, Result>(
    items: readonly Item[],
    jobs: number,
    work: (item: Item, runner: JobRunner, spare: readonly JobRunner[]) => Promise<Result>,
    mostSpare = 0,
  ): AsyncGenerator<Result> {
    const lanes = Math.min(jobs, items.length)
    const teamSize = Math.min(1 + mostSpare, Math.floor(jobs / lanes))
    const runners = startRunners(lanes * teamSize)
    const clients = runners.map(({ client }) => client)
    for (const client of clients) for (const [hash, text] of this.attachments) client.attach(hash, text)
    this.progress = new Progress(items.length, this.t)
    try {
      const teams = Array.from({ length: lanes }, (_, lane) =>
        clients.slice(lane * teamSize, (lane + 1) * teamSize),
      )
      const series: Series<JobRunner[], Result> = {
        horizon: () => items.length,
        run: (index, [runner, ...spare]) => work(items[index], runner, spare),
      }
      for await (const result of inOrder(teams, () => [series])) {
        const before = items.length
        yield result
        // An item that made way for another is no progress.
        if (items.length === before) this.progress.advance()
      }
    } finally {
      this.endProgress()
      for (const runner of runners) runner.stop()
    }
  }

  /** Goes through items in this thread, with a progress bar. */
  *tracking<Item>(items: readonly Item[]): Generator<Item> {
    this.progress = new Progress(items.length, this.t)
    try {
      for (const item of items) {
        yield item
        this.progress.advance()
      }
    } finally {
      this.endProgress()
    }
  }

  /** Runs work in this thread, with a progress bar for each of its stages. */
  withProgress<T>(start: (report: ReportProgress) => Work<T>): T {
    const report: ReportProgress = ({ done, total }) => {
      if (done > 0) this.progress?.advance()
      else {
        this.endProgress()
        this.progress = new Progress(total, this.t)
      }
    }
    try {
      return finish(start(report))
    } finally {
      this.endProgress()
    }
  }

  checkOutputs(...outputs: readonly (OutputPath | string | undefined)[]): Promise<void> {
    const paths = outputs.map((output = '-') => (typeof output === 'string' ? { path: output } : output))
    return this.files.check(paths.filter(({ path }) => path !== '-'))
  }

  /** `-` is standard output. */
  async writeFile(file: string, content: string | Uint8Array, allowance?: Allowance): Promise<void> {
    if (file === '-') process.stdout.write(content)
    else await this.files.write(file, content, allowance)
  }

  writeFolder(folder: string, files: readonly FolderFile[], remove?: readonly string[]): Promise<void> {
    return this.files.writeFolder(folder, files, remove)
  }

  writeBundle(
    entries: readonly BundleEntry[],
    file = '-',
    header?: BundleHeader,
    allowance?: Allowance,
  ): Promise<void> {
    // A long run can be more than one string may hold.
    const text = Buffer.concat(bundlePieces(kinds, entries, header).map((piece) => Buffer.from(piece)))
    return this.writeFile(file, text, allowance)
  }

  async amendBundle(file: string, text: string, index: number, puzzle: AnyPuzzle): Promise<void> {
    const { client } = startRunnerHere()
    const { header, entries } = await amendedBundle(kinds, text, { index, puzzle }, (kind, claimed) =>
      callerFor<CommonTasks>(client, kind.id)('verify', claimed),
    )
    await this.writeBundle(entries, file, header, { standsInFor: file })
  }

  private endProgress(): void {
    this.progress?.hide()
    this.progress = undefined
  }

  private writeLine(stream: NodeJS.WriteStream, line: string): void {
    if (stream.isTTY) this.progress?.hide()
    // A puzzle's names must not be able to send commands to the terminal.
    stream.write(`${line.replace(/[^\P{Cc}\n\t]/gu, escaped)}\n`)
  }
}

function escaped(control: string): string {
  return `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`
}

import { availableParallelism } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { InputError, reasonOf } from '@/core/messages'
import { readBatchReport, type BatchReport } from '@/documents/batch-report'
import { kindNamed } from '@/documents/kind-lookup'
import { readPlan } from '@/documents/plan'
import { quotasOf } from '../quotas'
import type { StoredEntry } from '@/documents/read-bundle'
import type { BatchOrder, BatchRow, FromBatch, ToBatch } from '../protocol'
import { kinds } from '@/kinds'
import { naming, readTextFile } from '@/node/files'
import type { StartedRunner } from '@/node/workers'
import { Controls } from '../controls'
import { readBundleFile } from './inputs'
import { isOtherRun } from './journal'
import { linesOf, textAt, type Spot } from './lines'
import { Output } from './output'
import { runBatch } from './run'
import { entryFrom } from './volumes'

const ROWS_PER_MESSAGE = 2000
/** A report may be large, so it goes with one progress message in so many. */
const TICKS_PER_REPORT = 5

/** Carries out one order of the studio's, and then answers its questions about the rows. */
export class BatchServer {
  /** Settles when the order has ended, in whatever way. */
  readonly over: Promise<void>
  private readonly controls = new Controls()
  /** A run's entries stay on the disk. Those of a bundle under review had to be read whole anyway. */
  private places: (Spot | StoredEntry)[] = []
  private unsent: BatchRow[] = []

  constructor(
    private readonly order: BatchOrder,
    private readonly send: (reply: FromBatch) => void,
    private readonly startRunner: () => StartedRunner,
  ) {
    this.over = (order.type === 'run' ? this.run(order) : this.review(order.path)).catch((error: unknown) => {
      const reason = reasonOf(error)
      this.sendRows()
      send({ type: 'failed', reason, mayRestart: isOtherRun(reason) })
    })
  }

  async receive(request: ToBatch): Promise<void> {
    if (request.type === 'set') {
      this.controls.set(request.state)
      return
    }
    const { type, index } = request
    try {
      this.send(
        type === 'entry' ? { type, index, entry: await this.entryAt(index) } : await this.volumeAt(index),
      )
    } catch (error) {
      this.send({ type: 'warning', text: reasonOf(error) })
    }
  }

  private async run(order: Extract<BatchOrder, { type: 'run' }>): Promise<void> {
    const plan = readPlan(kinds, order.plan)
    const quotas = quotasOf(kinds, plan, order.attachments)
    let ticks = 0
    const { finished, report, output } = await runBatch(
      { ...order, plan, quotas, jobs: availableParallelism(), startRunner: this.startRunner },
      {
        accepted: ({ text, spot }) => this.addRow(entryFrom(text), spot),
        warn: (text) => this.send({ type: 'warning', text }),
        progress: (progress, reportSoFar) => {
          this.sendRows()
          this.send({
            type: 'progress',
            progress,
            report: ticks++ % TICKS_PER_REPORT === 0 ? reportSoFar() : undefined,
          })
        },
      },
      this.controls,
    )
    if (finished) this.places = await spotsIn(report, dirname(output.path))
    this.sendRows()
    this.send({ type: 'ended', finished, report })
  }

  private async review(path: string): Promise<void> {
    const { entries, contentHash } = await readBundleFile(path)
    for (const entry of entries) this.addRow(entry, entry)
    this.sendRows()
    this.send({ type: 'ended', finished: true, report: await reportBeside(path, contentHash) })
  }

  private addRow({ id, puzzle, evidence, fallback }: StoredEntry, place: Spot | StoredEntry): void {
    const { quota } = kindNamed(kinds, puzzle.kind)
    this.unsent.push({
      index: this.places.push(place) - 1,
      id,
      kind: puzzle.kind,
      ...quota.traitsOf(puzzle),
      sketch: quota.sketchOf(puzzle).join('\n'),
      level: evidence?.grade,
      score: evidence?.score,
      signals: evidence?.signals ?? {},
      isFallback: fallback !== undefined,
    })
    if (this.unsent.length === ROWS_PER_MESSAGE) this.sendRows()
  }

  private sendRows(): void {
    if (this.unsent.length > 0) this.send({ type: 'rows', rows: this.unsent })
    this.unsent = []
  }

  private async entryAt(index: number): Promise<StoredEntry> {
    const read = async (place = this.places[index]): Promise<StoredEntry> =>
      'puzzle' in place ? place : naming(place.path, async () => entryFrom(await textAt(place)))
    // When a run finishes, its entries move from the journal to the volumes.
    return read().catch(() => this.over.then(() => read()))
  }

  private async volumeAt(index: number): Promise<FromBatch> {
    await this.over
    const place = this.places[index]
    const path =
      this.order.type === 'review' ? this.order.path : 'path' in place ? place.path : this.order.output
    return { type: 'volume', name: basename(path), path, text: await readTextFile(path) }
  }
}

/** A volume has its head on the first line, and then an entry to a line. */
async function spotsIn({ volumes }: BatchReport, folder: string): Promise<Spot[]> {
  const spots: Spot[] = []
  for (const { file, puzzles } of volumes) {
    const path = join(folder, file)
    let line = 0
    for await (const { bytes, start } of linesOf(path)) {
      if (line > 0 && line <= puzzles) spots.push({ path, start, length: bytes.lastIndexOf('}') + 1 })
      line++
    }
  }
  return spots
}

/** The report of the run that wrote this very bundle. A bundle is as good for review without one. */
async function reportBeside(path: string, contentHash?: string): Promise<BatchReport | undefined> {
  try {
    const report = readBatchReport(kinds, await readTextFile(Output.reportFor(path)))
    return report.volumes.some((volume) => volume.contentHash === contentHash) ? report : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

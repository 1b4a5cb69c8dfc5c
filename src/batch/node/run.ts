import { once } from 'node:events'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { hashValue } from '@/core/hash'
import { InputError, reasonOf, type Message } from '@/core/messages'
import type { BatchReport } from '@/documents/batch-report'
import type { Plan } from '@/documents/plan'
import type { Attachment } from '@/documents/project'
import { seedOfDraw, type Quota } from '../quotas'
import { locatedAt } from '@/documents/parsing/shape'
import { AssetStore } from '@/jobs/asset-store'
import type { BatchProgress } from '../protocol'
import type { BatchTasks, Drawn } from '../tasks'
import { callerFor, type JobRunner } from '@/jobs/runner'
import { freshSeed } from '@/jobs/fresh-seed'
import { inOrder, type Series } from '@/jobs/in-order'
import { FileGuard } from '@/node/file-guard'
import { naming } from '@/node/files'
import { readResource } from '@/node/resources'
import type { StartedRunner } from '@/node/workers'
import { lockFolder, type FolderLock } from './lock'
import { Controls } from '../controls'
import { finishRun } from './finish'
import { readEarlier, readReserve, type Earlier, type Reserve } from './inputs'
import { Journal, type Identity, type Kept } from './journal'
import { Ledger, type Stream } from '../ledger'
import { Output } from './output'
import { Pace } from '../pace'
import { reportOf } from '../report'
import { VolumeSplit } from './volumes'

const PROGRESS_MS = 200
const DRAWS_PER_ENGINE = 4
/** The oldest release whose unfinished runs can be continued. Raise it if their entries would no longer verify. */
const RESUMABLE_SINCE = '0.1.0'

export interface BatchJob {
  readonly plan: Plan
  readonly quotas: readonly Quota[]
  readonly attachments: readonly Attachment[]
  readonly output: string
  /** Earlier bundles, whose puzzles must not come again. */
  readonly against: readonly string[]
  readonly fallback?: string
  /** The other files that the job came from. The output may replace none of them. */
  readonly sources?: readonly string[]
  /** Discards an unfinished run instead of resuming it. */
  readonly restart: boolean
  readonly jobs: number
  readonly startRunner: () => StartedRunner
}

export interface BatchListener {
  /** For each puzzle of the bundle in turn, those of an interrupted run first. */
  accepted?(kept: Kept): void
  progress?(progress: BatchProgress, report: () => BatchReport): void
  resumed?(puzzles: number): void
  warn?(warning: Message): void
}

export interface BatchEnd {
  /** Otherwise it was cancelled, and can be resumed. */
  readonly finished: boolean
  readonly report: BatchReport
  readonly output: Output
}

/** Runs a plan, or resumes it. Throws an InputError for bad input, a failed write or an output that is in use. */
export async function runBatch(
  job: BatchJob,
  listener: BatchListener = {},
  controls = new Controls(),
): Promise<BatchEnd> {
  // Left alone, V8 lets each heap fill with garbage to four times what is in use, so a long run would swell.
  setFlagsFromString('--heap-growing-percent=30')
  const guard = new FileGuard([...job.against, job.fallback ?? [], ...(job.sources ?? [])].flat())
  const output = await naming(job.output, () => Output.at(job.output))
  await output.check(guard)
  const earlier = await readEarlier(job.against)
  for (const warning of earlier.warnings) listener.warn?.(warning)
  const reserve = await readReserve(job.fallback)
  return naming(job.output, async () => {
    const lock = await lockFolder(output.workFolder)
    let journal: Journal | undefined
    try {
      journal = new Journal(join(output.workFolder, 'journal'))
      const begunWith = job.restart ? undefined : await journal.seed()
      const seed = job.plan.seed ?? begunWith ?? freshSeed()
      const run = new Run(job, seed, earlier, reserve, listener, controls)
      if (begunWith === undefined) journal.begin(run.identity, seed)
      else await run.resume(journal)
      return await run.into(output, guard, journal, lock)
    } finally {
      journal?.close()
      await lock.release()
    }
  })
}

class Run {
  readonly identity: Identity
  private readonly ledger: Ledger
  private readonly split: VolumeSplit

  constructor(
    private readonly job: BatchJob,
    private readonly seed: string,
    earlier: Earlier,
    private readonly reserve: Reserve,
    private readonly listener: BatchListener,
    private readonly controls: Controls,
  ) {
    const { plan, quotas } = job
    this.identity = { ...identityOf(job, seed), against: earlier.hash, fallback: reserve.hash }
    this.split = new VolumeSplit(plan)
    this.ledger = new Ledger({
      seed,
      quotas,
      maxAnswerUses: plan.maxAnswerUses,
      earlier: earlier.prints,
      reservesFor: reserve.entriesFor,
    })
  }

  async resume(journal: Journal): Promise<void> {
    const { ledger } = this
    await journal.resume(this.identity, (result, kept) => ledger.record(result) && this.keep(kept))
    if (ledger.accepted > 0) this.listener.resumed?.(ledger.accepted)
  }

  async into(output: Output, guard: FileGuard, journal: Journal, lock: FolderLock): Promise<BatchEnd> {
    const { ledger, split } = this
    await this.make(journal, lock)
    if (ledger.streams.length > 0) return { finished: false, report: reportOf(ledger, []), output }
    this.tell('writing')
    // A project may have been saved under one of these names during a long run.
    await output.check(guard, split.counts.length)
    const report = await finishRun({
      output,
      lock,
      journal,
      split,
      report: (volumes) => reportOf(ledger, volumes),
    })
    return { finished: true, report, output }
  }

  private async make(journal: Journal, lock: FolderLock): Promise<void> {
    const { job, ledger, controls } = this
    const runners = Array.from({ length: Math.min(job.jobs, ledger.remaining) }, job.startRunner)
    const clients = runners.map(({ client }) => client)
    for (const client of clients) for (const { hash, text } of job.attachments) client.attach(hash, text)

    const pace = new Pace(performance.now(), ledger.accepted)
    const ticker = setInterval(() => {
      pace.read(performance.now(), ledger.accepted, controls.state === 'running')
      this.tell(controls.state === 'paused' ? 'paused' : 'making', pace.secondsFor(ledger.remaining))
    }, PROGRESS_MS)
    try {
      while (ledger.streams.length > 0 && controls.state !== 'cancelled') {
        const signal = controls.untilChange
        if (controls.state === 'paused') await once(signal, 'abort')
        else {
          for await (const drawn of this.draws(clients, signal)) {
            lock.check()
            const isAccepted = ledger.record(drawn)
            const kept = journal.append(drawn, (isAccepted && drawn.made?.text) || '')
            if (isAccepted) this.keep(kept)
          }
        }
      }
    } finally {
      clearInterval(ticker)
      for (const runner of runners) runner.stop()
    }
  }

  /** The draws that the ledger wants, in its order, from where it stands. */
  private draws(runners: readonly JobRunner[], signal: AbortSignal): AsyncGenerator<Drawn> {
    const { ledger } = this
    const known = new Map<Stream, Series<JobRunner, Drawn>>()
    const seriesOf = (stream: Stream): Series<JobRunner, Drawn> => {
      const series = known.get(stream) ?? {
        first: stream.drawn,
        horizon: () => ledger.horizon(stream, runners.length),
        run: (index, runner, unwanted) => this.draw(runner, stream, index, unwanted),
      }
      known.set(stream, series)
      return series
    }
    function* unfinished(): Generator<Series<JobRunner, Drawn>> {
      for (const stream of ledger.streams) yield seriesOf(stream)
    }
    return inOrder(runners, unfinished, { jobsPerWorker: DRAWS_PER_ENGINE, signal })
  }

  private async draw(runner: JobRunner, stream: Stream, index: number, signal: AbortSignal): Promise<Drawn> {
    const { quota, reserves } = stream
    const { kind, params } = quota
    const call = callerFor<BatchTasks>(runner, kind.id)
    try {
      return await (reserves
        ? call(
            'borrow',
            { entry: reserves[index], level: params.difficulty, source: this.reserve.source },
            signal,
          )
        : call(
            'draw',
            { params, seed: seedOfDraw(this.seed, quota, index), avoid: this.ledger.avoidFor(stream) },
            signal,
          ))
    } catch (error) {
      throw new InputError(locatedAt(['quotas', quota.line], reasonOf(error)))
    }
  }

  private keep(kept: Kept): void {
    this.split.add(kept.spot.length)
    this.listener.accepted?.(kept)
  }

  private tell(phase: BatchProgress['phase'], secondsLeft?: number): void {
    const { accepted, remaining } = this.ledger
    const progress = { phase, done: accepted, total: accepted + remaining, secondsLeft }
    this.listener.progress?.(progress, () => reportOf(this.ledger, []))
  }
}

/** A title or the size of a volume decides no puzzle, so it may change while a run is unfinished. */
function identityOf(
  { plan, quotas, attachments }: BatchJob,
  seed: string,
): Pick<Identity, 'plan' | 'generator'> {
  const assets = new AssetStore(readResource)
  for (const { hash, text } of attachments) assets.attach(hash, text)
  const asked = quotas.map(({ kind, params, count, theme, tag }) => [
    kind.id,
    params,
    count,
    theme,
    `${seed}-${tag}`,
  ])
  const generators = quotas.map(({ kind: { generator }, params }) => [
    generator.version,
    generator.objection(params) ?? generator.sources(params, assets),
  ])
  return { plan: hashValue([asked, plan.maxAnswerUses]), generator: hashValue([RESUMABLE_SINCE, generators]) }
}

import assert from 'node:assert/strict'
import { parseArgs } from 'node:util'
import { hashText } from '@/core/hash'
import { percentile } from '@/core/statistics'
import type { FromServer } from '@/jobs/protocol'
import { JobServer } from '@/jobs/server'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import { equip } from '@/node/serve'
import { boardJobs, crosswordJobs, printJobs, riddleJobs, type Job, type Jobs } from '../cancel/jobs'
import {
  chosenParts,
  cpuMs,
  peakMegabytes,
  ratioCell,
  report,
  SPREAD_HEADERS,
  spreadCells,
  type Suite,
} from '../measure'

const TARGET_MS = 50
const SLOWEST_SHOWN = 8
const PARTS: Readonly<Record<string, [title: string, jobs: Jobs]>> = {
  riddle: ['Riddles', riddleJobs],
  board: ['Math boards', boardJobs],
  crossword: ['Crosswords', crosswordJobs],
  print: ['Print', printJobs],
}

/** The runners' own scheduler, turned by hand. It hears a request only between two slices. */
class HandRunner {
  private readonly replies: FromServer[] = []
  private readonly slices: (() => void)[] = []
  readonly server = new JobServer(kinds, {
    readResource,
    send: (reply) => this.replies.push(reply),
    defer: (slice) => this.slices.push(slice),
  })

  attach(text: string): string {
    const hash = hashText(text)
    this.server.receive({ type: 'attach', hash, text })
    return hash
  }

  /** How long a cancellation would wait, for each millisecond of a job. One that outlasts `limitMs` is cancelled. */
  waitsOf(job: Job, limitMs: number): number[] {
    const waits: number[] = []
    this.server.receive({ type: 'run', id: 1, ...job })
    while (this.slices.length > 0 && waits.length < limitMs) {
      const [clock, cpu] = [performance.now(), cpuMs()]
      this.slices.pop()?.()
      // The clock also counts other programs, and the CPU time other threads.
      const ms = Math.min(performance.now() - clock, cpuMs() - cpu)
      for (let left = ms; left > 0; left--) waits.push(left)
    }
    const reply = this.replies.splice(0).at(-1)
    assert(reply?.type !== 'failed', `${job.task} failed on ${job.subject}: ${JSON.stringify(reply)}`)
    this.server.receive({ type: 'cancel', id: 1 })
    this.slices.pop()?.()
    assert.equal(this.slices.length + this.replies.length, 0, `${job.task} went on after it was cancelled`)
    return waits
  }
}

// Usage: npm run bench -- cancel [--part riddle|board|crossword|print] [--seconds FOR_EACH_JOB] [--all]
export const suite: Suite = async (args) => {
  const options = { seconds: { type: 'string' }, all: { type: 'boolean' } } as const
  const { values } = parseArgs({ args: [...args], options, strict: false })
  for (const [title, jobsOf] of chosenParts(PARTS, args)) {
    const runner = new HandRunner()
    await equip(runner.server, 'publish')
    const measured = jobsOf((text) => runner.attach(text)).map((job) => ({
      name: `${job.task}: ${job.subject}`,
      waits: runner.waitsOf(job, 1000 * Number(values.seconds ?? job.seconds ?? 0.5)),
    }))
    const slowest = measured.toSorted((a, b) => percentile(b.waits, 1) - percentile(a.waits, 1))
    const whole = { name: `All ${measured.length} jobs`, waits: measured.flatMap(({ waits }) => waits) }
    report(`${title}: ms from a cancellation, at any moment of a job, until the engine is free`, [
      ['job', 'ran for', ...SPREAD_HEADERS, `p99 against ${TARGET_MS}`],
      ...[whole, ...slowest.slice(0, values.all ? Infinity : SLOWEST_SHOWN)].map(({ name, waits }) => [
        name,
        String(waits.length),
        ...spreadCells(waits),
        ratioCell(percentile(waits, 0.99), TARGET_MS),
      ]),
    ])
  }
  console.log(`Peak memory: ${peakMegabytes()} MB`)
}

import { createHash } from 'node:crypto'
import { closeSync, constants, ftruncateSync, openSync, writeSync } from 'node:fs'
import { z } from 'zod'
import { InputError, message, type Message } from '@/core/messages'
import { refuseNewer } from '@/documents/versions'
import type { Result } from '../ledger'
import { linesOf, type Spot } from './lines'

const JOURNAL = { format: 'gridwright-batch-journal', formatVersion: 1 }
const SUM_LENGTH = 16
/** A journal that names no seed is from when a plan without one meant this. */
const FORMER_DEFAULT_SEED = '1'

/** Hashes of all that decides a run's puzzles, by the name of what a user could have changed. */
export type Identity = Readonly<Record<'plan' | 'generator' | 'against' | 'fallback', string>>

/** An accepted entry as a bundle stores it, and where the journal has it. */
export interface Kept {
  readonly text: string
  readonly spot: Spot
}

const resultSchema: z.ZodType<Result> = z.object({
  stages: z.array(z.string()),
  made: z.object({ prints: z.array(z.number()), answers: z.array(z.string()) }).optional(),
})

/**
 * The results of a run so far. A line is a checksum, some JSON, a tab, and the entry if one was accepted; the first
 * holds the run's identity and seed. Each checksum covers the one before, and whatever follows a bad line is made again.
 */
export class Journal {
  private readonly file: number
  private size = 0
  private sum = ''

  constructor(readonly path: string) {
    this.file = openSync(path, constants.O_RDWR | constants.O_CREAT)
  }

  /** The seed of the run that is recorded here, if it has any result. */
  async seed(): Promise<string | undefined> {
    let header: { seed: string } | undefined
    for await (const { json } of soundLines(this.path)) {
      if (header) return header.seed
      header = z.object({ seed: z.string().catch(FORMER_DEFAULT_SEED) }).parse(JSON.parse(json))
    }
    return undefined
  }

  /** Hands over every sound result, and leaves the journal ready for the next. Throws if it is another run's. */
  async resume(identity: Identity, replay: (result: Result, kept: Kept) => void): Promise<void> {
    let isHeader = true
    for await (const { json, kept, sum } of soundLines(this.path)) {
      if (isHeader) refuseChanged(z.looseObject({}).parse(JSON.parse(json)), identity)
      else replay(resultSchema.parse(JSON.parse(json)), kept)
      isHeader = false
      this.size = kept.spot.start + kept.spot.length + 1
      this.sum = sum
    }
    ftruncateSync(this.file, this.size)
  }

  begin(identity: Identity, seed: string): void {
    ftruncateSync(this.file, 0)
    this.write({ ...JOURNAL, ...identity, seed }, '')
  }

  append({ stages, made }: Result, text: string): Kept {
    return this.write({ stages, made: made && { prints: made.prints, answers: made.answers } }, text)
  }

  /** The accepted entries, in order. */
  async *entries(): AsyncGenerator<string> {
    for await (const { kept } of soundLines(this.path)) if (kept.text !== '') yield kept.text
  }

  close(): void {
    closeSync(this.file)
  }

  private write(fields: object, text: string): Kept {
    const body = `${JSON.stringify(fields)}\t${text}`
    this.sum = checksum(this.sum, body)
    const line = Buffer.from(`${this.sum}${body}\n`)
    for (let done = 0; done < line.length;) {
      done += writeSync(this.file, line, done, line.length - done, this.size + done)
    }
    this.size += line.length
    const length = Buffer.byteLength(text)
    return { text, spot: { path: this.path, start: this.size - 1 - length, length } }
  }
}

function checksum(before: string, body: string | Buffer): string {
  return createHash('sha256').update(before).update(body).digest('hex').slice(0, SUM_LENGTH)
}

async function* soundLines(path: string): AsyncGenerator<{ json: string; kept: Kept; sum: string }> {
  let sum = ''
  for await (const { bytes, start } of linesOf(path)) {
    sum = checksum(sum, bytes.subarray(SUM_LENGTH))
    if (bytes.toString('latin1', 0, SUM_LENGTH) !== sum) return
    const from = bytes.indexOf('\t') + 1
    const spot = { path, start: start + from, length: bytes.length - from }
    yield {
      json: bytes.toString('utf8', SUM_LENGTH, from),
      kept: { text: bytes.toString('utf8', from), spot },
      sum,
    }
  }
}

function refuseChanged(header: Record<string, unknown>, identity: Identity): void {
  refuseNewer(header, JOURNAL.formatVersion)
  const changed = Object.entries(identity).find(([name, hash]) => header[name] !== hash)
  if (changed) throw new InputError(message('batch-changed', { what: changed[0] }))
}

/** Whether a run failed because its output holds the unfinished run of something else. */
export function isOtherRun({ key, args }: Message): boolean {
  return key === 'batch-changed' || (typeof args?.detail === 'object' && isOtherRun(args.detail))
}

import { commonestStage } from '@/core/generation'
import { message, type Message } from '@/core/messages'
import type { QuotaReport, RejectedAttempt } from '@/documents/batch-report'
import type { StoredEntry } from '@/documents/read-bundle'
import { seedOfDraw, type Quota } from './quotas'
import { UNVERIFIED, type Made } from './tasks'
import { AnswerLimit } from './answer-limit'

/** So many attempts in a row that give nothing end a quota. */
const PATIENCE = 400
const EXAMPLES_KEPT = 20

/** What a draw came to, without the puzzle itself. */
export interface Result {
  readonly stages: readonly string[]
  readonly made?: Omit<Made, 'text'>
}

/** A numbered series of draws for one quota: from its generator, or from the fallback. */
export interface Stream {
  readonly quota: Quota
  readonly tally: Tally
  /** The fallback's puzzles that may suit. */
  readonly reserves?: readonly StoredEntry[]
  /** How many draws have been recorded. */
  drawn: number
}

export interface Tally extends Pick<QuotaReport, 'generated' | 'fromFallback' | 'rejections' | 'unverified'> {
  reason?: Message
}

export interface Rules {
  readonly seed: string
  readonly quotas: readonly Quota[]
  readonly maxAnswerUses?: number
  /** The prints of earlier bundles, each with whether this run has met it yet. */
  readonly earlier?: Map<number, boolean>
  readonly reservesFor?: (quota: Quota) => readonly StoredEntry[]
}

/**
 * Decides what a run accepts. It is given each draw's result strictly in turn and knows no clock or worker,
 * so the same results, fresh or from the journal, lead to the same bundle.
 */
export class Ledger {
  readonly tallies: readonly Tally[]
  /** The streams that have not ended. The first is the one in hand. */
  readonly streams: Stream[]
  accepted = 0
  private readonly prints = new Set<number>()
  private readonly limit: AnswerLimit | undefined
  /** How many answers were used up when the round began. */
  private avoided = 0
  /** The stages of the attempts since the last puzzle was accepted. */
  private drought: string[] = []
  private drawsInVain = 0

  constructor(readonly rules: Rules) {
    this.limit = rules.maxAnswerUses === undefined ? undefined : new AnswerLimit(rules.maxAnswerUses)
    this.streams = rules.quotas.map((quota) => {
      const reason = quota.kind.generator.objection(quota.params)
      return {
        quota,
        drawn: 0,
        tally: { generated: 0, fromFallback: 0, rejections: {}, unverified: [], reason },
      }
    })
    this.tallies = this.streams.map(({ tally }) => tally)
    this.moveOn()
  }

  get usedUp(): readonly string[] {
    return this.limit?.usedUp ?? []
  }

  /** How many puzzles are still to come, if no more quotas fall short. */
  get remaining(): number {
    return this.streams.reduce((sum, stream) => sum + lacking(stream), 0)
  }

  /** How many of a stream's draws may be started. `probes` is how many to risk on settings that have given nothing yet. */
  horizon(stream: Stream, probes: number): number {
    const { drawn, tally, reserves } = stream
    const inHand = stream === this.streams[0]
    const likely = drawn + lacking(stream) + (inHand ? Math.min(this.drawsInVain, probes) : 0)
    if (reserves) return Math.min(likely, reserves.length)
    const round = this.roundLengthFor(stream)
    if (tally.reason || (round && !inHand)) return 0
    const roundEnd = round ? drawn - (drawn % round) + round : Infinity
    return Math.min(likely, roundEnd, tally.generated > 0 ? Infinity : drawn + probes)
  }

  /** The answers that the draws within a stream's horizon must do without. */
  avoidFor(stream: Stream): string[] {
    return this.roundLengthFor(stream) ? this.usedUp.slice(0, this.avoided) : []
  }

  /** Takes the result of the next draw of the stream in hand, and says whether its puzzle is accepted. */
  record({ stages, made }: Result): boolean {
    const [stream] = this.streams
    const { tally, reserves } = stream
    const novel = made !== undefined && this.meetsEarlier(made)
    const refusal = made && this.refusalOf(made)
    const accepted = made !== undefined && !refusal
    if (accepted) this.accept(made, stream)
    if (reserves) {
      if (stages.includes(UNVERIFIED)) tally.unverified.push(reserves[stream.drawn].id)
    } else {
      const rejected = refusal ? [...stages, refusal] : stages
      rejected.forEach((stage, attempt) => this.noteRejection(stream, stage, attempt))
      // An earlier bundle from the same seed is met one puzzle after another. That is no sign of running dry.
      if (!accepted && !novel) this.endure(stream, rejected)
    }
    this.drawsInVain = accepted ? 0 : this.drawsInVain + 1
    if (++stream.drawn % (this.roundLengthFor(stream) ?? 1) === 0) this.avoided = this.usedUp.length
    this.moveOn()
    return accepted
  }

  private roundLengthFor({ quota }: Stream): number | undefined {
    return quota.kind.quota.answersOf && this.limit?.roundLength
  }

  /** Whether this is the first meeting with a puzzle of an earlier bundle. */
  private meetsEarlier({ prints }: Omit<Made, 'text'>): boolean {
    const fresh = prints.filter((print) => this.rules.earlier?.get(print) === false)
    for (const print of fresh) this.rules.earlier?.set(print, true)
    return fresh.length > 0
  }

  private refusalOf({ prints, answers }: Omit<Made, 'text'>): string | undefined {
    if (prints.some((print) => this.rules.earlier?.has(print))) return 'earlier-bundle'
    if (prints.some((print) => this.prints.has(print))) return 'duplicate'
    return this.limit?.allows(answers) === false ? 'answer-limit' : undefined
  }

  private accept({ prints, answers }: Omit<Made, 'text'>, { tally, reserves }: Stream): void {
    for (const print of prints) this.prints.add(print)
    this.limit?.use(answers)
    tally[reserves ? 'fromFallback' : 'generated']++
    this.accepted++
    this.drought = []
  }

  private noteRejection(stream: Stream, stage: string, attempt: number): void {
    const rejections = (stream.tally.rejections[stage] ??= { count: 0, examples: [] })
    if (rejections.count++ >= EXAMPLES_KEPT) return
    const example: RejectedAttempt = {
      seed: seedOfDraw(this.rules.seed, stream.quota, stream.drawn),
      attempt,
    }
    rejections.examples.push(this.isSteered(stream) ? { ...example, avoided: this.avoided } : example)
  }

  private isSteered(stream: Stream): boolean {
    return this.roundLengthFor(stream) !== undefined && this.avoided > 0
  }

  private endure(stream: Stream, stages: readonly string[]): void {
    this.drought.push(...stages)
    const attempts = this.drought.length
    if (attempts < PATIENCE) return
    const commonest = commonestStage(this.drought)
    // Where answers are kept from the generator, that is the likeliest cause of its failures.
    const stage = this.isSteered(stream) && commonest !== 'duplicate' ? 'answer-limit' : commonest
    stream.tally.reason = message('plan-ran-dry', { attempts, advice: message(`stage-${stage}-advice`) })
  }

  /** Drops the streams that have ended. One that ended short gives way to the fallback. */
  private moveOn(): void {
    for (let stream = this.streams.at(0); stream && hasEnded(stream); stream = this.streams.at(0)) {
      const isShort = !stream.reserves && lacking(stream) > 0
      if (isShort)
        this.streams[0] = { ...stream, reserves: this.rules.reservesFor?.(stream.quota) ?? [], drawn: 0 }
      else this.streams.shift()
      this.drought = []
      this.drawsInVain = 0
      this.avoided = this.usedUp.length
    }
  }
}

function lacking({ quota, tally }: Stream): number {
  return quota.count - tally.generated - tally.fromFallback
}

function hasEnded(stream: Stream): boolean {
  const { reserves, drawn, tally } = stream
  return lacking(stream) === 0 || (reserves ? drawn === reserves.length : tally.reason !== undefined)
}

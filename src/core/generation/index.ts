import type { Assets } from '../kind/assets'
import { hashText, hashValue } from '../hash'
import type { AnyParams, AnyPuzzle, Kind, Proposal } from '../kind'
import { message, type Message } from '../messages'
import { runGates, type Proven } from '../gates/run'
import { Random } from './random'
import type { Work } from '../work'

/** Puzzle number `index` of the run with this seed. */
export interface Order {
  readonly params: AnyParams
  readonly seed: string
  readonly index: number
}

/** Everything that decides a generated puzzle. */
export interface Recipe extends Order {
  readonly kind: string
  readonly generatorVersion: number
  readonly sources: Readonly<Record<string, string>>
}

/** How many attempts each stage rejected. */
export type Rejections = Readonly<Record<string, number>>

export interface Generated extends Proven {
  readonly id: string
  readonly recipe: Recipe
}

export type Generation =
  | { readonly type: 'generated'; readonly entry: Generated; readonly rejections: Rejections }
  | {
      readonly type: 'refused'
      readonly reason: Message
      /** The nearest settings that did give a puzzle with this seed. */
      readonly nearest?: AnyParams
      readonly rejections: Rejections
    }

export function* generate(kind: Kind, order: Order, assets: Assets): Work<Generation> {
  const outcome = yield* attempt(kind, order, assets)
  if (outcome.type === 'generated') return outcome
  for (const params of kind.generator.alternatives(order.params)) {
    const other = yield* attempt(kind, { ...order, params }, assets)
    if (other.type === 'generated') return { ...outcome, nearest: params }
  }
  return outcome
}

function* attempt(kind: Kind, order: Order, assets: Assets): Work<Generation> {
  const objection = kind.generator.objection(order.params)
  if (objection) return { type: 'refused', reason: objection, rejections: {} }

  const { entry, stages } = yield* makeAttempts(kind, order, assets)
  const rejections = countStages(stages)
  return entry
    ? { type: 'generated', entry, rejections }
    : { type: 'refused', reason: exhaustion(stages), rejections }
}

export interface Attempts {
  /** Absent if the attempts ran out. */
  readonly entry?: Generated
  /** The stage that rejected each attempt, in turn. */
  readonly stages: readonly string[]
}

/** Tries until a puzzle passes every gate. The settings must be ones that the generator has no objection to. */
export function* makeAttempts(
  kind: Kind,
  order: Order,
  assets: Assets,
  avoid: readonly string[] = [],
): Work<Attempts> {
  const { generator } = kind
  const { params, seed, index } = order
  const stages: string[] = []
  while (stages.length < generator.attempts) {
    const proposal = yield* proposeAttempt(kind, order, stages.length, assets, avoid)
    const result = yield* prove(kind, params, proposal, assets)
    if (typeof result === 'string') {
      stages.push(result)
      yield 1
      continue
    }
    const avoided = avoid.length > 0 && { avoided: hashText(avoid.join('\n')) }
    const sources = { ...generator.sources(params, assets), ...avoided }
    const recipe = { kind: kind.id, params, seed, index, generatorVersion: generator.version, sources }
    const id = `${kind.id}-${hashValue(recipe).slice(0, 12)}`
    return { entry: { id, ...result, recipe }, stages }
  }
  return { stages }
}

/** What one attempt at an order proposes. Attempts count from 0. */
export function proposeAttempt(
  kind: Kind,
  { params, seed, index }: Order,
  round: number,
  assets: Assets,
  avoid: readonly string[],
): Work<Proposal<AnyPuzzle, unknown>> {
  return kind.generator.propose(params, new Random(seed, index, round), assets, avoid)
}

/** Gives the proven puzzle, or the name of the stage that rejected it. */
function* prove(
  kind: Kind,
  params: AnyParams,
  proposal: Proposal<AnyPuzzle, unknown>,
  assets: Assets,
): Work<Proven | string> {
  if (proposal.type === 'rejected') return proposal.stage
  const gateRun = yield* runGates(kind, proposal, assets)
  if (gateRun.type === 'withheld') return gateRun.gate.gate
  const { proven } = gateRun
  return params.difficulty && proven.evidence.grade !== params.difficulty ? 'grade' : proven
}

function countStages(stages: readonly string[]): Rejections {
  const rejections: Record<string, number> = {}
  for (const stage of stages) rejections[stage] = (rejections[stage] ?? 0) + 1
  return rejections
}

/** The stage that rejected the most of these attempts. */
export function commonestStage(stages: readonly string[]): string {
  return Object.entries(countStages(stages)).reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0]
}

function exhaustion(stages: readonly string[]): Message {
  const advice = message(`stage-${commonestStage(stages)}-advice`)
  return message('generation-exhausted', { attempts: stages.length, advice })
}

export function addRejections(a: Rejections, b: Rejections): Rejections {
  const sum = { ...a }
  for (const [stage, count] of Object.entries(b)) sum[stage] = (sum[stage] ?? 0) + count
  return sum
}

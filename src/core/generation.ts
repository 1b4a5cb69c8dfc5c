import type { Assets } from './assets'
import { hashValue } from './hash'
import type { AnyParams, Kind } from './kind'
import { message, type Message } from './message'
import { publish, type Proven } from './publish'
import { Random } from './random'
import type { Work } from './work'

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

function* attempt(kind: Kind, { params, seed, index }: Order, assets: Assets): Work<Generation> {
  const { generator } = kind
  const objection = generator.objection(params)
  if (objection) return { type: 'refused', reason: objection, rejections: {} }

  const rejections: Record<string, number> = {}
  for (let round = 0; round < generator.attempts; round++) {
    const result = yield* proposeAndProve(kind, params, new Random(seed, index, round), assets)
    if (typeof result === 'string') {
      rejections[result] = (rejections[result] ?? 0) + 1
      yield 1
      continue
    }
    const sources = generator.sources(params, assets)
    const recipe = { kind: kind.id, params, seed, index, generatorVersion: generator.version, sources }
    const id = `${kind.id}-${hashValue(recipe).slice(0, 12)}`
    return { type: 'generated', entry: { id, ...result, recipe }, rejections }
  }
  return { type: 'refused', reason: exhaustion(generator.attempts, rejections), rejections }
}

/** Gives the proven puzzle, or the name of the stage that rejected it. */
function* proposeAndProve(
  kind: Kind,
  params: AnyParams,
  random: Random,
  assets: Assets,
): Work<Proven | string> {
  const proposal = yield* kind.generator.propose(params, random, assets)
  if (proposal.type === 'rejected') return proposal.stage
  const publication = yield* publish(kind, proposal, assets)
  if (publication.type === 'withheld') return publication.gate.gate
  const { proven } = publication
  return params.difficulty && proven.evidence.grade !== params.difficulty ? 'grade' : proven
}

function exhaustion(attempts: number, rejections: Rejections): Message {
  const [stage] = Object.entries(rejections).reduce((most, entry) => (entry[1] > most[1] ? entry : most))
  return message('generation-exhausted', { attempts, advice: message(`stage-${stage}-advice`) })
}

export function addRejections(a: Rejections, b: Rejections): Rejections {
  const sum = { ...a }
  for (const [stage, count] of Object.entries(b)) sum[stage] = (sum[stage] ?? 0) + count
  return sum
}

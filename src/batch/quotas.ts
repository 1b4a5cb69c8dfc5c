import { hashValue } from '@/core/hash'
import type { AnyParams, Kind } from '@/core/kind'
import { InputError, message, type Message } from '@/core/messages'
import type { JsonPath } from '@/core/messages/problem'
import { sidesOf } from '@/core/kind/quota'
import { isObject } from '@/documents/parsing/json'
import { kindNamed } from '@/documents/kind-lookup'
import { MAX_PUZZLES, type Plan, type PlanLine } from '@/documents/plan'
import type { Attachment } from '@/documents/project'
import { locatedAt, parseShape, quote } from '@/documents/parsing/shape'

const MAX_QUOTAS = 2000
/** A setting that is the hash of an attached text is written as this and the file's name. */
export const FILE_PREFIX = 'file:'

/** So many puzzles with one set of settings. */
export interface Quota {
  /** The index of the plan's line that asks for it. */
  readonly line: number
  readonly kind: Kind
  readonly params: AnyParams
  readonly count: number
  /** The theme, if the plan names one. */
  readonly theme?: string
  /** Is part of the seed of each of its puzzles. No other quota affects it, so editing one leaves the rest as they were. */
  readonly tag: string
}

type Settings = Readonly<Record<string, unknown>>

/** Every quota that a plan stands for, in order. Throws an InputError that names the place of a bad setting. */
export function quotasOf(
  kinds: readonly Kind[],
  plan: Plan,
  attachments: readonly Attachment[] = [],
): Quota[] {
  const quotaCount = plan.lines.reduce((sum, line) => sum + combinationsIn(line), 0)
  if (quotaCount > MAX_QUOTAS) throw tooMany('plan-too-many-quotas', quotaCount, MAX_QUOTAS)
  if (puzzlesIn(plan) > MAX_PUZZLES) throw tooMany('plan-too-many-puzzles', puzzlesIn(plan), MAX_PUZZLES)

  const repeats = new Map<string, number>()
  return plan.lines.flatMap((line, index) => {
    const path = ['quotas', index]
    const kind = kindNamed(kinds, line.kind, [...path, 'kind'])
    return combinations(kind, line, path).map((choice): Quota => {
      const params = paramsFrom(kind, withHashes({ ...line.settings, ...choice }, attachments, path), path)
      const hash = hashValue([kind.id, params]).slice(0, 8)
      const earlier = repeats.get(hash) ?? 0
      repeats.set(hash, earlier + 1)
      const tag = earlier > 0 ? `${hash}.${earlier}` : hash
      const theme = line.themes.find((name) => name === choice.theme)
      return { line: index, kind, params, count: line.count, theme, tag }
    })
  })
}

/** The seed of a quota's draw, counting from 0. With the quota's settings it gives that puzzle anywhere. */
export function seedOfDraw(runSeed: string, { tag }: Quota, draw: number): string {
  return `${runSeed}-${tag}-${draw + 1}`
}

export function puzzlesIn({ lines }: Pick<Plan, 'lines'>): number {
  return lines.reduce((sum, line) => sum + line.count * combinationsIn(line), 0)
}

/** Such as "Zebra riddle, Hard, 5×4, Coral reef, Spanish". */
export function describeQuota(kind: Kind, params: AnyParams): Message {
  const { theme, locale } = kind.quota.askedBy(params)
  const parts = [
    kind.generator.describe(params),
    ...(theme && kind.quota.themes?.includes(theme) ? [message(`${kind.id}-theme-${theme}`)] : []),
    ...(locale ? [message(`plan-locale-${locale}`)] : []),
  ]
  return parts.reduce((first, second) => message('plan-and', { first, second }), message(`${kind.id}-name`))
}

function tooMany(key: string, count: number, limit: number): InputError {
  return new InputError(locatedAt(['quotas'], message(key, { count, limit })))
}

function combinationsIn({ sizes, levels, themes, locales }: PlanLine): number {
  return [sizes, levels, themes, locales].reduce((product, { length }) => product * Math.max(1, length), 1)
}

function combinations(kind: Kind, line: PlanLine, path: JsonPath): Settings[] {
  const lists: Settings[][] = [
    line.sizes.map((size) => sized(kind, size, line.settings, path)),
    line.levels.map((difficulty) => ({ difficulty })),
    line.themes.map((theme) => ({ theme })),
    line.locales.map((locale) => ({ locale })),
  ]
  return lists
    .filter(({ length }) => length > 0)
    .reduce((all, list) => all.flatMap((chosen) => list.map((choice) => ({ ...chosen, ...choice }))), [{}])
}

function sized(kind: Kind, size: string, settings: Settings, path: JsonPath): Settings {
  const sides = sidesOf(size)
  const fields = sides && kind.quota.sized(...sides)
  if (!fields || !kind.schemas.params.safeParse(fields).success) {
    const detail = message('plan-bad-size', { found: quote(size), sizes: message(`${kind.id}-plan-sizes`) })
    throw new InputError(locatedAt([...path, 'size'], detail))
  }
  const twice = Object.keys(fields).find((name) => name in settings)
  if (twice) throw new InputError(locatedAt([...path, twice], message('plan-size-twice')))
  return fields
}

function withHashes(value: unknown, attachments: readonly Attachment[], path: JsonPath): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withHashes(item, attachments, [...path, index]))
  if (isObject(value)) {
    const fields = Object.entries(value).map(([key, field]) => [
      key,
      withHashes(field, attachments, [...path, key]),
    ])
    return Object.fromEntries(fields)
  }
  if (typeof value !== 'string' || !value.startsWith(FILE_PREFIX)) return value
  const name = value.slice(FILE_PREFIX.length)
  const attachment = attachments.find((each) => each.name === name)
  if (!attachment) throw new InputError(locatedAt(path, message('plan-not-attached', { name })))
  return attachment.hash
}

function paramsFrom(kind: Kind, settings: unknown, path: JsonPath): AnyParams {
  const params = parseShape(kind.schemas.params, settings, path)
  const unknown = firstDropped(settings, params)
  if (!unknown) return params
  const detail = message('plan-unknown-setting', { kind: message(`${kind.id}-name`) })
  throw new InputError(locatedAt([...path, ...unknown], detail))
}

/** A schema drops the names that it does not know. In a plan they are most likely misspelt. */
function firstDropped(given: unknown, parsed: unknown): JsonPath | undefined {
  if (typeof given !== 'object' || typeof parsed !== 'object' || !given || !parsed) return undefined
  for (const [key, value] of Object.entries(given)) {
    const below = Object.hasOwn(parsed, key) ? firstDropped(value, Reflect.get(parsed, key)) : []
    if (below) return [Array.isArray(given) ? Number(key) : key, ...below]
  }
  return undefined
}

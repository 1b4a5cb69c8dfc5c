import { z } from 'zod'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import type { Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { JsonPath } from '@/core/messages/problem'
import { isObject, parseJson } from './parsing/json'
import { kindNamed } from './kind-lookup'
import { locatedAt, parseShape } from './parsing/shape'
import { upToDate } from './versions'

const PLAN_FORMAT = 'gridwright-plan'
const PLAN_VERSION = 1
export const MAX_PUZZLES = 1_000_000
/** The most that Gridwright reads from one file. */
export const MAX_VOLUME_MIB = 256
const LONGEST_LIST = 100

/** One item of a plan's `quotas`. It stands for a quota of `count` for each combination of its lists. */
export interface PlanLine {
  readonly kind: string
  readonly count: number
  /** An empty list leaves the choice to the generator. */
  readonly sizes: readonly string[]
  readonly levels: readonly Difficulty[]
  readonly themes: readonly string[]
  readonly locales: readonly string[]
  /** The generator's other settings. */
  readonly settings: Readonly<Record<string, unknown>>
}

export interface Plan {
  readonly title?: string
  readonly authors?: readonly string[]
  readonly version?: string
  /** Without one, each run draws its own. */
  readonly seed?: string
  readonly maxAnswerUses?: number
  readonly volume?: { readonly puzzles?: number; readonly mebibytes?: number }
  readonly lines: readonly PlanLine[]
}

const textOrNumber = z.union([z.string(), z.number()])

function oneOrMore<T>(item: z.ZodType<T>): z.ZodType<T | T[] | undefined> {
  return z.union([item, z.array(item).min(1).max(LONGEST_LIST)]).optional()
}

const lineFields = {
  count: z
    .int()
    .min(1)
    .max(MAX_PUZZLES)
    .describe('How many puzzles, for each combination of the lists here.'),
  size: oneOrMore(textOrNumber).describe('As on the command line: "5x4", or 7.'),
  level: oneOrMore(z.enum(DIFFICULTIES)),
  difficulty: oneOrMore(z.enum(DIFFICULTIES)).describe('Another name for `level`.'),
}

const planFields = {
  $schema: z.string().optional(),
  format: z.literal(PLAN_FORMAT).optional(),
  formatVersion: z.literal(PLAN_VERSION).optional(),
  title: z.string().optional(),
  authors: z.array(z.string()).optional(),
  version: textOrNumber.optional().describe("The publisher's name for this edition."),
  seed: textOrNumber
    .optional()
    .describe('The same seed gives the same puzzles. Without one, each run draws its own.'),
  maxAnswerUses: z
    .int()
    .min(1)
    .optional()
    .describe('The most crosswords of the run that may share an answer.'),
  volume: z
    .strictObject({
      puzzles: z.int().min(1).optional(),
      mebibytes: z.number().min(0.01).max(MAX_VOLUME_MIB).optional(),
    })
    .optional()
    .describe('The most that one bundle holds. A larger run is split into numbered volumes.'),
}

const planSchema = z.strictObject({ ...planFields, quotas: z.array(z.looseObject({})).min(1) })
const lineSchema = z.looseObject(lineFields)

/** The published JSON Schema. Each kind's settings come from the schema that checks them. */
export function planJsonSchema(kinds: readonly Kind[]): object {
  const lines = kinds.map((kind) => {
    const settings: Record<string, z.ZodType> =
      kind.schemas.params instanceof z.ZodObject ? kind.schemas.params.shape : {}
    const lists = listedSettings(kind).map((name): [string, z.ZodType] => [name, oneOrMore(settings[name])])
    return z.strictObject({
      kind: z.literal(kind.id),
      ...settings,
      ...Object.fromEntries(lists),
      ...lineFields,
    })
  })
  const schema = z.strictObject({ ...planFields, quotas: z.array(z.union(lines)).min(1) })
  return z.toJSONSchema(schema.meta({ title: 'Gridwright plan' }), { io: 'input' })
}

function listedSettings({ quota }: Kind): string[] {
  return [...(quota.themes ? ['theme'] : []), ...(quota.locales ? ['locale'] : [])]
}

/** Reads a plan's shape. `quotasOf` checks its settings. */
export function readPlan(kinds: readonly Kind[], text: string): Plan {
  if (text.trim() === '') throw new InputError(message('document-empty'))
  const document = parseJson(text)
  if (!isObject(document) || (document.format ?? PLAN_FORMAT) !== PLAN_FORMAT) {
    throw new InputError(message('plan-not-a-plan'))
  }
  const current = upToDate(document, PLAN_VERSION)
  const { $schema, format, formatVersion, version, seed, quotas, ...rest } = parseShape(planSchema, current)
  const lines = quotas.map((line, index) => readLine(kinds, line, ['quotas', index]))
  return { ...rest, version: version?.toString(), seed: seed?.toString(), lines }
}

function readLine(kinds: readonly Kind[], line: Record<string, unknown>, path: JsonPath): PlanLine {
  const kind = kindNamed(kinds, line.kind, [...path, 'kind'])
  const { kind: _, count, size, level, difficulty, ...others } = parseShape(lineSchema, line, path)
  if (level && difficulty) throw new InputError(locatedAt(path, message('plan-level-twice')))
  const listed = listedSettings(kind)
  const names = (name: string): string[] =>
    listed.includes(name)
      ? [parseShape(oneOrMore(z.string()), others[name], [...path, name]) ?? []].flat()
      : []
  return {
    kind: kind.id,
    count,
    sizes: [size ?? []].flat().map(String),
    levels: [level ?? difficulty ?? []].flat(),
    themes: names('theme'),
    locales: names('locale'),
    settings: Object.fromEntries(Object.entries(others).filter(([name]) => !listed.includes(name))),
  }
}

export function writePlan({ title, authors, version, seed, maxAnswerUses, volume, lines }: Plan): string {
  const list = (items: readonly string[]): string | readonly string[] | undefined =>
    items.length > 1 ? items : items.at(0)
  const quotas = lines.map(({ kind, count, sizes, levels, themes, locales, settings }) => ({
    kind,
    size: list(sizes.map((size) => size.replace('×', 'x'))),
    level: list(levels),
    theme: list(themes),
    locale: list(locales),
    ...settings,
    count,
  }))
  const fields = { title, authors, version, seed, maxAnswerUses, volume, quotas }
  return `${JSON.stringify({ format: PLAN_FORMAT, formatVersion: PLAN_VERSION, ...fields }, null, 2)}\n`
}

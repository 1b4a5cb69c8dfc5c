import { z } from 'zod'
import { LOCALES } from '@/core/translator'
import {
  MAX_CATEGORIES,
  MAX_POSITIONS,
  MIN_POSITIONS,
  type Clue,
  type Riddle,
  type RiddleSolution,
  type Statement,
} from './model'
import { ownThemeSchema } from './themes/schema'

/** An accent may be typed as one character in a category and as two in a clue. */
const name = z.string().normalize()
const entity = name.describe('An entity, as category:item')
const [a, b, c] = [entity, entity, entity]
const part: z.ZodType<Statement> = z.lazy(() => statementSchema)

const PAIRS = ['same', 'different', 'adjacent', 'not-adjacent', 'immediately-left', 'before'] as const
const pair = z.object({ type: z.enum(PAIRS), a, b })
const at = z.object({ type: z.enum(['at', 'not-at']), a, position: z.int() })
const distance = z.object({ type: z.literal('distance'), a, b, distance: z.int().min(0) })
const offset = z.object({ type: z.literal('offset'), a, b, offset: z.int() })
const between = z.object({ type: z.literal('between'), a, b, c })
const atEnd = z.object({ type: z.literal('at-end'), a })
const parity = z.object({ type: z.literal('parity'), a, parity: z.enum(['odd', 'even']) })
const group = z.object({ type: z.enum(['all', 'any', 'one']), of: z.array(part) })
const not = z.object({ type: z.literal('not'), clue: part })

const statementSchema = z.discriminatedUnion('type', [
  pair,
  at,
  distance,
  offset,
  between,
  atEnd,
  parity,
  group,
  not,
])

const notes = {
  id: z.string().optional(),
  text: z.string().optional(),
  confirmed: z.string().optional(),
  foothold: z.boolean().optional(),
}

// Not an intersection with `notes`, which would parse each clue twice and merge the results.
const clueSchema: z.ZodType<Clue> = z.discriminatedUnion('type', [
  pair.extend(notes),
  at.extend(notes),
  distance.extend(notes),
  offset.extend(notes),
  between.extend(notes),
  atEnd.extend(notes),
  parity.extend(notes),
  group.extend(notes),
  not.extend(notes),
])

const categorySchema = z.object({
  name,
  items: z.array(name),
  aliases: z.array(z.object({ item: name, names: z.array(name) })).optional(),
})

export const riddleSchema: z.ZodType<Riddle> = z.object({
  kind: z.literal('zebra'),
  positions: z.int().min(MIN_POSITIONS).max(MAX_POSITIONS),
  categories: z.array(categorySchema).min(1).max(MAX_CATEGORIES),
  axis: z.object({ name, labels: z.array(name) }).optional(),
  clues: z.array(clueSchema),
  questions: z.array(entity).optional(),
  theme: z.string().optional(),
  locale: z.enum(LOCALES).optional(),
  ownTheme: ownThemeSchema.optional(),
})

const itemsSchema = z.array(z.string())

function isSolution(value: unknown): value is RiddleSolution {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false
  return Object.values(value).every((items) => itemsSchema.safeParse(items).success)
}

function composed(solution: RiddleSolution): RiddleSolution {
  return Object.fromEntries(
    Object.entries(solution).map(([category, items]) => [
      category.normalize(),
      items.map((item) => item.normalize()),
    ]),
  )
}

// Not `z.record`, which would drop a category named `__proto__`.
export const solutionSchema: z.ZodType<RiddleSolution> = z
  .unknown()
  .refine(isSolution)
  .overwrite((solution) => (isSolution(solution) ? composed(solution) : solution))
  .meta({ type: 'object', additionalProperties: { type: 'array', items: { type: 'string' } } })

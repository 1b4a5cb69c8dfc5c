import { z } from 'zod'
import { groupBy } from '@/core/group-by'
import { LOCALES } from '@/core/messages/translator'
import {
  MAX_CATEGORIES,
  MAX_POSITIONS,
  MIN_POSITIONS,
  type Clue,
  type Riddle,
  type RiddleSolution,
  type Statement,
} from './model'
import { ATOM_TYPES, fieldsOf, isAtom, type Arguments } from './relation-table'
import { ownThemeSchema } from '../themes/schema'

/** An accent may be typed as one character in a category and as two in a clue. */
const name = z.string().normalize()
const entity = name.describe('An entity, as category:item')
const part: z.ZodType<Statement> = z.lazy(() => statementSchema)
const parts = z.array(part)

const ARGUMENTS: { readonly [Field in keyof Arguments]: z.ZodType<Arguments[Field]> } = {
  a: entity,
  b: entity,
  c: entity,
  position: z.int(),
  distance: z.int().min(0),
  offset: z.int(),
  parity: z.enum(['odd', 'even']),
}

/** Relations with the same fields share an object. Not an intersection with `notes`, which would parse twice. */
function statementsWith(notes: z.ZodRawShape): z.ZodType<Clue> {
  const atoms = [...groupBy(ATOM_TYPES, (type) => fieldsOf(type).join()).values()].map((types) => ({
    type: z.literal(types),
    ...Object.fromEntries(fieldsOf(types[0]).map((field) => [field, ARGUMENTS[field]])),
  }))
  const [first, ...rest] = [
    ...atoms,
    { type: z.literal(['all', 'any', 'one']), of: parts },
    { type: z.literal('not'), clue: part },
  ].map((shape) => z.object({ ...shape, ...notes }))
  const union: z.ZodType<{ type: string }> = z.discriminatedUnion('type', [first, ...rest])
  return union.refine((value): value is Clue => 'of' in value || 'clue' in value || isAtom(value))
}

const statementSchema = statementsWith({})
const clueSchema = statementsWith({
  id: z.string().optional(),
  text: z.string().optional(),
  confirmed: z.string().optional(),
  foothold: z.boolean().optional(),
})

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

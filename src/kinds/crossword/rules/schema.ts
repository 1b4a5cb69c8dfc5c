import { z } from 'zod'
import type { Cell } from '@/core/grid/cells'
import { LIMITS } from '@/core/limits'
import { BLOCK, MAX_REBUS, STYLES, TEXT_STYLES, WHITE, type Bar, type Crossword, type Grid } from './model'

export const MAX_SIDE = LIMITS.gridSide

const indexSchema = z
  .int()
  .min(0)
  .max(MAX_SIDE - 1)

export const cellSchema: z.ZodType<Cell> = z.tuple([indexSchema, indexSchema])

export const barSchema: z.ZodType<Bar> = z.object({
  row: indexSchema,
  column: indexSchema,
  side: z.enum(['right', 'bottom']),
})

function rowsOf(cell: z.ZodType<string>): z.ZodType<Grid> {
  return z.array(z.array(cell).min(1).max(MAX_SIDE)).min(1).max(MAX_SIDE)
}

export const gridSchema = rowsOf(z.string().normalize().min(1).max(MAX_REBUS))

export const creditFields = {
  title: z.string().optional(),
  author: z.string().optional(),
  copyright: z.string().optional(),
  notes: z.string().optional(),
}

const place = { row: indexSchema, column: indexSchema }
const cellTextsSchema = z.array(z.object({ ...place, text: z.string().min(1).max(MAX_REBUS) }))

export const featureFields = {
  omitted: z.array(cellSchema).optional(),
  shades: z.array(z.object({ ...place, color: z.string().regex(/^#[0-9a-fA-F]{6}$/) })).optional(),
  givens: cellTextsSchema.optional(),
  labels: cellTextsSchema.optional(),
  diagramless: z.boolean().optional(),
}

export const wordingFields = {
  text: z.string(),
  spans: z.array(z.object({ text: z.string(), styles: z.array(z.enum(TEXT_STYLES)).optional() })).optional(),
  enumeration: z.string().optional(),
}

const cluesSchema = z.array(
  z.object({
    number: z.int().min(1),
    ...wordingFields,
    label: z.string().optional(),
    cells: z.array(cellSchema).optional(),
    heading: z.string().optional(),
  }),
)

export const puzzleSchema: z.ZodType<Crossword> = z.object({
  kind: z.literal('crossword'),
  ...creditFields,
  style: z.enum(STYLES).optional(),
  grid: rowsOf(z.enum([WHITE, BLOCK])),
  clues: z.object({ across: cluesSchema, down: cluesSchema }),
  circles: z.array(cellSchema).optional(),
  bars: z.array(barSchema).optional(),
  ...featureFields,
})

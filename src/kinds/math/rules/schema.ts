import { z } from 'zod'
import { EVALUATIONS, type Grid, type MathPuzzle } from './model'

export const rangeSchema = z.object({ min: z.int(), max: z.int() })

export const gridSchema: z.ZodType<Grid> = z.array(z.array(z.string()))

export const puzzleSchema: z.ZodType<MathPuzzle> = z.object({
  kind: z.literal('math'),
  range: rangeSchema,
  evaluation: z.enum(EVALUATIONS).default('precedence'),
  bank: z.array(z.int()).optional(),
  grid: gridSchema,
})

import { z } from 'zod'
import { EVALUATIONS, type Grid, type MathPuzzle } from './model'
import { operatorSpelled } from './spellings'

export const rangeSchema = z.object({ min: z.int(), max: z.int() })

/** People type `x` or `×` for times, and word processors change the minus. */
const cellSchema = z
  .string()
  .overwrite((cell) => operatorSpelled(cell.trim()) ?? cell.trim().replace(/^[−–]/, '-'))

export const gridSchema: z.ZodType<Grid> = z.array(z.array(cellSchema))

export const puzzleSchema: z.ZodType<MathPuzzle> = z.object({
  kind: z.literal('math'),
  range: rangeSchema,
  evaluation: z.enum(EVALUATIONS).default('precedence'),
  bank: z.array(z.int()).optional(),
  grid: gridSchema,
})

import { z } from 'zod'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import type { Recipe } from '@/core/generation'

export const recipeSchema = z
  .object({
    kind: z.string(),
    params: z.looseObject({ difficulty: z.enum(DIFFICULTIES).optional() }),
    seed: z.string(),
    index: z.int().min(0),
    generatorVersion: z.int().min(1),
    sources: z.record(z.string(), z.string()),
  })
  .describe('Everything that decides a generated puzzle.') satisfies z.ZodType<Recipe>

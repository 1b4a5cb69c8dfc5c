import { z } from 'zod'
import { audit, type GameAudit, type Recording } from '@/core/play/audit'
import type { Recipe } from '@/core/generation'
import { task, type Kind, type Task } from '@/core/kind'
import { rebuild, type Rebuilt } from '@/core/generation/rebuild'
import { recipeSchema } from '@/documents/recipe'
import { outcomeSchema, playOf, storedGameSchema } from '@/documents/played/save'

export type PlayTasks = Readonly<{
  audit: Task<Recording, GameAudit>
  rebuild: Task<Recipe, Rebuilt>
}>

export function playTasks(kind: Kind): PlayTasks {
  const { puzzle, solution } = kind.schemas
  const recording: z.ZodType<Recording> = storedGameSchema.extend({
    puzzle,
    solution: solution.optional(),
    outcome: outcomeSchema.optional(),
  })
  return {
    audit: task(recording, (input, assets) => audit(kind, playOf(kind), input, assets)),
    rebuild: task<Recipe, Rebuilt>(recipeSchema, (input, assets) => rebuild(kind, input, assets)),
  }
}

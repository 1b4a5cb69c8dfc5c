import { z } from 'zod'
import { task } from '@/core/kind'
import { draftSchema } from '../rules/draft'
import { paramsSchema } from '../rules/params'
import { digAgain } from './dig-again'
import { digMap } from './dig-map'

export const tasks = {
  digMap: task(z.object({ draft: draftSchema }), ({ draft }) => digMap(draft)),
  digAgain: task(
    z.object({ draft: draftSchema, params: paramsSchema, seed: z.string() }),
    ({ draft, params, seed }) => digAgain(draft, params, seed),
  ),
}

export type MathTasks = typeof tasks

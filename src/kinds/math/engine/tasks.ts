import { z } from 'zod'
import { task } from '@/core/kind'
import { compile } from '../rules/compile'
import { draftSchema } from '../rules/draft'
import { paramsSchema } from '../rules/params'
import { digAgain } from './dig-again'
import { digMap } from './dig-map'
import { certainty } from './review/certain'
import { worthOf } from './review/worth'

export const tasks = {
  digMap: task(z.object({ draft: draftSchema }), ({ draft }) => digMap(draft)),
  worth: task(z.object({ draft: draftSchema }), ({ draft }) => worthOf(draft)),
  certain: task(z.object({ draft: draftSchema }), function* ({ draft }) {
    const { candidate } = compile(draft)
    return candidate && (yield* certainty(candidate.puzzle))
  }),
  digAgain: task(
    z.object({ draft: draftSchema, params: paramsSchema, seed: z.string() }),
    ({ draft, params, seed }) => digAgain(draft, params, seed),
  ),
}

export type MathTasks = typeof tasks

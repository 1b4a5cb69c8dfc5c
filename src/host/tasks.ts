import { z } from 'zod'
import { generate, type Generation, type Order } from '@/core/generation'
import type { Candidate } from '@/core/gates'
import { task, type AnyPuzzle, type Kind, type Task } from '@/core/kind'
import type { Count, Explanation, Logic } from '@/core/logic'
import { InputError, message } from '@/core/message'
import { publish, type Publication } from '@/core/publish'

/** The tasks that every kind has. A kind without a `Logic` refuses the last two. */
export type CommonTasks = Readonly<{
  generate: Task<Order, Generation>
  publish: Task<Candidate<AnyPuzzle>, Publication>
  count: Task<{ puzzle: AnyPuzzle; limit: number }, Count>
  explain: Task<{ puzzle: AnyPuzzle }, Explanation>
}>

export function commonTasks(kind: Kind): CommonTasks {
  const { puzzle, solution, params } = kind.schemas
  const order: z.ZodType<Order> = z.object({ params, seed: z.string(), index: z.int().min(0) })
  const candidate: z.ZodType<Candidate<AnyPuzzle>> = z.object({ puzzle, solution: solution.optional() })
  return {
    generate: task(order, (input, assets) => generate(kind, input, assets)),
    publish: task(candidate, (input, assets) => publish(kind, input, assets)),
    count: task(z.object({ puzzle, limit: z.int().min(1) }), (input) =>
      logicOf(kind).count(input.puzzle, input.limit),
    ),
    explain: task(z.object({ puzzle }), (input) => logicOf(kind).explain(input.puzzle)),
  }
}

export function logicOf(kind: Kind): Logic {
  if (kind.logic) return kind.logic
  throw new InputError(message('error-no-logic', { kind: message(`${kind.id}-name`) }))
}

import { z } from 'zod'
import type { Advisor, Conflict, Direction, Offer } from '@/core/kind/advisor'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { generate, type Generation, type Order } from '@/core/generation'
import type { Candidate } from '@/core/gates'
import { task, type AnyPuzzle, type Kind, type Task } from '@/core/kind'
import type { Count, Explanation, Logic } from '@/core/kind/logic'
import { InputError, message } from '@/core/messages'
import { runGates, type GateRun } from '@/core/gates/run'
import { claimedSchema, verifyEntry, type Claimed, type Verification } from '@/publish/verify/entry'
import { verifyRemade } from '@/publish/verify/recipe'
import { runTrial, type Trial } from './selftest'

/** The tasks that every kind has. A kind without a `Logic` and an `Advisor` refuses `count` and those after it. */
export type CommonTasks = Readonly<{
  generate: Task<Order, Generation>
  gates: Task<Candidate<AnyPuzzle>, GateRun>
  adopt: Task<Candidate<AnyPuzzle>, Candidate<AnyPuzzle>>
  verify: Task<Claimed, Verification>
  verifyRemade: Task<Claimed, Verification>
  selftest: Task<Order, Trial>
  count: Task<{ puzzle: AnyPuzzle; limit: number }, Count>
  explain: Task<{ puzzle: AnyPuzzle }, Explanation>
  conflict: Task<{ draft: unknown }, Conflict | undefined>
  repairs: Task<{ draft: unknown }, Offer[]>
  adjustments: Task<{ draft: unknown; direction: Direction }, Offer[]>
  reach: Task<{ draft: unknown; level: Difficulty }, Offer | undefined>
}>

export function commonTasks(kind: Kind): CommonTasks {
  const { puzzle, solution, draft, params } = kind.schemas
  const order: z.ZodType<Order> = z.object({ params, seed: z.string(), index: z.int().min(0) })
  const candidate: z.ZodType<Candidate<AnyPuzzle>> = z.object({ puzzle, solution: solution.optional() })
  return {
    generate: task(order, (input, assets) => generate(kind, input, assets)),
    gates: task(candidate, (input, assets) => runGates(kind, input, assets)),
    adopt: task(candidate, function* (input, assets) {
      return kind.adopt ? yield* kind.adopt(input, assets) : input
    }),
    verify: task(claimedSchema, (input, assets) => verifyEntry(kind, input, assets)),
    verifyRemade: task(claimedSchema, (input, assets) => verifyRemade(kind, input, assets)),
    selftest: task(order, (input, assets) => runTrial(kind, input, assets)),
    count: task(z.object({ puzzle, limit: z.int().min(1) }), (input) =>
      logicOf(kind).count(input.puzzle, input.limit),
    ),
    explain: task(z.object({ puzzle }), (input) => logicOf(kind).explain(input.puzzle)),
    conflict: task(z.object({ draft }), (input) => advisorOf(kind).conflict(input.draft)),
    repairs: task(z.object({ draft }), (input) => advisorOf(kind).repairs(input.draft)),
    adjustments: task(z.object({ draft, direction: z.enum(['harder', 'easier']) }), (input) =>
      advisorOf(kind).adjustments(input.draft, input.direction),
    ),
    reach: task(z.object({ draft, level: z.enum(DIFFICULTIES) }), (input) =>
      advisorOf(kind).reach(input.draft, input.level),
    ),
  }
}

export function logicOf(kind: Kind): Logic {
  return kind.logic ?? refuse(kind)
}

export function advisorOf(kind: Kind): Advisor {
  return kind.advisor ?? refuse(kind)
}

function refuse(kind: Kind): never {
  throw new InputError(message('error-no-logic', { kind: message(`${kind.id}-name`) }))
}

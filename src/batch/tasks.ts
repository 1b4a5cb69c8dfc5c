import { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { generate, makeAttempts, proposeAttempt, type Generation, type Order } from '@/core/generation'
import { hashText } from '@/core/hash'
import { task, type AnyParams, type AnyPuzzle, type Kind, type Proposal, type Task } from '@/core/kind'
import type { Work } from '@/core/work'
import { storedEntry, type BundleEntry } from '@/documents/bundle'
import type { StoredEntry } from '@/documents/read-bundle'
import { recipeSchema } from '@/documents/recipe'
import { verifyEntry } from '@/publish/verify/entry'

/** A puzzle that passed every gate, with all that a batch needs to accept it worked out ahead. */
export interface Made {
  /** The entry as a bundle stores it. */
  readonly text: string
  readonly prints: readonly number[]
  readonly answers: readonly string[]
}

export interface Drawn {
  /** The stage that rejected each attempt before it. */
  readonly stages: readonly string[]
  readonly made?: Made
}

interface DrawOrder {
  readonly params: AnyParams
  readonly seed: string
  readonly avoid: readonly string[]
}

interface Loan {
  readonly entry: Omit<StoredEntry, 'evidence'> & { readonly evidence?: unknown }
  readonly level?: Difficulty
  readonly source: string
}

export type BatchTasks = Readonly<{
  draw: Task<DrawOrder, Drawn>
  /** The `generate` task, with the prints that tell a duplicate. */
  generateWithPrints: Task<Order, Generation & { readonly prints: readonly number[] }>
  /** Verifies a puzzle of a fallback bundle, and marks it. */
  borrow: Task<Loan, Drawn>
  /** What one attempt of a draw proposed. */
  attempt: Task<DrawOrder & { attempt: number }, Proposal<AnyPuzzle, unknown>>
}>

/** The stage at which a fallback's puzzle is turned away because something about it is not true. */
export const UNVERIFIED = 'unverified'

export function batchTasks(kind: Kind): BatchTasks {
  const { params, puzzle } = kind.schemas
  const order = z.object({ params, seed: z.string(), avoid: z.array(z.string()) })
  const entry = z.object({
    id: z.string(),
    title: z.string().optional(),
    puzzle,
    solution: z.unknown().optional(),
    recipe: recipeSchema.optional(),
    evidence: z.unknown().optional(),
  })
  const loan: z.ZodType<Loan> = z.object({
    entry,
    level: z.enum(DIFFICULTIES).optional(),
    source: z.string(),
  })
  return {
    draw: task<DrawOrder, Drawn>(order, (input, assets) => draw(kind, input, assets)),
    generateWithPrints: task(
      z.object({ params, seed: z.string(), index: z.int().min(0) }),
      function* (input: Order, assets) {
        const generation = yield* generate(kind, input, assets)
        return {
          ...generation,
          prints: generation.type === 'generated' ? printsOf(kind, generation.entry) : [],
        }
      },
    ),
    borrow: task(loan, (input, assets) => borrow(kind, input, assets)),
    attempt: task<DrawOrder & { attempt: number }, Proposal<AnyPuzzle, unknown>>(
      order.extend({ attempt: z.int().min(0) }),
      (input, assets) => proposeAttempt(kind, { ...input, index: 0 }, input.attempt, assets, input.avoid),
    ),
  }
}

/**
 * 52 bits each of a puzzle's fingerprint and of its id: a number takes a fraction of the memory of a text.
 * Two different puzzles of 100,000 share one once in 200,000 runs, and then one is needlessly replaced.
 */
export function printsOf(kind: Kind, entry: Pick<StoredEntry, 'id' | 'puzzle' | 'solution'>): number[] {
  return [kind.fingerprint(entry) ?? [], hashText(entry.id)]
    .flat()
    .map((hash) => parseInt(hash.slice(0, 13), 16))
}

function* draw(kind: Kind, { params, seed, avoid }: DrawOrder, assets: Assets): Work<Drawn> {
  const { entry, stages } = yield* makeAttempts(kind, { params, seed, index: 0 }, assets, avoid)
  return { stages, made: entry && madeFrom(kind, entry) }
}

function* borrow(kind: Kind, { entry, level, source }: Loan, assets: Assets): Work<Drawn> {
  const { failures, proven } = yield* verifyEntry(kind, entry, assets)
  if (!proven || failures.length > 0 || entry.id === '') return { stages: [UNVERIFIED] }
  if (level && proven.evidence.grade !== level) return { stages: ['grade'] }
  return { stages: [], made: madeFrom(kind, { ...entry, ...proven, fallback: { source } }) }
}

function madeFrom(kind: Kind, entry: BundleEntry): Made {
  const answers = [...new Set(kind.quota.answersOf?.(entry))]
  return { text: JSON.stringify(storedEntry(entry)), prints: printsOf(kind, entry), answers }
}

import { z } from 'zod'
import { DIFFICULTIES } from '@/core/difficulty'
import type { Recipe } from '@/core/generation'
import type { Kind } from '@/core/kind'
import type { Proven } from '@/core/publish'
import { kindNamed } from './kind-lookup'
import { recipeSchema } from './recipe'
import { parseShape } from './shape'

export const BUNDLE_FORMAT = 'gridwright-bundle'
export const BUNDLE_VERSION = 1

export interface BundleEntry extends Proven {
  readonly id: string
  readonly title?: string
  /** Absent for a puzzle that a person wrote or changed. */
  readonly recipe?: Recipe
}

const authoredSchema = z
  .object({ authored: z.literal(true) })
  .describe('A person wrote or changed the puzzle, so no seed gives it.')

const evidenceSchema = z
  .object({
    puzzleHash: z
      .string()
      .regex(/^[0-9a-f]{64}$/)
      .describe('SHA-256 of the puzzle as JSON, with sorted keys and no white space.'),
    grade: z.enum(DIFFICULTIES),
    score: z.number().describe('Higher for harder.'),
    guessing: z.boolean().optional().describe('The deduction needs a what-if.'),
    signals: z.record(z.string(), z.number()),
    gates: z.array(z.object({ gate: z.string(), verdict: z.literal('pass') })),
  })
  .describe('What the gates found.')

const entrySchemas = new WeakMap<Kind, z.ZodType>()

function entrySchema(kind: Kind): z.ZodType {
  const schema =
    entrySchemas.get(kind) ??
    z.object({
      id: z.string().min(1),
      title: z.string().optional(),
      puzzle: kind.schemas.puzzle,
      solution: kind.schemas.solution,
      recipe: z.union([recipeSchema, authoredSchema]),
      evidence: evidenceSchema,
    })
  entrySchemas.set(kind, schema)
  return schema
}

/** The published JSON Schema. It is made from the same definitions that check every entry as it is written. */
export function bundleJsonSchema(kinds: readonly Kind[]): object {
  const schema = z.object({
    format: z.literal(BUNDLE_FORMAT),
    formatVersion: z.literal(BUNDLE_VERSION),
    puzzles: z.array(z.union(kinds.map(entrySchema))),
  })
  return z.toJSONSchema(schema.meta({ title: 'Gridwright bundle' }), { io: 'input' })
}

/** A bundle's text in pieces, one puzzle to a line. Throws if an entry does not match the schema. */
export function bundlePieces(kinds: readonly Kind[], entries: readonly BundleEntry[]): string[] {
  const lines = entries.map(({ id, title, puzzle, solution, recipe, evidence }, index) => {
    const stored = { id, title, puzzle, solution, recipe: recipe ?? { authored: true }, evidence }
    parseShape(entrySchema(kindNamed(kinds, puzzle.kind)), stored, ['puzzles', index])
    return `${JSON.stringify(stored)}${index < entries.length - 1 ? ',' : ''}\n`
  })
  return [`{"format":"${BUNDLE_FORMAT}","formatVersion":${BUNDLE_VERSION},"puzzles":[\n`, ...lines, ']}\n']
}

export function writeBundle(kinds: readonly Kind[], entries: readonly BundleEntry[]): string {
  return bundlePieces(kinds, entries).join('')
}

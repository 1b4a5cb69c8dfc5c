import { z } from 'zod'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import type { Recipe } from '@/core/generation'
import { ListHash } from '@/core/hash'
import type { AnyPuzzle, Kind } from '@/core/kind'
import type { Evidence } from '@/core/gates/run'
import { kindNamed } from './kind-lookup'
import { recipeSchema } from './recipe'
import { parseShape } from './parsing/shape'
import { unknownKeysOf, withUnknownKeys, type UnknownKeys } from './parsing/unknown-keys'
import { NEWEST_PUZZLE_FILE, PUZZLE_FILE_VERSIONS, upToDate, versionFor } from './versions'

export const BUNDLE_FORMAT = 'gridwright-bundle'

export interface BundleHeader {
  readonly title?: string
  readonly authors?: readonly string[]
  /** The publisher's name for this edition, such as `1.2`. */
  readonly version?: string
  /** What the bundle that it was read from held beside these. Writing a bundle puts it back. */
  readonly unknownKeys?: UnknownKeys
}

/** Marks a puzzle that was drawn from another bundle because its quota could not be met. */
interface Fallback {
  /** Names that bundle. */
  readonly source: string
}

export interface BundleEntry {
  readonly id: string
  readonly title?: string
  readonly puzzle: AnyPuzzle
  /** Absent when the answers are left out. */
  readonly solution?: unknown
  /** Absent for a puzzle that a person wrote or changed. */
  readonly recipe?: Recipe
  /** There is a recipe, but it was left out with the answers. */
  readonly recipeWithheld?: true
  readonly evidence: Evidence
  readonly fallback?: Fallback
  /** As a header's. */
  readonly unknownKeys?: UnknownKeys
}

/** A bundle whose entries have not been looked into. */
export interface Envelope {
  readonly header: BundleHeader
  /** As stored, if it is. Only verifying checks it. */
  readonly contentHash?: string
  readonly puzzles: readonly unknown[]
}

const hashSchema = z.string().regex(/^[0-9a-f]{64}$/)

export const headerSchema = z.object({
  title: z.string().optional(),
  authors: z.array(z.string()).optional(),
  version: z.string().optional().describe("The publisher's name for this edition."),
})

const authoredSchema = z
  .object({ authored: z.literal(true) })
  .describe('A person wrote or changed the puzzle, so no seed gives it.')

const withheldSchema = z
  .object({ withheld: z.literal(true) })
  .describe('The answers are left out, and with them the recipe, which would make them again.')

export const evidenceSchema = z
  .object({
    puzzleHash: hashSchema.describe('SHA-256 of the puzzle as JSON, with sorted keys and no white space.'),
    solutionHash: hashSchema.optional().describe("The same of a word crossword's solution."),
    checksVersion: z.int().min(1).optional().describe('Of the gates and the grading. Without it, 1.'),
    grade: z.enum(DIFFICULTIES),
    score: z.number().describe('Higher for harder.'),
    guessing: z.boolean().optional().describe('The deduction needs a what-if.'),
    signals: z.record(z.string(), z.number()),
    gates: z.array(z.object({ gate: z.string(), verdict: z.literal('pass') })),
  })
  .describe('What the gates found.')

export const fallbackSchema = z
  .object({ source: z.string() })
  .describe('The puzzle was drawn from this other bundle, because its quota could not be met.')

const envelopeSchema = z.object({
  formatVersion: z.literal(PUZZLE_FILE_VERSIONS),
  ...headerSchema.shape,
  puzzles: z.array(z.unknown()),
  contentHash: z.string().optional(),
})

export function openEnvelope(document: Record<string, unknown>): Envelope {
  const current = upToDate(document, NEWEST_PUZZLE_FILE)
  const { formatVersion, puzzles, contentHash, ...header } = parseShape(envelopeSchema, current)
  const unknownKeys = unknownKeysOf(current, {
    format: BUNDLE_FORMAT,
    formatVersion,
    contentHash,
    puzzles: document.puzzles,
    ...header,
  })
  return { header: unknownKeys ? { ...header, unknownKeys } : header, contentHash, puzzles }
}

const entrySchemas = new WeakMap<Kind, z.ZodType>()

function entrySchema(kind: Kind): z.ZodType {
  const schema =
    entrySchemas.get(kind) ??
    z.object({
      id: z.string().min(1),
      title: z.string().optional(),
      puzzle: kind.schemas.puzzle,
      solution: kind.schemas.solution.optional(),
      recipe: z.union([recipeSchema, authoredSchema, withheldSchema]),
      evidence: evidenceSchema,
      fallback: fallbackSchema.optional(),
    })
  entrySchemas.set(kind, schema)
  return schema
}

/** The published JSON Schema. It is made from the same definitions that check every entry as it is written. */
export function bundleJsonSchema(kinds: readonly Kind[]): object {
  const schema = z.object({
    format: z.literal(BUNDLE_FORMAT),
    formatVersion: z.literal(PUZZLE_FILE_VERSIONS),
    ...headerSchema.shape,
    puzzles: z.array(z.union(kinds.map(entrySchema))),
    contentHash: hashSchema
      .optional()
      .describe('SHA-256 of `puzzles` as JSON, with sorted keys and no white space.'),
  })
  return z.toJSONSchema(schema.meta({ title: 'Gridwright bundle' }), { io: 'input' })
}

/** An entry as a bundle stores it. */
export function storedEntry({
  id,
  title,
  puzzle,
  solution,
  recipe,
  recipeWithheld,
  evidence,
  fallback,
  unknownKeys,
}: BundleEntry): object {
  const noRecipe = recipeWithheld ? { withheld: true } : { authored: true }
  const stored = withUnknownKeys({ id, title, puzzle, solution, recipe, evidence, fallback }, unknownKeys)
  return { ...stored, recipe: stored.recipe ?? noRecipe }
}

export function bundleVersionFor(kinds: readonly Kind[], entries: readonly BundleEntry[]): number {
  return versionFor(
    kinds,
    entries.map(({ puzzle }) => ({ kind: puzzle.kind, source: puzzle })),
  )
}

/** Gives a bundle's text in pieces, one puzzle to a line: `head`, each `entry`, then `tail`. It keeps no entry. */
export class BundleWriter {
  private readonly hash = new ListHash()
  private written = 0

  constructor(
    private readonly kinds: readonly Kind[],
    private readonly header: BundleHeader = {},
    /** The head is written first, so it must be told what `bundleVersionFor` gives for the entries. */
    private readonly formatVersion = 1,
  ) {}

  head(): string {
    const { title, authors, version, unknownKeys } = this.header
    const fields = { format: BUNDLE_FORMAT, formatVersion: this.formatVersion, title, authors, version }
    return `${JSON.stringify(withUnknownKeys(fields, unknownKeys)).slice(0, -1)},"puzzles":[`
  }

  /** Throws if the entry does not match the schema. */
  entry(entry: BundleEntry): string {
    const stored = storedEntry(entry)
    parseShape(entrySchema(kindNamed(this.kinds, entry.puzzle.kind)), stored, ['puzzles', this.written])
    this.hash.add(stored)
    return `${this.written++ === 0 ? '' : ','}\n${JSON.stringify(stored)}`
  }

  /** No entry may follow. */
  contentHash(): string {
    return this.hash.digest()
  }

  tail(): string {
    return `\n],"contentHash":"${this.contentHash()}"}\n`
  }
}

export function bundlePieces(
  kinds: readonly Kind[],
  entries: readonly BundleEntry[],
  header?: BundleHeader,
): string[] {
  const writer = new BundleWriter(kinds, header, bundleVersionFor(kinds, entries))
  return [writer.head(), ...entries.map((entry) => writer.entry(entry)), writer.tail()]
}

export function writeBundle(
  kinds: readonly Kind[],
  entries: readonly BundleEntry[],
  header?: BundleHeader,
): string {
  return bundlePieces(kinds, entries, header).join('')
}

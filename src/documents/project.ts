import { z } from 'zod'
import type { Recipe, Rejections } from '@/core/generation'
import { hashValue } from '@/core/hash'
import type { AnyParams, Kind, KindOutline } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import { kindNamed } from './kind-lookup'
import { recipeSchema } from './recipe'
import { locatedAt, parseShape } from './parsing/shape'
import { unknownKeysOf, unknownKeysSchema, withUnknownKeys, type UnknownKeys } from './parsing/unknown-keys'
import { NEWEST_PUZZLE_FILE, PUZZLE_FILE_VERSIONS, upToDate, versionFor } from './versions'

export const PROJECT_FORMAT = 'gridwright-project'
export const PROJECT_EXTENSION = 'gridwright'

/** How a draft began, if a generator made it. */
interface DraftOrigin {
  readonly recipe: Recipe
  readonly rejections: Rejections
  /** The `hashValue` of the draft as it was made. The recipe holds only while that is unchanged. */
  readonly draftHash: string
}

export const STATUSES = ['draft', 'in-review', 'approved'] as const
export type Status = (typeof STATUSES)[number]

/** A status, and the `hashValue` of the compiled puzzle that it was given to. It holds for that puzzle only. */
export interface SignOff {
  readonly status: Status
  readonly puzzleHash: string
}

export interface Snapshot {
  readonly name: string
  readonly draft: unknown
}

export interface ProjectPuzzle {
  readonly id: string
  readonly kind: string
  readonly title: string
  readonly draft: unknown
  /** The generator's settings, as the designer left them. */
  readonly params: AnyParams
  readonly seed: string
  readonly origin?: DraftOrigin
  readonly note?: string
  readonly signOff?: SignOff
  readonly snapshots?: readonly Snapshot[]
  /** Those of the bundle's entry that it was opened from. */
  readonly unknownKeys?: UnknownKeys
}

/** Generator settings that a designer saved under a name. */
export interface Preset {
  readonly kind: string
  readonly name: string
  readonly params: AnyParams
}

/** A text of the user's that drafts and settings name by its hash, such as a word list. */
export interface Attachment {
  readonly hash: string
  readonly name: string
  readonly text: string
}

/** What the project's puzzles are published as. */
export interface Imprint {
  readonly title?: string
  readonly authors?: readonly string[]
  readonly version?: string
  /** Those of the bundle that the project was opened from. */
  readonly unknownKeys?: UnknownKeys
  /** Each target's choices, by its id. A target checks its own. */
  readonly targets?: Readonly<Record<string, unknown>>
}

export interface Project {
  readonly puzzles: readonly ProjectPuzzle[]
  readonly presets: readonly Preset[]
  readonly attachments: readonly Attachment[]
  readonly imprint?: Imprint
  /** What its file held that this release does not know. Saving puts it back. */
  readonly unknownKeys?: UnknownKeys
}

export const EMPTY_PROJECT: Project = { puzzles: [], presets: [], attachments: [] }

const originSchema = z.object({
  recipe: recipeSchema,
  rejections: z.record(z.string(), z.int()),
  draftHash: z.string(),
})

const projectSchema = z.object({
  formatVersion: z.literal(PUZZLE_FILE_VERSIONS),
  puzzles: z.array(
    z.object({
      id: z.string().min(1),
      kind: z.string(),
      title: z.string().default(''),
      draft: z.unknown(),
      params: z.unknown().default({}),
      seed: z.string().default('1'),
      origin: originSchema.optional(),
      note: z.string().optional(),
      signOff: z.object({ status: z.enum(STATUSES), puzzleHash: z.string() }).optional(),
      snapshots: z.array(z.object({ name: z.string(), draft: z.unknown() })).optional(),
      unknownKeys: unknownKeysSchema.optional(),
    }),
  ),
  presets: z.array(z.object({ kind: z.string(), name: z.string(), params: z.unknown() })).default([]),
  attachments: z.array(z.object({ hash: z.string(), name: z.string(), text: z.string() })).default([]),
  imprint: z
    .object({
      title: z.string().optional(),
      authors: z.array(z.string()).optional(),
      version: z.string().optional(),
      unknownKeys: unknownKeysSchema.optional(),
      targets: z.record(z.string(), z.unknown()).optional(),
    })
    .optional(),
})

export function readProject(kinds: readonly Kind[], document: Record<string, unknown>): Project {
  const current = upToDate(document, NEWEST_PUZZLE_FILE)
  const stored = parseShape(projectSchema, current)
  const ids = new Set<string>()
  const puzzles = stored.puzzles.map((puzzle, index): ProjectPuzzle => {
    const path = ['puzzles', index]
    if (ids.has(puzzle.id))
      throw new InputError(locatedAt(path, message('document-repeated-id', { id: puzzle.id })))
    ids.add(puzzle.id)
    const { schemas } = kindNamed(kinds, puzzle.kind, [...path, 'kind'])
    const draft = parseShape(schemas.draft, puzzle.draft, [...path, 'draft'])
    const snapshots = puzzle.snapshots?.map(({ name, draft: kept }, at) => ({
      name,
      draft: parseShape(schemas.draft, kept, [...path, 'snapshots', at, 'draft']),
    }))
    return {
      ...puzzle,
      draft,
      snapshots,
      params: parseShape(schemas.params, puzzle.params, [...path, 'params']),
    }
  })
  const presets = stored.presets.map((preset, index): Preset => {
    const { schemas } = kindNamed(kinds, preset.kind, ['presets', index, 'kind'])
    return { ...preset, params: parseShape(schemas.params, preset.params, ['presets', index, 'params']) }
  })
  const project = { puzzles, presets, attachments: stored.attachments, imprint: stored.imprint }
  const unknownKeys = unknownKeysOf(current, {
    format: PROJECT_FORMAT,
    formatVersion: stored.formatVersion,
    ...project,
  })
  return unknownKeys ? { ...project, unknownKeys } : project
}

export function writeProject(kinds: readonly KindOutline[], { unknownKeys, ...project }: Project): string {
  const drafts = project.puzzles.flatMap(({ kind, draft, snapshots = [] }) =>
    [{ draft }, ...snapshots].map((each) => ({ kind, source: each.draft })),
  )
  const formatVersion = versionFor(kinds, drafts)
  return `${JSON.stringify(withUnknownKeys({ format: PROJECT_FORMAT, formatVersion, ...project }, unknownKeys), null, 2)}\n`
}

/** The recipe that gives this puzzle, unless it has been edited since it was generated. */
export function standingRecipe({ draft, origin }: ProjectPuzzle): Recipe | undefined {
  return origin && origin.draftHash === hashValue(draft) ? origin.recipe : undefined
}

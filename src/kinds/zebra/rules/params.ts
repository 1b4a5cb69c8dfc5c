import { z } from 'zod'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { message, type Message } from '@/core/messages'
import { LOCALES, type Locale } from '@/core/messages/translator'
import { MAX_CATEGORIES, MAX_POSITIONS, MIN_POSITIONS, type Riddle } from './model'
import { ATOM_TYPES, isAtomType, RELATIONS } from './relation-table'
import { OWN_THEME, THEME_IDS } from '../themes'
import { ownThemeSchema, type OwnTheme } from '../themes/schema'

/** The clue types that a mix can weigh. A clue counts as the type at its top level. */
export const MIX_RELATIONS = [...ATOM_TYPES, 'all', 'any', 'one', 'not'] as const

export type MixRelation = (typeof MIX_RELATIONS)[number]

/** Relative weights. A relation left out, or weighing 0, is not used. */
export type Mix = Readonly<Partial<Record<MixRelation, number>>>

export const MAX_WEIGHT = 1000
export const MAX_FOOTHOLDS = 5

export interface RiddleParams {
  readonly positions: number
  readonly categories: number
  readonly difficulty: Difficulty
  readonly theme: string
  /** What the theme `own` stands for. It is held whole, so that a recipe needs no other file. */
  readonly ownTheme?: OwnTheme
  readonly locale: Locale
  /** Without one, the level's `defaultMix`. */
  readonly mix?: Mix
  /** How many redundant clues to add to ease the path. */
  readonly footholds: number
}

export const paramsSchema: z.ZodType<RiddleParams> = z.object({
  positions: z.int().min(MIN_POSITIONS).max(MAX_POSITIONS).default(5),
  categories: z.int().min(1).max(MAX_CATEGORIES).default(4),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  theme: z.enum([...THEME_IDS, OWN_THEME]).default(THEME_IDS[0]),
  ownTheme: ownThemeSchema.optional(),
  locale: z.enum(LOCALES).default('en'),
  mix: z.partialRecord(z.enum(MIX_RELATIONS), z.number().min(0).max(MAX_WEIGHT)).optional(),
  footholds: z.int().min(0).max(MAX_FOOTHOLDS).default(0),
})

const COMPOUND_WEIGHTS: Partial<Record<MixRelation, readonly number[]>> = {
  all: [0, 0, 1, 1],
  one: [0, 1, 3, 3],
}

const DEFAULT_MIXES = DIFFICULTIES.map((_, level): Mix => {
  const weights = MIX_RELATIONS.map((type): [MixRelation, number] => [
    type,
    (isAtomType(type) ? RELATIONS[type].weights : COMPOUND_WEIGHTS[type])?.[level] ?? 0,
  ])
  return Object.fromEntries(weights.filter(([, weight]) => weight > 0))
})

function defaultMix(difficulty: Difficulty): Mix {
  return DEFAULT_MIXES[DIFFICULTIES.indexOf(difficulty)]
}

export function mixOf({ mix, difficulty }: RiddleParams): Mix {
  return mix ?? defaultMix(difficulty)
}

/** How many clues of each type a riddle has. */
export function achievedMix({ clues }: Pick<Riddle, 'clues'>): Mix {
  const counts: Partial<Record<MixRelation, number>> = {}
  for (const { type } of clues) counts[type] = (counts[type] ?? 0) + 1
  return counts
}

/** As the command line takes it: `same=1,before=3`. */
export function mixText(mix: Mix): string {
  return MIX_RELATIONS.flatMap((relation) => (mix[relation] ? [`${relation}=${mix[relation]}`] : [])).join(
    ',',
  )
}

export function describeParams({ positions, categories, difficulty, mix }: RiddleParams): Message {
  const args = { level: message(`difficulty-${difficulty}`), positions, categories }
  return mix
    ? message('zebra-setting-with-mix', { ...args, mix: mixText(mix) })
    : message('zebra-setting', args)
}

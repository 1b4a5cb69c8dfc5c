import { z } from 'zod'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { EVALUATIONS, isMultiplicative, OPERATORS, type Evaluation, type Operator, type Range } from './model'
import { RUNGS, type Rung } from './trace'

export const SIZES = [5, 7, 9, 11] as const
export type Size = (typeof SIZES)[number]

export const LAYOUTS = ['lattice', 'sparse'] as const
type Layout = (typeof LAYOUTS)[number]

/** The largest value that a profile's range may reach. */
export const MAX_GENERATED_VALUE = 999
export const TIMES_TABLES: Range = { min: 2, max: 20 }
/** The most that a profile may say of depth or stalls. As a maximum it binds no board. */
export const MAX_PROFILE_STEPS = 99
/** The generator never digs a board that needs a what-if. */
export const PROFILE_RUNGS = RUNGS.filter((rung) => rung !== 'what-if')

/** How the generator aims at a level. It steers generation only: the grade comes from the trace. */
export interface Profile {
  /** Every number on the board lies in it. */
  readonly range: Range
  /** How often each operator is wanted, relative to the others. */
  readonly weights: Readonly<Record<Operator, number>>
  /** The largest share of the numbers that is dug. */
  readonly holeRatio: number
  readonly hardest: Exclude<Rung, 'what-if'>
  /** The length of the longest chain of steps. */
  readonly depth: Range
  readonly stalls: Range
}

/** A setting whose default depends on the size, level or layout stays absent. `settingsOf` fills it in. */
export interface MathParams {
  readonly size: Size
  readonly difficulty: Difficulty
  readonly layout: Layout
  readonly evaluation: Evaluation
  readonly bank?: boolean
  /** A designer's changes to each level's profile. */
  readonly profiles?: Readonly<Partial<Record<Difficulty, Partial<Profile>>>>
  /** Only these operators are used. */
  readonly operators?: readonly Operator[]
  /** Every product and quotient is a fact of the times tables up to this one. */
  readonly tables?: number
  /** No addition carries and no subtraction borrows. */
  readonly noCarrying?: boolean
}

export const DEFAULT_PROFILES: Readonly<Record<Difficulty, Profile>> = {
  easy: {
    range: { min: 1, max: 20 },
    weights: { '+': 4, '-': 3, '*': 2, '/': 1 },
    holeRatio: 0.45,
    hardest: 'one-unknown',
    depth: { min: 1, max: 2 },
    stalls: { min: 0, max: 0 },
  },
  normal: {
    range: { min: 1, max: 30 },
    weights: { '+': 3, '-': 3, '*': 2, '/': 2 },
    holeRatio: 0.6,
    hardest: 'one-unknown',
    depth: { min: 3, max: MAX_PROFILE_STEPS },
    stalls: { min: 0, max: 0 },
  },
  hard: {
    range: { min: 1, max: 36 },
    weights: { '+': 3, '-': 3, '*': 3, '/': 2 },
    holeRatio: 0.7,
    hardest: 'crossing',
    depth: { min: 3, max: MAX_PROFILE_STEPS },
    stalls: { min: 1, max: 3 },
  },
  expert: {
    range: { min: 1, max: 40 },
    weights: { '+': 3, '-': 3, '*': 3, '/': 2 },
    holeRatio: 0.9,
    hardest: 'pencil-marks',
    depth: { min: 4, max: MAX_PROFILE_STEPS },
    stalls: { min: 1, max: MAX_PROFILE_STEPS },
  },
}

function between(least: number, most: number): z.ZodType<Range> {
  const end = z.int().min(least).max(most)
  return z.object({ min: end, max: end })
}

const weight = z.number().min(0).max(1000)

/** A saved profile. What it leaves out keeps the level's default. */
export const profileSchema: z.ZodType<Partial<Profile>> = z
  .object({
    range: between(0, MAX_GENERATED_VALUE),
    weights: z.object({ '+': weight, '-': weight, '*': weight, '/': weight }),
    holeRatio: z.number().min(0).max(1),
    hardest: z.enum(PROFILE_RUNGS),
    depth: between(0, MAX_PROFILE_STEPS),
    stalls: between(0, MAX_PROFILE_STEPS),
  })
  .partial()

export const paramsSchema: z.ZodType<MathParams> = z.object({
  size: z.literal(SIZES).default(7),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  layout: z.enum(LAYOUTS).default('lattice'),
  evaluation: z.enum(EVALUATIONS).default('precedence'),
  bank: z.boolean().optional(),
  profiles: z.partialRecord(z.enum(DIFFICULTIES), profileSchema).optional(),
  operators: z.array(z.enum(OPERATORS)).min(1).optional(),
  tables: z.int().min(TIMES_TABLES.min).max(TIMES_TABLES.max).optional(),
  noCarrying: z.boolean().optional(),
})

/** Parameters with every default filled in. */
export interface Settings extends Omit<MathParams, 'profiles' | 'operators'> {
  readonly bank: boolean
  readonly profile: Profile
  /** The chosen operators that have a weight. */
  readonly operators: readonly Operator[]
}

/** Sparse boards and the hardest small ones have too few crossings to be pinned down without a bank. */
export function defaultBank({ size, difficulty, layout }: MathParams): boolean {
  return layout === 'sparse' || (size === 5 && (difficulty === 'hard' || difficulty === 'expert'))
}

/** A table runs to ten times its number, or to its square if that is more. */
export function tableLength(tables: number): number {
  return Math.max(tables, 10)
}

/** How far a teacher's options widen the default range: for a table's products, or for numbers that only grow. */
function roomFor({ tables, operators = OPERATORS, layout, size }: MathParams): number {
  const products = tables === undefined ? 0 : tables * tableLength(tables)
  if (operators.every(isMultiplicative)) return Math.max(products, 100)
  const isOneWay = ['+*', '-/'].some((way) => operators.every((operator) => way.includes(operator)))
  if (!isOneWay || layout === 'sparse' || (size === 5 && operators.length === 1)) return products
  return Math.max(products, size > 7 ? 100 : 50)
}

/** The profile in force for the chosen level. */
export function profileOf(params: MathParams): Profile {
  const { difficulty, profiles } = params
  const base = DEFAULT_PROFILES[difficulty]
  const max = Math.max(base.range.max, roomFor(params))
  const {
    range = { min: base.range.min, max },
    weights = base.weights,
    holeRatio = base.holeRatio,
    hardest = base.hardest,
    depth = base.depth,
    stalls = base.stalls,
  } = profiles?.[difficulty] ?? {}
  return { range, weights, holeRatio, hardest, depth, stalls }
}

/** Changes the profile of the chosen level. */
export function withProfile(params: MathParams, changes: Partial<Profile>): MathParams {
  const { difficulty, profiles } = params
  return { ...params, profiles: { ...profiles, [difficulty]: { ...profiles?.[difficulty], ...changes } } }
}

/** Returns the chosen level to its default profile. */
export function withDefaultProfile({ profiles, ...params }: MathParams): MathParams {
  const others = Object.entries(profiles ?? {}).filter(([level]) => level !== params.difficulty)
  return others.length > 0 ? { ...params, profiles: Object.fromEntries(others) } : params
}

export function settingsOf(params: MathParams): Settings {
  const { profiles: _, operators: chosen = OPERATORS, bank = defaultBank(params), ...rest } = params
  const profile = profileOf(params)
  const operators = OPERATORS.filter((operator) => chosen.includes(operator) && profile.weights[operator] > 0)
  return { ...rest, bank, profile, operators }
}

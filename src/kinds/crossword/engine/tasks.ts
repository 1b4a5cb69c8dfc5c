import { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import { DIRECTIONS } from '@/core/grid/cells'
import { task } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { Problem } from '@/core/messages/problem'
import { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { repeatProblems } from '../rules/checks/grid-rules'
import { rulesOf } from '../rules/checks/styles'
import { BLOCK, type Grid } from '../rules/model'
import { entriesOf } from '../rules/entries/numbering'
import { barSchema, cellSchema, gridSchema } from '../rules/schema'
import { validateGrid } from '../rules/checks/validate'
import { fill, type FillOptions } from './fill'
import { suggest, survey, type Survey } from './fill/advice'
import { runAttempt } from './fill/attempt'
import { profileFor } from './generate/levels'
import { maxSharedSchema, readTheme, shapeFields } from './generate/params'
import { lexiconOf, type Lexicon } from './lexicon'
import { lookUp } from './lookup'
import { design } from './pattern'
import { loadWords, type WordBank, type WordSources } from './words'

export const QUALITIES = ['quick', 'good', 'best'] as const
export type Quality = (typeof QUALITIES)[number]

/** The work spent on better words, for each white cell. */
const POLISH: Readonly<Record<Quality, number>> = { quick: 0, good: 25_000, best: 400_000 }
/** Some seconds. */
export const DEFAULT_BUDGET = 1_000_000_000
/** The search keeps a copy of its state for each decision, so its memory grows with the square of this. */
const MAX_WHITE_CELLS = 2500
const PATTERN_ATTEMPTS = 100

const { words } = shapeFields

/** A draft has the first four, so it can be spread into a request. */
const gridRequestSchema = z.object({
  grid: gridSchema,
  bars: z.array(barSchema).optional(),
  banned: z.array(z.string()).optional(),
  words,
  allowRelated: z.boolean().optional(),
  maxShared: maxSharedSchema,
})
type GridRequest = z.infer<typeof gridRequestSchema>

const fillSchema = gridRequestSchema.extend({
  seed: z.string(),
  region: z.array(cellSchema).optional(),
  quality: z.enum(QUALITIES).optional(),
  budget: z.int().min(1).optional(),
})
export type FillRequest = z.infer<typeof fillSchema>

const bySpot = z.array(z.int()).readonly()
const attemptSchema = z.object({
  index: z.int().min(0).max(1000),
  findings: z.object({ weights: bySpot, letters: bySpot, related: z.boolean() }).optional(),
})
const patternSchema = z.object({ ...shapeFields, seed: z.string(), theme: z.array(z.string()).default([]) })
const limitSchema = z.int().min(1).max(10_000)

export interface Prepared {
  readonly count: number
  readonly rejected: WordBank['rejected']
  readonly notes: WordBank['notes']
}

export const gridTasks = {
  /** Loads and indexes the words, so that the first real request is quick. */
  prepare: task(z.object({ words }), (input, assets) => prepare(input.words, assets)),
  /** Fills the empty cells, or those of a region. Letters already there stay. */
  fill: task(fillSchema, function* (request, assets) {
    return yield* fill(yield* lexiconFor(request, assets), optionsOf(request))
  }),
  /** One attempt of that fill, for sharing a hard one between engines. */
  fillAttempt: task(fillSchema.extend({ attempt: attemptSchema }), function* (request, assets) {
    return yield* runAttempt(yield* lexiconFor(request, assets), optionsOf(request), request.attempt)
  }),
  /** The heat map, the dead slots, and answers that are forms of one word. */
  survey: task(gridRequestSchema, surveyGrid),
  /** Ranked candidates for the unfinished entry through a cell. */
  suggest: task(
    gridRequestSchema.extend({ cell: cellSchema, direction: z.enum(DIRECTIONS), limit: limitSchema }),
    function* (input, assets) {
      return yield* suggest(yield* lexiconFor(input, assets), input, input.cell, input.direction, input.limit)
    },
  ),
  /** Words by pattern, such as `C?T*`. */
  lookUp: task(
    z.object({ words, pattern: z.string().max(256), limit: limitSchema }),
    function* (input, assets) {
      return yield* lookUp(
        yield* lexiconOf(yield* loadWords(input.words, assets)),
        input.pattern,
        input.limit,
      )
    },
  ),
  /** A pattern that the words are known to fill, with the theme's letters in it; undefined if none was found. */
  pattern: task(patternSchema, fillablePattern),
}

function* prepare(sources: WordSources, assets: Assets): Work<Prepared> {
  const bank = yield* loadWords(sources, assets)
  const lexicon = yield* lexiconOf(bank)
  for (const length of lexicon.lengths) yield (yield* lexicon.buildBucket(length)).count
  return { count: bank.answers.length, rejected: bank.rejected, notes: bank.notes }
}

function whiteCells(grid: Grid): number {
  return grid.flat().filter((cell) => cell !== BLOCK).length
}

function* lexiconFor(request: GridRequest, assets: Assets): Work<Lexicon> {
  const fault = validateGrid(request).at(0)
  if (fault) throw new InputError(fault.message)
  const cells = whiteCells(request.grid)
  if (cells > MAX_WHITE_CELLS)
    throw new InputError(message('crossword-too-large', { cells, limit: MAX_WHITE_CELLS }))
  return yield* lexiconOf(yield* loadWords(request.words, assets))
}

function optionsOf(request: FillRequest): FillOptions {
  const { grid, region, quality = 'quick', budget = DEFAULT_BUDGET } = request
  const seed = new Random(request.seed).below(0x40000000)
  const polish = POLISH[quality] * (region?.length ?? whiteCells(grid))
  return { ...request, seed, budget, polish }
}

function* surveyGrid(
  request: GridRequest,
  assets: Assets,
): Work<Survey & { readonly related: readonly Problem[] }> {
  const found = yield* survey(yield* lexiconFor(request, assets), request)
  const bank = yield* loadWords(request.words, assets)
  const repeats = repeatProblems(request.grid, entriesOf(request.grid, request.bars), rulesOf({}), (answer) =>
    bank.familyOf(answer),
  )
  return { ...found, related: repeats.filter((problem) => problem.message.key === 'crossword-rule-related') }
}

function* fillablePattern(input: z.infer<typeof patternSchema>, assets: Assets): Work<Grid | undefined> {
  const theme = readTheme(input.theme, input.size).map(({ answer }) => answer)
  const order = { ...input, theme, polish: 0, openness: profileFor(input.difficulty).openness }
  const lexicon = yield* lexiconOf(yield* loadWords(input.words, assets))
  for (let attempt = 0; attempt < PATTERN_ATTEMPTS; attempt++) {
    const outcome = yield* design(order, lexicon, new Random(input.seed, attempt))
    if (outcome.type === 'designed') return outcome.pattern
  }
  return undefined
}

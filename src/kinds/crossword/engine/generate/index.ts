import type { Assets } from '@/core/kind/assets'
import { levelsNear } from '@/core/kind/difficulty'
import type { Direction } from '@/core/grid/cells'
import type { Proposal, PuzzleGenerator } from '@/core/kind'
import { InputError, message, type Message } from '@/core/messages'
import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { patternOf, type Clue, type Crossword, type Solution } from '../../rules/model'
import { answerOf, entriesOf } from '../../rules/entries/numbering'
import { design, MIN_SIZE } from '../pattern'
import { hashOfWords } from '../words'
import { chooseClues } from './clues'
import { profileFor } from './levels'
import { readTheme, type Params, type ThemeEntry } from './params'
import { poolOf, type Pool } from './pool'

/** About half as much again as the first fill takes. */
const POLISH = 5000

export const generator: PuzzleGenerator<Crossword, Solution, Params> = {
  version: 1,
  attempts: 200,
  objection,
  alternatives,
  describe: ({ size, difficulty }) =>
    difficulty
      ? message('crossword-setting-level', { size, level: message(`difficulty-${difficulty}`) })
      : message('crossword-setting', { size }),
  sources: ({ words }, assets) => ({ words: hashOfWords(words, assets) }),
  propose,
}

function themeOf({ theme, size }: Params): ThemeEntry[] {
  return readTheme(
    theme.map(({ answer }) => answer),
    size,
  )
}

function objection(params: Params): Message | undefined {
  try {
    themeOf(params)
    return undefined
  } catch (error) {
    if (error instanceof InputError) return error.reason
    throw error
  }
}

function alternatives(params: Params): Params[] {
  if (params.difficulty)
    return [
      { ...params, difficulty: levelsNear(params.difficulty)[0] },
      { ...params, difficulty: undefined },
    ]
  return params.theme.length === 0 && params.size > MIN_SIZE ? [{ ...params, size: MIN_SIZE }] : []
}

function* propose(
  params: Params,
  random: Random,
  assets: Assets,
  avoid?: readonly string[],
): Work<Proposal<Crossword, Solution>> {
  const { size, symmetry, maxShared, title = `${size}×${size}` } = params
  const { openness, aim } = profileFor(params.difficulty)
  const pool = yield* poolOf(params.words, aim, assets)
  const { lexicon } = pool
  const theme = themeOf(params)
  const cluesFor = themeClues(params, theme, pool)
  const shortOfWords = pool.unclued > 0 ? 'crossword-clued-fill' : 'crossword-fill'
  if (lexicon.lengths.length === 0) return { type: 'rejected', stage: shortOfWords }

  const order = {
    size,
    symmetry,
    openness,
    maxShared,
    polish: POLISH,
    banned: avoid,
    theme: theme.map(({ answer }) => answer),
  }
  const outcome = yield* design(order, lexicon, random)
  if (outcome.type !== 'designed') {
    const noPattern = theme.length > 0 ? 'crossword-theme' : 'crossword-pattern'
    return { type: 'rejected', stage: outcome.type === 'no-fill' ? shortOfWords : noPattern }
  }

  const grid = outcome.filled
  const entries = entriesOf(grid)
  const answers = entries.map((entry) => answerOf(grid, entry) ?? '')
  // Theme entries that touch can spell a word of their own.
  if (answers.some((answer) => cluesFor(answer).length === 0))
    return { type: 'rejected', stage: 'crossword-theme' }
  const texts = chooseClues(answers, cluesFor, random)
  const clues: Record<Direction, Clue[]> = { across: [], down: [] }
  entries.forEach(({ number, direction }, index) => {
    const enumeration = theme.find(({ answer }) => answer === answers[index])?.enumeration ?? ''
    clues[direction].push({ number, text: texts[index], ...(/\D/.test(enumeration) && { enumeration }) })
  })
  return {
    type: 'proposed',
    puzzle: { kind: 'crossword', title, grid: patternOf(grid), clues },
    solution: grid,
  }
}

/** The pool's clues with the theme's over them. Throws an InputError if a theme entry has none. */
function themeClues(params: Params, theme: readonly ThemeEntry[], pool: Pool): Pool['cluesFor'] {
  const given = new Map(theme.map(({ answer }, index) => [answer, params.theme[index].clue?.trim()]))
  const cluesFor = (answer: string): readonly string[] => {
    const clue = given.get(answer)
    return clue ? [clue] : pool.cluesFor(answer)
  }
  const bare = theme.find(({ answer }) => cluesFor(answer).length === 0)
  if (bare) throw new InputError(message('crossword-theme-unclued', { answer: bare.answer }))
  return cluesFor
}

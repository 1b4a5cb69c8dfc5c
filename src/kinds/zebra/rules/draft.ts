import { z } from 'zod'
import type { Candidate } from '@/core/gates'
import type { Compiled } from '@/core/kind'
import type { Locale } from '@/core/messages/translator'
import { unworded } from './confirmation'
import { fittedSolution } from './intended'
import type { Riddle, RiddleSolution } from './model'
import { printRiddle, readSource } from '../notation'
import { bare } from './relations'
import { sampleText } from './samples'
import { solutionSchema } from './schema'
import { ownThemeSchema, type OwnTheme } from '../themes/schema'
import { sentencesOf } from '../wording'

/** The text is the draft, so comments and half-typed lines are saved with it. */
export interface RiddleDraft {
  readonly text: string
  /** The author's solution, in the names that it was stored with. Read it through `intendedOf`. */
  readonly intended?: RiddleSolution
  /** What `theme: own` stands for. It is kept while the text names another theme. */
  readonly ownTheme?: OwnTheme
}

export const draftSchema: z.ZodType<RiddleDraft> = z.object({
  text: z.string(),
  intended: solutionSchema.optional(),
  ownTheme: ownThemeSchema.optional(),
})

export function compileDraft({ text, ownTheme }: RiddleDraft): Compiled<Riddle, RiddleSolution> {
  const { riddle, problems } = readSource(text, ownTheme)
  return riddle ? { candidate: { puzzle: riddle }, problems } : { problems }
}

export function toDraft({ puzzle, solution }: Candidate<Riddle, RiddleSolution>): RiddleDraft {
  const sentences = sentencesOf(puzzle)
  const clues = puzzle.clues.map((clue, index) => (clue.text === sentences[index] ? unworded(clue) : clue))
  return {
    text: printRiddle({ ...puzzle, clues }),
    ...(solution && { intended: solution }),
    ...(puzzle.ownTheme && { ownTheme: puzzle.ownTheme }),
  }
}

/** The author's solution, if it still fits the riddle's categories. It guides repairs, and never blocks export. */
export function intendedOf({ intended }: RiddleDraft, riddle: Riddle): RiddleSolution | undefined {
  return intended && fittedSolution(intended, riddle)
}

export function blankDraft(locale: Locale): RiddleDraft {
  return { text: sampleText('blank', locale) }
}

/** What a riddle's analysis depends on. A compiled draft has no solution, so that is no part of it. */
export function essenceOf({ puzzle }: Candidate<Riddle, RiddleSolution>): unknown {
  const { positions, categories, clues, questions = [] } = puzzle
  return {
    positions,
    categories: categories.map(({ name, items }) => ({ name, items })),
    clues: clues.map(bare),
    questions,
  }
}

import { z } from 'zod'
import type { Candidate } from '@/core/gates'
import type { Compiled } from '@/core/kind'
import type { Locale } from '@/core/translator'
import type { Riddle, RiddleSolution, Statement } from './model'
import { printRiddle, readSource } from './notation'
import { sampleText } from './samples'
import { sentencesOf } from './wording'

/** The text is the draft, so comments and half-typed lines are saved with it. */
export interface RiddleDraft {
  readonly text: string
}

export const draftSchema: z.ZodType<RiddleDraft> = z.object({ text: z.string() })

export function compileDraft({ text }: RiddleDraft): Compiled<Riddle, RiddleSolution> {
  const { riddle, problems } = readSource(text)
  return riddle ? { candidate: { puzzle: riddle }, problems } : { problems }
}

export function toDraft({ puzzle }: Candidate<Riddle, RiddleSolution>): RiddleDraft {
  const sentences = sentencesOf(puzzle)
  const clues = puzzle.clues.map((clue, index) =>
    clue.text === sentences[index] ? { ...clue, text: undefined } : clue,
  )
  return { text: printRiddle({ ...puzzle, clues }) }
}

export function blankDraft(locale: Locale): RiddleDraft {
  return { text: sampleText('blank', locale) }
}

/** What a riddle's analysis depends on. Drafts store no solution, so the candidate's is not part of it. */
export function essenceOf({ puzzle }: Candidate<Riddle, RiddleSolution>): unknown {
  const { positions, categories, clues, questions = [] } = puzzle
  const statements = clues.map(({ id, text, foothold, ...statement }): Statement => statement)
  return { positions, categories, clues: statements, questions }
}

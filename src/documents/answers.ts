import { z } from 'zod'
import type { Recipe } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { InputError, message } from '@/core/messages'
import type { BundleEntry, BundleHeader } from './bundle'
import { isObject, parseJson } from './parsing/json'
import { recipeSchema } from './recipe'
import { parseShape } from './parsing/shape'
import { upToDate } from './versions'

const ANSWERS_FORMAT = 'gridwright-answers'
const ANSWERS_VERSION = 1

/** What is kept from players. A recipe is among it, because it would make the answers again. */
export interface Answer {
  readonly solution: unknown
  readonly recipe?: Recipe
}

/** By the puzzle's id, with the hash of the puzzle that each one answers. */
export type Answers = ReadonlyMap<string, Answer & { readonly puzzleHash: string }>

const answersSchema = z.object({
  formatVersion: z.literal(ANSWERS_VERSION),
  answers: z.array(
    z.object({
      id: z.string(),
      puzzleHash: z.string(),
      solution: z.unknown(),
      recipe: recipeSchema.optional(),
    }),
  ),
})

export function withoutAnswer({ solution, recipe, ...shown }: BundleEntry): BundleEntry {
  return recipe ? { ...shown, recipeWithheld: true } : shown
}

export function writeAnswers(entries: readonly BundleEntry[], { title, version }: BundleHeader = {}): string {
  const head = JSON.stringify({ format: ANSWERS_FORMAT, formatVersion: ANSWERS_VERSION, title, version })
  const lines = entries.map(
    ({ id, evidence, solution, recipe }) =>
      `\n${JSON.stringify({ id, puzzleHash: evidence.puzzleHash, solution, recipe })}`,
  )
  return `${head.slice(0, -1)},"answers":[${lines.join(',')}\n]}\n`
}

export function readAnswers(text: string): Answers {
  const document = parseJson(text)
  if (!isObject(document) || document.format !== ANSWERS_FORMAT) {
    throw new InputError(message('answers-other-format'))
  }
  const current = upToDate(document, ANSWERS_VERSION)
  return new Map(parseShape(answersSchema, current).answers.map(({ id, ...answer }) => [id, answer]))
}

/** The answer to this very puzzle, if there is one. Throws if its id answers another puzzle. */
export function answerTo(answers: Answers, id: string, puzzle: unknown): Answer | undefined {
  const answer = answers.get(id)
  if (!answer) return undefined
  if (answer.puzzleHash !== hashValue(puzzle)) throw new InputError(message('answers-other-puzzle', { id }))
  return { solution: answer.solution, ...(answer.recipe && { recipe: answer.recipe }) }
}

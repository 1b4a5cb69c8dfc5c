import { z } from 'zod'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { InputError, message } from '@/core/messages'
import { toAnswer } from '../../rules/letters'
import { SYMMETRIES } from '../../rules/model'
import { MAX_SIZE, MIN_SIZE } from '../pattern'
import { wordSourcesSchema } from '../words'

export const DEFAULT_SIZE = 15

export const shapeFields = {
  size: z.int().min(MIN_SIZE).max(MAX_SIZE).default(DEFAULT_SIZE),
  symmetry: z.enum(SYMMETRIES).default('rotational'),
  difficulty: z.enum(DIFFICULTIES).optional(),
  words: wordSourcesSchema.prefault({}),
}

export const maxSharedSchema = z.int().min(2).max(MAX_SIZE).optional()

export const paramsSchema = z.object({
  ...shapeFields,
  /** Words or phrases that the puzzle is built around. One with no clue takes it from the word sources. */
  theme: z.array(z.object({ answer: z.string(), clue: z.string().optional() })).default([]),
  maxShared: maxSharedSchema,
  title: z.string().optional(),
})

export type Params = z.infer<typeof paramsSchema>

export interface ThemeEntry {
  readonly answer: string
  readonly enumeration: string
}

/** The letters of each theme entry. Throws an InputError for one that no grid of this size can hold. */
export function readTheme(texts: readonly string[], size: number): ThemeEntry[] {
  const entries: ThemeEntry[] = []
  for (const text of texts) {
    const reading = toAnswer(text)
    if (reading.type === 'refused') throw new InputError(reading.reason)
    const { answer, enumeration } = reading
    const { length } = Array.from(answer)
    if (length < 3 || length > size)
      throw new InputError(message('crossword-theme-length', { answer, length, size }))
    if (entries.some((other) => other.answer === answer)) {
      throw new InputError(message('crossword-theme-repeat', { answer }))
    }
    entries.push({ answer, enumeration })
  }
  return entries
}

import { wordsOf } from '@/kinds/crossword/rules/letters'
import type { Definition } from './definition'

type LemmaOrigin = 'written' | 'wordnet'

/** A word or phrase as a dictionary would list it. */
export interface Lemma {
  readonly word: string
  readonly definitions: readonly Definition[]
  readonly score: number
  readonly origin: LemmaOrigin
}

/** One clue for a lemma or for one of its forms. */
export interface Offer {
  readonly text: string
  readonly clue: string
  readonly score: number
  readonly lemma: Lemma
}

/** A line of the shipped list. */
export interface Entry {
  readonly answer: string
  readonly score: number
  readonly family: string
  readonly clues: readonly string[]
  readonly origin: LemmaOrigin
}

export function answerOf(text: string): string {
  return wordsOf(text).join('')
}

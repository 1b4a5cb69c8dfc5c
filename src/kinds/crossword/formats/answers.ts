// What a table's words become in the grid, with every change named.

import { message, type Message } from '@/core/messages'
import { toAnswer, type AnswerReading } from '../rules/letters'
import { misreadIn } from '../rules/misread'

const NOT_ASCII = /[^ -~]/
const MAY_CHANGE = /[^A-Za-z\d\s_‐‑-]/gu
const SAMPLE_ROWS = 500

/** Reads the words of one table. Where one of them is plainly misread, the others are held to a stricter test. */
export function answerReader(rows: readonly { readonly word: string }[]): (word: string) => AnswerReading {
  const suspect = rows.slice(0, SAMPLE_ROWS).some(({ word }) => /[–—Ž‡]/.test(misreadIn(word) ?? ''))
  return (word) => {
    const characters = NOT_ASCII.test(word) || word.includes('?') ? misreadIn(word, suspect) : undefined
    return characters === undefined
      ? toAnswer(word)
      : { type: 'refused', reason: message('crossword-answer-misread', { text: word, characters }) }
  }
}

/** Names each character that the answer drops or replaces. Spaces and hyphens live on in the enumeration. */
export function respelling(word: string, answer: string): Message | undefined {
  if (word.search(MAY_CHANGE) < 0) return undefined
  const text = word.normalize('NFC')
  const changed = [...new Set(text.match(MAY_CHANGE))].filter((character) => {
    const upper = character.toUpperCase()
    const count = (within: string, part: string): number => within.split(part).length
    return upper.length > character.length || count(answer, upper) < count(text.toUpperCase(), upper)
  })
  if (changed.length === 0) return undefined
  const characters = changed.map(visible).join(' ')
  return message('crossword-answer-respelt', { text, answer, characters })
}

function visible(character: string): string {
  if (!/[\p{C}\p{M}]/u.test(character)) return character
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
}

import { message, type Message } from '@/core/messages'

export type AnswerReading =
  | {
      readonly type: 'answer'
      /** Upper case, one code point per cell. */
      readonly answer: string
      /** The lengths of its words: `4,4` for "cell wall", `1-3` for "X-ray". */
      readonly enumeration: string
    }
  | { readonly type: 'refused'; readonly reason: Message }

const PLAIN = /^[A-Za-z0-9]+$/
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g
/** Punctuation that crosswords never write. Between digits it is kept, and so refused: 3.14 is not 314. */
const UNWRITTEN = /['‘’ʼ`´"“”«»!?¡¿]|(?<!\d)[.,]|[.,](?!\d)/g
const BREAK = /([\s_\-‐‑–—]+)/
const NOT_A_CELL = /[^\p{L}\p{Nd}]/u
const STRESS = /(?<=[AEIOUYΑΕΗΙΟΥΩ]\u0308?)[\u0300-\u0302]/g
/** Marks that only guide pronunciation: naïve, pingüino, façade. Ä, Ö and the German Ü are letters. */
const PRONUNCIATION = /(?<=[EI])\u0308|(?<=GU)\u0308(?=[EI])|(?<=C)\u0327/g
const RIGHT_TO_LEFT =
  /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** The letters that a word or phrase puts in the grid, or why it cannot be an answer. */
export function toAnswer(text: string): AnswerReading {
  const fault = directionFault(text)
  return fault ? refused(fault) : spell(text)
}

/** Entries run from left to right, so Hebrew or Arabic would be written backwards. */
export function directionFault(text: string): Message | undefined {
  return RIGHT_TO_LEFT.test(text)
    ? message('crossword-answer-right-to-left', { text: text.trim() })
    : undefined
}

/** As `toAnswer`, in any script: a puzzle that is already made must still be played. */
export function spell(text: string): AnswerReading {
  if (PLAIN.test(text)) return { type: 'answer', answer: text.toUpperCase(), enumeration: `${text.length}` }

  const pieces = fold(
    text.replace(INVISIBLE, '').replace(UNWRITTEN, (mark) => (mark === ',' ? ' ' : '')),
  ).split(BREAK)
  let answer = ''
  let enumeration = ''
  for (let index = 0; index < pieces.length; index += 2) {
    const word = pieces[index]
    const stray = NOT_A_CELL.exec(word)
    if (stray)
      return refused(message('crossword-answer-character', { text: text.trim(), character: stray[0] }))
    if (word === '') continue
    if (answer !== '') enumeration += /[\s_]/.test(pieces[index - 1]) ? ',' : '-'
    answer += word
    enumeration += `${lettersOf(word).length}`
  }
  return answer === '' ? refused(message('crossword-answer-empty')) : { type: 'answer', answer, enumeration }
}

/** An answer's cells. */
export function lettersOf(answer: string): string[] {
  return Array.from(answer)
}

/** The words of any text, spelt as answers are. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{Nd}]+/gu) ?? []
}

function fold(text: string): string {
  return text.normalize('NFKD').toUpperCase().replace(STRESS, '').replace(PRONUNCIATION, '').normalize('NFC')
}

function refused(reason: Message): AnswerReading {
  return { type: 'refused', reason }
}

import { message, type Message } from '@/core/messages'
import { lettersOf, wordsOf } from '../letters'
import { allStems } from './stems'

const LONGEST_CLUE = 120

/** They look like the stems of BUTTER, OFFER or FOREST, and give nothing away. */
const FUNCTION_WORDS = new Set(
  'THE AND BUT OFF FOR NOT ITS HIS HAS WAS ARE CAN WITH THIS LOS LAS UNA'.split(' '),
)

/** What an editor would object to in a clue for this answer. Empty if it is fine. */
export function checkClue(answer: string, clue: string): Message[] {
  const length = lettersOf(clue.trim()).length
  if (length === 0) return [message('crossword-clue-check-empty')]

  const faults: Message[] = []
  if (length > LONGEST_CLUE)
    faults.push(message('crossword-clue-check-long', { length, limit: LONGEST_CLUE }))
  const words = wordsOf(clue)
  if (spells(words, answer)) return [...faults, message('crossword-clue-check-answer', { answer })]

  const stems = allStems(answer)
  const word = words.find((each) => !FUNCTION_WORDS.has(each) && sharesStem(each, stems))
  return word ? [...faults, message('crossword-clue-check-stem', { answer, word })] : faults
}

/** Whether some whole words in a row make the answer, as "cell wall" makes CELLWALL. */
function spells(words: readonly string[], answer: string): boolean {
  return words.some((first, start) => {
    let run = first
    for (let next = start + 1; next < words.length && run.length < answer.length; next++) run += words[next]
    return run === answer
  })
}

function sharesStem(word: string, stems: readonly string[]): boolean {
  return word[0] === stems[0][0] && allStems(word).some((stem) => stems.includes(stem))
}

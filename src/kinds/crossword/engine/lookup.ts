import { visitEach, type Work } from '@/core/work'
import { wordsOf } from '../rules/letters'
import { WHITE } from '../rules/model'
import { filterBits, listBits, sizeOfBits } from './fill/word-sets'
import type { Lexicon, LengthBucket } from './lexicon'

export interface ScoredWord {
  readonly answer: string
  readonly score: number
}

export interface Matches {
  /** Best first, then shortest. */
  readonly words: readonly ScoredWord[]
  /** How many match, past the limit too. */
  readonly total: number
}

const ANY_LETTER = '?'
const ANY_RUN = '*'

/** The words that match a pattern: `?` or `.` is any letter, and `*` any run, so `CAT*` finds a prefix. */
export function* lookUp(lexicon: Lexicon, text: string, limit: number): Work<Matches> {
  const pattern = text
    .split(/([?.*])/)
    .flatMap((part, index) =>
      index % 2 === 1 ? part.replace('.', ANY_LETTER) : Array.from(wordsOf(part).join('')),
    )
  const fixed = pattern.filter((symbol) => symbol !== ANY_RUN).length
  const lengths = lexicon.lengths.filter((length) =>
    fixed < pattern.length ? length >= fixed : length === fixed,
  )
  const words: ScoredWord[] = []
  let total = 0
  for (const length of lengths) {
    const bucket = yield* lexicon.buildBucket(length)
    const found = yield* matchesOn(bucket, lexicon, pattern)
    total += found.length
    for (const word of found.slice(0, limit))
      words.push({ answer: bucket.words[word], score: bucket.scores[word] })
    yield bucket.blocks
  }
  words.sort(
    (a, b) => b.score - a.score || a.answer.length - b.answer.length || (a.answer < b.answer ? -1 : 1),
  )
  return { words: words.slice(0, limit), total }
}

/** How many words have these letters, with `.` for any. */
export function countMatches(lexicon: Lexicon, given: readonly string[]): number {
  const pattern = given.map((letter) => (letter === WHITE ? ANY_LETTER : letter))
  const bucket = lexicon.bucket(given.length)
  return sizeOfBits(anchoredOn(bucket, lexicon, pattern), 0, bucket.blocks)
}

/** The index settles the letters before the first `*` and after the last. */
function anchoredOn(bucket: LengthBucket, lexicon: Lexicon, pattern: readonly string[]): Int32Array {
  const [firstRun, lastRun] = [pattern.indexOf(ANY_RUN), pattern.lastIndexOf(ANY_RUN)]
  const bits = bucket.fullSet()
  pattern.forEach((symbol, index) => {
    if (symbol === ANY_LETTER || (index >= firstRun && index <= lastRun)) return
    const position = index > lastRun ? bucket.length - pattern.length + index : index
    const letter = lexicon.setOf(symbol)
    filterBits(bits, 0, 0, bucket, position, letter, ~letter)
  })
  return bits
}

function* matchesOn(bucket: LengthBucket, lexicon: Lexicon, pattern: readonly string[]): Work<Int32Array> {
  const bits = anchoredOn(bucket, lexicon, pattern)
  const list = new Int32Array(bucket.count)
  const found = list.subarray(0, listBits(bits, 0, bucket.blocks, 0, 1, list, 0))
  if (pattern.indexOf(ANY_RUN) === pattern.lastIndexOf(ANY_RUN) && !lexicon.sharesLanes) return found
  let kept = 0
  yield* visitEach(found, (word) => {
    if (matches(Array.from(bucket.words[word]), pattern)) found[kept++] = word
  })
  return found.subarray(0, kept)
}

/** Only the latest `*` is ever stretched, so no pattern takes more than length × length steps. */
function matches(letters: readonly string[], pattern: readonly string[]): boolean {
  let [at, symbol, run, runEnd] = [0, 0, -1, 0]
  while (at < letters.length) {
    if (pattern[symbol] === ANY_RUN) [run, runEnd] = [symbol++, at]
    else if (pattern[symbol] === ANY_LETTER || pattern[symbol] === letters[at])
      [at, symbol] = [at + 1, symbol + 1]
    else if (run >= 0) [at, symbol] = [++runEnd, run + 1]
    else return false
  }
  return pattern.slice(symbol).every((rest) => rest === ANY_RUN)
}

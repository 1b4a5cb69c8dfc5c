/**
 * A word list laid out for filling. The words of one length are a bucket, numbered best first.
 *
 * A set of letters is one 32-bit integer, a bit per lane. Up to 32 letters each have a lane. In a larger
 * alphabet the rarest share lanes: sets are then a safe overestimate, and the filler compares the letters
 * themselves where it places a word.
 */
import { finish, type Work } from '@/core/work'
import { scramble } from './integer-math'

export const LANES = 32
const WORDS_PER_PAUSE = 8192

export interface WordList {
  readonly answers: readonly string[]
  readonly scores: ArrayLike<number>
  familyOf(answer: string): string
}

export class LengthBucket {
  readonly count: number
  /** How many 32-bit blocks a set of this bucket's words takes. */
  readonly blocks: number
  readonly scores: Uint8Array
  /** By `word * length + position`. */
  readonly lanes: Uint8Array
  /** The set of words with a lane at a position, from `(position * LANES + lane) * blocks`. */
  readonly masks: Int32Array
  /** The lanes that occur at each position. */
  readonly present: Int32Array
  /** Each word's family number, or 0 until it is first asked for. */
  readonly families: Int32Array

  constructor(
    readonly length: number,
    readonly words: readonly string[],
    scores: readonly number[],
  ) {
    this.count = words.length
    this.blocks = (words.length + 31) >>> 5
    this.scores = Uint8Array.from(scores)
    this.lanes = new Uint8Array(words.length * length)
    this.masks = new Int32Array(length * LANES * this.blocks)
    this.present = new Int32Array(length)
    this.families = new Int32Array(words.length)
  }

  /** Enters some of the words' letters in `lanes`, `masks` and `present`. */
  index(from: number, laneOf: ReadonlyMap<number, number>): void {
    const { words, length, blocks, lanes, masks, present } = this
    for (let word = from; word < Math.min(words.length, from + WORDS_PER_PAUSE); word++) {
      for (let position = 0, unit = 0; position < length; position++) {
        const code = words[word].codePointAt(unit) ?? 0
        unit += code > 0xffff ? 2 : 1
        const lane = laneOf.get(code) ?? 0
        lanes[word * length + position] = lane
        masks[(position * LANES + lane) * blocks + (word >>> 5)] |= 1 << word
        present[position] |= 1 << lane
      }
    }
  }

  letterAt(word: number, position: number): string {
    const text = this.words[word]
    return text.length === this.length ? text[position] : Array.from(text)[position]
  }

  /** A new bit set of all its words. */
  fullSet(): Int32Array {
    const { count } = this
    const set = new Int32Array(this.blocks).fill(-1, 0, count >>> 5)
    if (count % 32 > 0) set[count >>> 5] = ~(-1 << count)
    return set
  }
}

export class Lexicon {
  /** Commonest first. */
  readonly alphabet: readonly string[]
  readonly sharesLanes: boolean
  private readonly lanes = new Map<number, number>()
  private readonly buckets = new Map<number, LengthBucket>()
  private readonly families = new Map<string, number>()

  constructor(
    private readonly list: WordList,
    private readonly byLength: ReadonlyMap<number, readonly number[]>,
    letterCounts: readonly (readonly [code: number, count: number])[],
  ) {
    const commonestFirst = letterCounts.toSorted((a, b) => b[1] - a[1] || a[0] - b[0])
    const loads = new Array<number>(LANES).fill(0)
    for (const [code, count] of commonestFirst) {
      const lane = loads.indexOf(Math.min(...loads))
      loads[lane] += count
      this.lanes.set(code, lane)
    }
    this.alphabet = commonestFirst.map(([code]) => String.fromCodePoint(code))
    this.sharesLanes = commonestFirst.length > LANES
  }

  /** The set that holds just this letter; empty if no word has it. */
  setOf(letter: string): number {
    const lane = this.lanes.get(letter.codePointAt(0) ?? 0)
    return lane === undefined ? 0 : 1 << lane
  }

  lettersIn(set: number): string {
    return this.alphabet
      .filter((letter) => this.setOf(letter) & set)
      .sort()
      .join('')
  }

  get lengths(): number[] {
    return [...this.byLength.keys()].sort((a, b) => a - b)
  }

  countOf(length: number): number {
    return this.byLength.get(length)?.length ?? 0
  }

  bucket(length: number): LengthBucket {
    return this.buckets.get(length) ?? finish(this.buildBucket(length))
  }

  /** The bucket, which is built on first use. Equal scores are shuffled, so that any stretch of it is a fair sample. */
  *buildBucket(length: number): Work<LengthBucket> {
    const built = this.buckets.get(length)
    if (built) return built
    const { answers, scores } = this.list
    const shuffled = [...(this.byLength.get(length) ?? [])]
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = scramble(last) % (last + 1)
      const moved = shuffled[last]
      shuffled[last] = shuffled[other]
      shuffled[other] = moved
    }
    const scoreOf = (index: number): number => Math.max(0, Math.min(100, Math.round(scores[index])))
    const byScore = Array.from({ length: 101 }, (): number[] => [])
    for (const index of shuffled) byScore[100 - scoreOf(index)].push(index)
    yield 0
    const order = new Array<number>().concat(...byScore)
    const words = order.map((index) => answers[index])
    const bucket = new LengthBucket(length, words, order.map(scoreOf))
    for (let from = 0; from < words.length; from += WORDS_PER_PAUSE) {
      yield 0
      bucket.index(from, this.lanes)
    }
    // Another job may have built it meanwhile.
    if (!this.buckets.has(length)) this.buckets.set(length, bucket)
    return this.bucket(length)
  }

  /** A positive number that an answer shares with its inflections. */
  familyOf(answer: string): number {
    const name = this.list.familyOf(answer)
    const family = this.families.get(name) ?? this.families.size + 1
    this.families.set(name, family)
    return family
  }
}

const lexicons = new WeakMap<WordList, Lexicon>()

/** Cached for as long as the list lives. */
export function* lexiconOf(list: WordList): Work<Lexicon> {
  const cached = lexicons.get(list)
  if (cached) return cached
  const byLength = new Map<number, number[]>()
  const counts: number[] = new Array<number>(256).fill(0)
  for (let from = 0; from < list.answers.length; from += WORDS_PER_PAUSE) {
    survey(list.answers, from, byLength, counts)
    yield 0
  }
  const letterCounts = Object.entries(counts).map(([code, count]): [number, number] => [Number(code), count])
  const lexicon = new Lexicon(
    list,
    byLength,
    letterCounts.filter(([, count]) => count > 0),
  )
  lexicons.set(list, lexicon)
  return lexicon
}

function survey(
  answers: readonly string[],
  from: number,
  byLength: Map<number, number[]>,
  counts: (number | undefined)[],
): void {
  for (let index = from; index < Math.min(answers.length, from + WORDS_PER_PAUSE); index++) {
    const answer = answers[index]
    let length = 0
    for (let unit = 0; unit < answer.length; length++) {
      const code = answer.codePointAt(unit) ?? 0
      unit += code > 0xffff ? 2 : 1
      counts[code] = (counts[code] ?? 0) + 1
    }
    const group = byLength.get(length)
    if (group) group.push(index)
    else byLength.set(length, [index])
  }
}

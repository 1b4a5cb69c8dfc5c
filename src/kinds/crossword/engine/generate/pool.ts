import type { Assets } from '@/core/kind/assets'
import type { Work } from '@/core/work'
import { checkClue } from '../../rules/clues/clue-checks'
import { lexiconOf, type Lexicon } from '../lexicon'
import { loadWords, wordSourcesSchema, type WordBank, type WordSources } from '../words'
import { appeal } from './levels'

/** The words that a generated puzzle may use: those that have a clue. */
export interface Pool {
  /** Scored by each word's appeal at the level. */
  readonly lexicon: Lexicon
  /** How many words were left out for want of a clue. */
  readonly unclued: number
  cluesFor(answer: string): readonly string[]
}

const WORDS_PER_PAUSE = 500
const pools = new WeakMap<WordBank, Map<number, Pool>>()

export function* poolOf(sources: WordSources, aim: number, assets: Assets): Work<Pool> {
  const bank = yield* loadWords(sources, assets)
  const byAim = pools.get(bank) ?? new Map<number, Pool>()
  pools.set(bank, byAim)
  const pool = byAim.get(aim) ?? (yield* gather(bank, sources, aim, assets))
  byAim.set(aim, pool)
  return pool
}

function* gather(bank: WordBank, sources: WordSources, aim: number, assets: Assets): Work<Pool> {
  const shipped = yield* loadWords(wordSourcesSchema.parse({}), assets)
  const sound = (answer: string, clues: readonly string[]): string[] =>
    clues.filter((clue) => checkClue(answer, clue).length === 0)
  const ownClues = (answer: string): string[] => {
    const defaults = shipped.cluesFor(answer)
    return sound(
      answer,
      bank.cluesFor(answer).filter((clue) => !defaults.includes(clue)),
    )
  }

  // A list that stands alone and brings its own clues may be in another language: PAN must not get an English one.
  const withOwn = sources.useDefault ? [] : yield* indexesWhere(bank, (answer) => ownClues(answer).length > 0)
  const selfClued = 2 * withOwn.length > bank.answers.length
  const cluesFor = (answer: string): readonly string[] => {
    const own = bank === shipped ? [] : ownClues(answer)
    return own.length > 0 || selfClued ? own : shipped.cluesFor(answer)
  }
  const kept = selfClued
    ? withOwn
    : yield* indexesWhere(bank, (answer) => bank === shipped || cluesFor(answer).length > 0)
  const lexicon = yield* lexiconOf({
    answers: kept.map((index) => bank.answers[index]),
    scores: kept.map((index) => appeal(bank.scores[index], aim)),
    familyOf: (answer) => bank.familyOf(answer),
  })
  return { lexicon, unclued: bank.answers.length - kept.length, cluesFor }
}

function* indexesWhere({ answers }: WordBank, test: (answer: string) => boolean): Work<number[]> {
  const indexes: number[] = []
  for (let index = 0; index < answers.length; index++) {
    if (test(answers[index])) indexes.push(index)
    if (index % WORDS_PER_PAUSE === 0) yield 0
  }
  return indexes
}
